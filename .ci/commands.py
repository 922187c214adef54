"""Types every command in the tables of README.md and docs/commands.md, in a fresh clone.

Each must print what is asked for here, and no trace of an error. A command that the tables have and
this file has not is a failure. Run it from the root, with Jupyter on the PATH.
"""

import json
import os
import pty
import re
import select
import shlex
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import NamedTuple

ERRORS = re.compile(r"Error:|cannot find symbol|^\s+at [\w.$]+\(|went wrong in kata", re.MULTILINE)
GAME = "exercises/src/main/java/tictactoe/basics/TicTacToe.java"
FOUR_DOWN = "1\n2\n1\n2\n1\n2\n1\n"
BOARDS = 'show(board("X..", ".O.", "..."))\n/exit\n'


class Step(NamedTuple):
    command: str
    prints: str
    status: int = 0
    typed: str = ""


STEPS = [
    Step("./kata", r"basics 0/15 +Stage 1", 1),
    Step("./kata help", r"Commands:.*restore"),
    Step("./kata help hint", r"Example: kata hint 3"),
    Step("./kata hint", r"Hint 1 of 3"),
    Step("./kata --track objects", r"objects 0/14", 1),
    Step("./kata --track testing", r"testing 0/8", 1),
    Step("./kata shell", r" X \|   \|.*\| O \|", typed=BOARDS),
    Step("./kata solution 1", r"--reveal", 1),
    Step("./kata solution 1 --reveal", r"The reference.*println"),
    Step("./kata skip 1", r"marked as skipped"),
    Step("./kata check --through 1", r"Skipped +1"),
    Step("./kata reset 1", r"back at its starter"),
    Step("./kata restore", r"before reset display-board"),
    Step("cp -r solutions/src/main/java exercises/src/main", ""),
    Step("./kata list --track basics", r"15 of 15 pass"),
    Step("./kata check --through 2 --format json", r"input-to-index.*passed"),
    Step("./kata solution won", r"Your version.*The reference.*A second way"),
    Step("./kata review --stage 1-4,6-8", r"No remarks on the 7 stages"),
    Step("./kata shell 16", r" X \|   \|.*\| O \||X _ _", typed=BOARDS),
    Step("./kata shell 33", r" X \|   \|.*\| O \||X _ _", typed=BOARDS),
    Step("./kata play", r"Congratulations O!", typed="1\n2\n4\n"),
    Step("./kata play --against person", r"Congratulations X!", typed="1\n4\n2\n5\n3\n"),
    Step("./kata play --mine --track basics", r"Congratulations X!", typed="1\n4\n2\n5\n3\n"),
    Step("./kata run --track objects", r"won|wins|Congratulations", typed="0 0\n1 0\n0 1\n1 1\n0 2\n"),
    Step("./kata run --track project", r"X wins", typed=FOUR_DOWN),
    Step("./kata run --jar --track project", r"java -jar project.jar"),
    Step("java -jar project.jar", r"X wins", typed=FOUR_DOWN),
    Step("./kata --track project", r"finished the project track"),
    Step("mvn -q test -pl exercises -Dtrack=project", r"finished the project track"),
    Step("./kata verify 5 --quick", r"valid-move"),
    Step(f"sed -i 's/index >= 0/index > 0/' {GAME}", ""),
    Step("./kata check --through 8 --release 17", r"Stage 5.*It passed before", 1),
    Step("./kata trace", r"0 > 0 is false"),
    Step("./kata debug", r"a test of its own"),
    Step("./kata shell", r"==> false", typed="isValidMove(board, index)\n/exit\n"),
    Step("mvn -q test -pl exercises -Dtrack=basics", r"It passed before.*kata hint\s*\Z", 1),
    Step("mvn -q test -pl exercises -Dtest=ValidMoveTest", r"Stage 5.*kata hint 5?\S*\s*\Z", 1),
    Step("./kata restore 5 --diff", r"- .*index >= 0.*\+ .*index > 0"),
    Step("./kata restore 5", r"is back as it passed"),
    Step("mvn -q test -pl exercises -Dthrough=8 -Dstage=1-4,6-8 -Drelease=17", r"All 7 stages pass"),
    Step("./kata restore 5 --undo", r"as it was before that restore"),
    Step("./kata check --stage 5", r"is wrong on", 1),
    Step("./kata init ../handout --no-solutions", r"The handout is in"),
    Step("./kata update ../handout", r"up to date"),
    Step("./kata new ../labs --package cs1.labs", r"kata verify"),
    Step("./kata grade coach/sample-class --through 2 --out graded", r"Graded 8 students"),
    Step("./kata autograder ../autograder.zip --track basics", r"points to 15"),
]
# Each key, and what it must bring to the screen. The last one quits.
WATCHING = [("", "Stage 5"), ("t", "is false"), ("h", "Hint 1"), ("l", "valid-move +failed"), ("q", "")]
AT_A_TERMINAL = {
    "./kata": WATCHING,
    "./kata watch": WATCHING,
    "./kata debug --jdb": [("", r"Breakpoint hit.*isValidMove"), ("locals\n", "index = 0"), ("quit\n", "")],
}
NOTEBOOK = "./kata notebook --no-browser"


