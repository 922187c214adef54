"""Imports a project into the Eclipse JDT language server, as VS Code does, and fails at any error.

Usage: editor_import.py JDTLS JAVA PROJECT DATA CLASS_PATH_FILE
The last gets the class path on which the editor would run a test of `exercises`.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import IO, Any

Json = dict[str, Any]
PATIENCE_SECONDS = 1200


class Server:
    """One conversation with the server. What it says unasked is noted while we wait."""

    def __init__(self, to: IO[bytes], back: IO[bytes]) -> None:
        self.to = to
        self.back = back
        self.is_ready = False
        self.diagnostics: dict[str, list[Json]] = {}

    def tell(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0"} | message).encode()
        self.to.write(f"Content-Length: {len(body)}\r\n\r\n".encode() + body)
        self.to.flush()

    def hear(self) -> Json:
        headers = dict(line.split(b":", 1) for line in iter(lambda: self.back.readline().strip(), b""))
        if not headers:
            sys.exit("The server ended.")
        message: Json = json.loads(self.back.read(int(headers[b"Content-Length"])))
        match message:
            case {"method": _, "id": question}:
                self.tell({"id": question, "result": None})
            case {"method": "language/status", "params": {"type": "ServiceReady"}}:
                self.is_ready = True
            case {"method": "textDocument/publishDiagnostics", "params": found}:
                self.diagnostics[found["uri"]] = found["diagnostics"]
        return message

    def ask(self, method: str, params: object) -> Any:
        self.tell({"id": "asked", "method": method, "params": params})
        while (message := self.hear()).get("id") != "asked":
            pass
        if "error" in message:
            sys.exit(f"{method}: {message['error']}")
        return message.get("result")

    def errors(self) -> list[str]:
        return [
            f"{uri}:{each['range']['start']['line'] + 1}: {each['message']}"
            for uri, found in self.diagnostics.items()
            for each in found
            if each["severity"] == 1
        ]


def settings(project: Path) -> Json:
    """The project's own, with the JDK that is on the PATH as the learner's."""
    jdk = Path(shutil.which("javac") or sys.exit("There is no javac.")).resolve().parents[1]
    own: Json = json.loads((project / ".vscode/settings.json").read_text())
    return own | {"java.home": str(jdk), "java.import.gradle.enabled": False, "java.import.maven.offline.enabled": True}


def class_path(server: Server, project: Path) -> list[str]:
    """Imports and builds the project first."""
    options = {"workspaceFolders": [project.as_uri()], "settings": settings(project)}
    server.ask("initialize", {"rootUri": project.as_uri(), "capabilities": {}, "initializationOptions": options})
    server.tell({"method": "initialized", "params": {}})
    while not server.is_ready:
        server.hear()
    server.ask("java/buildWorkspace", False)
    test = project / "exercises/src/test/java/tictactoe/AllStagesTest.java"
    command = {"command": "java.project.getClasspaths", "arguments": [test.as_uri(), '{"scope": "test"}']}
    return list(server.ask("workspace/executeCommand", command)["classpaths"])


def main(jdtls: Path, java: Path, project: Path, data: Path, out: Path) -> None:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("The server did not finish."))
    signal.alarm(PATIENCE_SECONDS)
    command = [
        java,
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xmx1g",
        "-Declipse.application=org.eclipse.jdt.ls.core.id1",
        "-Declipse.product=org.eclipse.jdt.ls.core.product",
        "-Djava.import.generatesMetadataFilesAtProjectRoot=false",
        "--add-modules=ALL-SYSTEM",
        "--add-opens=java.base/java.util=ALL-UNNAMED",
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        *("-jar", next(jdtls.glob("plugins/org.eclipse.equinox.launcher_*.jar"))),
        *("-configuration", jdtls / "config_linux"),
        *("-data", data),
    ]
    pipe = subprocess.PIPE
    with subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin and process.stdout
        server = Server(process.stdin, process.stdout)
        try:
            out.write_text(os.pathsep.join(class_path(server, project)))
        finally:
            process.kill()
    log = (data / ".metadata/.log").read_text().splitlines()
    errors = server.errors() + [line for line in log if "Failed to import" in line]
    if errors:
        sys.exit("\n".join(errors))


if __name__ == "__main__":
    main(*(Path(word).resolve() for word in sys.argv[1:]))
