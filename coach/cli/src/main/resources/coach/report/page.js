const grid = document.getElementById("grid");
const dialog = document.querySelector("dialog");
const student = document.getElementById("student");
const worstFirst = ["failed", "todo", "skipped", "carried", "passed"];
const collator = new Intl.Collator(undefined, { numeric: true });
let tabStop = grid.querySelector("button");

/** A student without results has one wide cell in the place of the stages. */
function cellAt(row, column) {
  let end = 0;
  return [...row.cells].find(cell => (end += cell.colSpan) > column);
}

function columnOf(cell) {
  return [...cell.parentElement.cells].slice(0, cell.cellIndex).reduce((sum, each) => sum + each.colSpan, 0);
}

function sortKey(cell, heading) {
  if (heading.matches(".stage")) return worstFirst.indexOf(cell.className);
  return cell.matches(".score, .number") ? Number(cell.textContent || -1e9) : cell.textContent;
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  grid.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const rows = [...grid.tBodies[0].rows].map(row => ({ row, key: sortKey(cellAt(row, heading.cellIndex), heading) }));
  rows.sort((a, b) => sign * (typeof a.key === "number" ? a.key - b.key : collator.compare(a.key, b.key)));
  grid.tBodies[0].replaceChildren(...rows.map(each => each.row));
}

/** The whole grid is one stop for the Tab key. */
function focusOn(cell) {
  tabStop.tabIndex = -1;
  tabStop = cell.querySelector("button");
  tabStop.tabIndex = 0;
  tabStop.focus({ preventScroll: true });
}

/** Scrolls a cell out from under the headings and the names, which stay where they are. */
function reveal(cell) {
  const top = cell.closest("thead") ? 0 : grid.tHead.offsetHeight;
  const left = cell.cellIndex ? cell.parentElement.cells[0].offsetWidth : 0;
  cell.style.scrollMargin = `${top + 4}px 4px 4px ${left + 4}px`;
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function neighbour(cell, key) {
  const row = cell.parentElement;
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -15, PageDown: 15 }[key];
  if (down) {
    const index = Math.max(0, Math.min(row.rowIndex + down, grid.tBodies[0].rows.length));
    return cellAt(grid.rows[index], columnOf(cell));
  }
  return {
    ArrowLeft: cell.previousElementSibling ?? cell,
    ArrowRight: cell.nextElementSibling ?? cell,
    Home: row.firstElementChild,
    End: row.lastElementChild,
  }[key];
}

function numberLines(code) {
  const lines = code.textContent.split("\n");
  code.replaceChildren();
  for (const line of lines) code.appendChild(document.createElement("span")).textContent = line;
}

/** One line is marked only where there is evidence for it. Otherwise the whole method is. */
function showLines(stage) {
  student.querySelectorAll(".here, .within").forEach(line => line.removeAttribute("class"));
  const code = [...student.querySelectorAll(".code pre")].find(each => each.dataset.file === stage.dataset.file);
  const lines = [...(code?.children ?? [])].slice(Math.max(0, stage.dataset.from - 1), stage.dataset.to);
  lines.forEach(line => line.classList.add("pinpointed" in stage.dataset ? "here" : "within"));
  lines[0]?.scrollIntoView({ block: "center", inline: "start" });
}

function copyOf(id) {
  return document.getElementById(id).content.cloneNode(true);
}

function open(...parts) {
  student.replaceChildren(...parts);
  student.querySelectorAll(".code pre").forEach(numberLines);
  if (!dialog.open) dialog.showModal();
}

function showStudent({ index, number }) {
  open(copyOf("student-" + index));
  const stage = student.querySelector(number ? `details[data-stage="${number}"]` : "details:has(.failed)");
  if (stage) {
    stage.open = true;
    stage.scrollIntoView({ block: "nearest" });
    showLines(stage);
  }
}

function showPair({ left, right, files, heading }) {
  const header = document.createElement("header");
  header.appendChild(document.createElement("h2")).textContent = heading;
  const sides = [left, right].map(id => copyOf(id).querySelector(".code"));
  for (const code of sides.flatMap(side => [...side.querySelectorAll("pre")])) {
    if (!files.split(" ").includes(code.dataset.file)) {
      code.previousElementSibling.remove();
      code.remove();
    }
  }
  open(header, ...sides);
}

function show(view) {
  if (!view) dialog.close();
  else if (view.left) showPair(view);
  else showStudent(view);
}

/** An open dialog is a step in the browser's history, so that Back closes it. */
function visit(view) {
  history.pushState(view, "");
  show(view);
}

addEventListener("popstate", event => show(event.state));
dialog.addEventListener("close", () => history.state && !dialog.open && history.back());
if (history.state) show(history.state);

grid.addEventListener("click", event => {
  const cell = event.target.closest("th, td");
  if (!cell || cell.closest("tfoot")) return;
  focusOn(cell);
  if (cell.closest("thead")) sortBy(cell);
  else visit({ index: cell.parentElement.dataset.student, number: tabStop.dataset.stage });
});

grid.addEventListener("keydown", event => {
  const next = event.altKey || event.metaKey ? null : neighbour(event.target.closest("th, td"), event.key);
  if (next) {
    event.preventDefault();
    focusOn(next);
    reveal(next);
  }
});

document.getElementById("pairs")?.addEventListener("click", event => {
  const button = event.target.closest("button");
  if (button) visit({ ...button.dataset, heading: button.textContent });
});

student.addEventListener("click", event => {
  const stage = event.target.closest("summary")?.parentElement;
  if (stage?.dataset.stage) showLines(stage);
});
