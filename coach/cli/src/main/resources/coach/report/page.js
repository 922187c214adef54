const grid = document.getElementById("grid");
const student = document.getElementById("student");
const worstFirst = ["failed", "todo", "skipped", "carried", "passed"];
const collator = new Intl.Collator(undefined, { numeric: true });

function sortKey(cell) {
  if (cell?.className === "score") return Number(cell.textContent || -1);
  return worstFirst.includes(cell?.className) ? worstFirst.indexOf(cell.className) : cell?.textContent ?? "";
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  grid.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const rows = [...grid.tBodies[0].rows].map(row => ({ row, key: sortKey(row.cells[heading.cellIndex]) }));
  rows.sort((a, b) => sign * (typeof a.key === "number" ? a.key - b.key : collator.compare(a.key, b.key)));
  grid.tBodies[0].replaceChildren(...rows.map(each => each.row));
}

function numberLines(code) {
  const lines = code.textContent.split("\n");
  code.replaceChildren();
  for (const line of lines) code.appendChild(document.createElement("span")).textContent = line;
}

function showLine(stage) {
  student.querySelector(".here")?.classList.remove("here");
  const code = [...student.querySelectorAll(".code pre")].find(each => each.dataset.file === stage.dataset.file);
  const line = code?.children[stage.dataset.line - 1];
  line?.classList.add("here");
  line?.scrollIntoView({ block: "center", inline: "start" });
}

function showStudent(index, number) {
  student.replaceChildren(document.getElementById("student-" + index).content.cloneNode(true));
  student.querySelectorAll(".code pre").forEach(numberLines);
  document.querySelector("dialog").showModal();
  const stage = student.querySelector(number ? `details[data-stage="${number}"]` : "details:has(.failed)");
  if (stage) {
    stage.open = true;
    stage.scrollIntoView({ block: "center" });
    showLine(stage);
  }
}

grid.addEventListener("click", event => {
  const button = event.target.closest("button");
  if (button?.closest("thead")) sortBy(button.parentElement);
  else if (button) showStudent(button.closest("tr").dataset.student, button.dataset.stage);
});

student.addEventListener("click", event => {
  const summary = event.target.closest("summary");
  if (summary) showLine(summary.parentElement);
});