def untried() -> list[str]:
    """What the tables show, and no step types."""
    typed = [step.command for step in STEPS] + list(AT_A_TERMINAL) + [NOTEBOOK]
    rows = "".join(Path(page).read_text() for page in ("README.md", "docs/commands.md")).splitlines()
    shown = re.findall(r"`((?:\./)?kata\b[^`]*|-[-D][^`]*)`", "\n".join(r for r in rows if r[:1] == "|"))

    def is_typed(form: str, command: str) -> bool:
        words = [word for word in form.removeprefix("./").split() if not re.search("[A-Z]{3}", word)]
        wanted = words if "kata" in words else [words[0].split("=")[0]]
        return all(word in re.split("[ =]|^\\./", command) for word in wanted)

    return [f"Never tried: {form}" for form in shown if not any(is_typed(form, c) for c in typed)]


def run(step: Step, home: Path) -> list[str]:
    done = subprocess.run(
        shlex.split(step.command), cwd=home, input=step.typed, text=True, check=False,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=600,
    )
    printed = re.sub(r"\x1b\[\d*m", "", done.stdout)
    ours = re.sub(r"(?m)^\[ERROR\].*", "", printed)
    is_right = re.search(step.prints, printed, re.DOTALL) and not ERRORS.search(ours)
    if is_right and done.returncode == step.status:
        return []
    return [f"{step.command} ended with {done.returncode}, and printed:\n{printed}"]


def read_until(source: int, pattern: str) -> str:
    seen = ""
    deadline = time.monotonic() + 40
    while not re.search(pattern, seen) and time.monotonic() < deadline:
        if select.select([source], [], [], 1)[0]:
            seen += os.read(source, 65536).decode(errors="replace")
    return seen


def watch(command: str, home: Path) -> list[str]:
    ours, theirs = pty.openpty()
    terminal = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        command.split(), cwd=home, stdin=theirs, stdout=theirs, stderr=theirs, env=terminal,
        start_new_session=True,
    ) as kata:
        missed = []
        for key, shows in AT_A_TERMINAL[command]:
            os.write(ours, key.encode())
            if not re.search(shows, read_until(ours, shows)):
                missed.append(f"{command} did not show {shows}")
        while kata.poll() is None:
            if select.select([ours], [], [], 0.2)[0]:
                os.read(ours, 65536)
        return missed


def notebooks(home: Path) -> list[str]:
    """Opens each notebook and saves it unchanged, as JupyterLab does by itself; then edits one."""
    with subprocess.Popen(NOTEBOOK.split(), cwd=home, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as kata:
        try:
            assert kata.stdout is not None
            address = r"(http://127.0.0.1:\d+)/\S*token=(\w+)\s"
            found = re.search(address, read_until(kata.stdout.fileno(), address))
            if not found:
                return [f"{NOTEBOOK} printed no address"]
            local = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def resave(name: str, more: str) -> None:
                url = f"{found[1]}/api/contents/notebooks/{name}?token={found[2]}"
                model = json.load(local.open(url))
                model["content"]["metadata"]["language_info"]["version"] = "17"
                model["content"]["cells"][-1]["source"] += more
                local.open(urllib.request.Request(url, json.dumps(model).encode(), method="PUT"))

            for file in (home / "notebooks").glob("*.ipynb"):
                resave(file.name, "")
            status = ["git", "status", "--porcelain", "notebooks"]
            changed = subprocess.check_output(status, cwd=home, text=True)
            resave("workbook.ipynb", "// Mine")
            saved = (home / "notebooks/workbook.ipynb").read_text()
            return [f"Opening the notebooks changed {line}" for line in changed.splitlines()] + [
                f"The edited workbook lacks {words}" for words in ("// Mine", "counts(") if words not in saved
            ]
        finally:
            kata.terminate()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "my kata")
        subprocess.run(["git", "clone", "-q", ".", str(home)], check=True)
        found = untried()
        for step in STEPS:
            found += run(step, home)
        for command in AT_A_TERMINAL:
            found += watch(command, home)
        found += notebooks(home)
    print("\n".join(found) or "Every documented command runs.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
