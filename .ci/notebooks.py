"""Runs every notebook from top to bottom, and takes a workbook from its first cell to a grade.

An error, an unexpected verdict or a stale output fails. With --write, it saves the new outputs
instead of comparing them, and with --course DIR it tries only the example course there.
Run it from the root, with a Python that has nbclient and IJava.
"""

import copy
import json
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

JAR = Path("coach/cli/target/kata.jar")
TEACHING = sorted(Path("notebooks").glob("[0-9]*.ipynb"))
# What the engine says below these cells is worded anew as it improves, and has tests of its own.
WORDED_BY_THE_ENGINE = ("%%stage", "trace(", "hint(")


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def run(notebook: NotebookNode, folder: Path) -> NotebookNode:
    metadata = dict(notebook.metadata)
    client = NotebookClient(notebook, timeout=300, record_timing=False, coalesce_streams=True)
    client.execute(cwd=str(folder))
    notebook.metadata = nbformat.from_dict(metadata)  # The kernel would add its JDK's version.
    return notebook


def shown(cell: NotebookNode) -> str:
    unnumbered = [{**output, "execution_count": None} for output in cell.get("outputs", [])]
    return json.dumps(unnumbered, ensure_ascii=False, sort_keys=True)


def fault(cell: NotebookNode, before: NotebookNode) -> str:
    outputs = shown(cell)
    verdict = "does not pass yet." if "mistake" in cell.metadata.get("tags", []) else "passes."
    if any(sign in outputs for sign in ("could not define", "not built yet", '"stderr"')):
        return "an error"
    if cell.source.startswith("%%stage") and not (verdict in outputs and verdict in shown(before)):
        return "an unexpected verdict"
    if cell.source.startswith("trace(") and "<table" not in outputs:
        return "no trace"
    if not cell.source.startswith(WORDED_BY_THE_ENGINE) and outputs != shown(before):
        return "a stale output"
    return ""


def teach(path: Path, write: bool) -> list[str]:
    # A kernel may start in either folder.
    fresh = run(read(path), Path("notebooks" if TEACHING.index(path) % 2 else "."))
    if write:
        nbformat.write(fresh, path)
    print(f"Ran {path}", flush=True)
    return [
        f"{path}, cell {cell.id}: {fault(cell, before)}: {shown(cell)[:500]}"
        for cell, before in zip(fresh.cells, read(path).cells)
        if fault(cell, before)
    ]


def passed(submission: Path) -> int:
    command = ["java", "-jar", str(JAR), "check", str(submission), "--through", "5"]
    report = subprocess.run([*command, "--format", "json"], capture_output=True, check=False)
    return int(json.loads(report.stdout)["passed"])


def learn(home: Path) -> list[str]:
    """Does four stages in the workbook, and a fifth after a restart, and has both graded."""
    shutil.copytree("exercises/src/main/java", home / "exercises/src/main/java")
    for file in (Path("exercises/pom.xml"), Path("notebooks/setup.jsh"), JAR):
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, home / file)
    answers = [
        cell.source
        for cell in read(TEACHING[0]).cells
        if cell.source.startswith("%%stage") and not cell.metadata.get("tags")
    ]
    workbook = read(Path("notebooks/workbook.ipynb"))
    setup, *stages = [cell for cell in workbook.cells if cell.cell_type == "code"]
    for cell, answer in zip(stages[:5], answers):
        cell.source = answer
    for cells in (stages[:4], stages[4:6]):
        run(nbformat.v4.new_notebook(cells=[setup, *cells], metadata=workbook.metadata), home)
    nbformat.write(workbook, home / "workbook.ipynb")
    print("Ran the workbook", flush=True)
    return [
        f"{each.name} passes {count} of the 5 stages that were done in the workbook"
        for each in (home / "workbook.ipynb", home / "exercises")
        if (count := passed(each)) != 5
    ]


def again(order: str) -> list[str]:
    """Run All on these notebooks, one after another, in one kernel."""
    cells = [cell for number in order for cell in read(TEACHING[int(number) - 1]).cells]
    for at, cell in enumerate(cells):
        cell.id = f"{at}-{cell.id}"[:64]
    before = nbformat.v4.new_notebook(cells=cells, metadata=read(TEACHING[0]).metadata)
    fresh = run(copy.deepcopy(before), Path("notebooks"))
    print(f"Ran {order} in one kernel", flush=True)
    return [
        f"{order} in one kernel, cell {cell.id}: {fault(cell, old)}: {shown(cell)[:500]}"
        for cell, old in zip(fresh.cells, before.cells)
        if fault(cell, old)
    ]


def elsewhere(course: Path) -> int:
    """Answers the first stage in the workbook of the example course."""
    workbook = read(course / "notebooks/workbook.ipynb")
    setup, first, *_ = [cell for cell in workbook.cells if cell.cell_type == "code"]
    answer = 'return text.replaceAll("(?i)[^aeiou]", "").length();'
    first.source = re.sub(r"throw new .*", answer, first.source)
    run(nbformat.v4.new_notebook(cells=[setup, first], metadata=workbook.metadata), course)
    passes = "passes." in shown(first)
    print("Its first stage passes." if passes else shown(setup) + shown(first))
    return 0 if passes else 1


def exercises() -> list[bytes]:
    return [file.read_bytes() for file in sorted(Path("exercises/src").rglob("*.java"))]


def main(write: bool) -> int:
    before = exercises()
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(2) as pool:
        runs = [] if write else [pool.submit(again, "555")]
        runs += [pool.submit(teach, path, write) for path in TEACHING]
        runs.append(pool.submit(learn, Path(home)))
        found = [problem for each in runs for problem in each.result()]
    if exercises() != before:
        found.append("A teaching notebook wrote to exercises/.")
    print("\n".join(found) or "The notebooks are in order.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(elsewhere(Path(sys.argv[2])) if "--course" in sys.argv else main("--write" in sys.argv))
