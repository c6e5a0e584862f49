// The map of students by lessons: its filter, its sort and its keys.

const map = byId("map");
const headings = [...map.tHead.rows[0].cells];
const FIRST_LESSON_COLUMN = 2;
const MARK_COLUMN = 1;

const studentOfRow = (row) => studentById.get(row.dataset.id);
const shownRows = () => [...map.tBodies[0].rows].filter((row) => !row.hidden);
const cellAt = (row, column) => row.cells[Math.min(column, row.cells.length - 1)];
const searchable = (text) => text.normalize("NFKC").toLowerCase();

// valueAt puts blanks below every mark.
function valueAt(row, column) {
  const value = parseFloat(row.cells[column]?.textContent);
  return Number.isNaN(value) ? -Infinity : value;
}

function filterMap() {
  const words = searchable(address.find ?? "").split(/\s+/).filter(Boolean);
  for (const { row } of students) {
    const text = words.length ? searchable([row.cells[0].textContent, row.dataset.aliases, row.querySelector(".blank")?.textContent].join(" ")) : "";
    const hidden = !words.every((word) => text.includes(word)) || Boolean(address.section) && row.dataset.section !== address.section;
    if (row.hidden !== hidden) row.hidden = hidden;
  }
  const rows = shownRows();
  const marks = rows.map((row) => valueAt(row, MARK_COLUMN)).filter(Number.isFinite);
  const count = `${rows.length} of ${students.length} students`;
  byId("shown").textContent = marks.length ? `${count}, with a mean of ${number(marks.reduce((a, b) => a + b) / marks.length)}` : count;
}

function sortMap() {
  const column = headings.findIndex((heading) => heading.dataset.sort === address.sort);
  const descending = address.order === "down";
  headings.forEach((heading, i) => { heading.ariaSort = i !== column ? null : descending ? "descending" : "ascending"; });
  const names = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) => (column === 0 ? names.compare(a.name, b.name) : valueAt(a.row, column) - valueAt(b.row, column) || 0);
  const sorted = column < 0 ? students : [...students].sort((a, b) => (descending ? compare(b, a) : compare(a, b)));
  const body = map.tBodies[0];
  if (sorted.some(({ row }, i) => body.rows[i] !== row)) body.append(...sorted.map(({ row }) => row));
}

function drawMap() {
  if (byId("filter").value !== (address.find ?? "")) byId("filter").value = address.find ?? "";
  const sections = byId("section");
  // A bookmark may name a section that this report lacks.
  if (address.section && ![...sections.options].some((option) => option.value === address.section)) {
    sections.add(new Option(address.section, address.section));
  }
  sections.value = address.section ?? "";
  sections.hidden = sections.options.length < 2;
  filterMap();
  sortMap();
  if (!tabStop || tabStop.parentNode.hidden) {
    const [first] = shownRows();
    if (first) setTabStop(cellAt(first, FIRST_LESSON_COLUMN));
  }
}

// The cells are one stop for Tab, and the arrows move among them.
let tabStop;

function setTabStop(cell) {
  tabStop?.removeAttribute("tabindex");
  tabStop = cell;
  cell.tabIndex = 0;
}

function focusCell(cell) {
  const heading = cell.querySelector("button");
  if (!heading) setTabStop(cell);
  map.parentNode.style.scrollPadding = `${map.tHead.offsetHeight}px 0 0 ${headings[0].offsetWidth}px`;
  (heading ?? cell).focus({ preventScroll: true });
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function openCell(cell) {
  const lesson = cell.matches(".blank") ? undefined : lessons[cell.cellIndex - FIRST_LESSON_COLUMN];
  setTabStop(cell);
  openView({ student: cell.parentNode.dataset.id, lesson: lesson?.id });
}

// wantedColumn outlasts a row with no lessons' cells.
let wantedColumn = 0;

function moveInMap(event) {
  const cell = event.target.closest("td, th");
  if (!cell || isModified(event)) return;
  if (["Enter", " "].includes(event.key) && cell.closest("tbody")) {
    event.preventDefault();
    return openCell(cell);
  }
  const rows = [map.tHead.rows[0], ...shownRows()];
  const [y, x] = [rows.indexOf(cell.parentNode), cell.cellIndex];
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[event.key];
  const column = { ArrowLeft: x - 1, ArrowRight: x + 1, Home: 0, End: Infinity }[event.key];
  if (down === undefined && column === undefined) return;
  event.preventDefault();
  if (column !== undefined) wantedColumn = Math.max(column, 0);
  else if (!cell.matches(".blank") || wantedColumn < x) wantedColumn = x;
  focusCell(cellAt(rows[Math.min(Math.max(y + (down ?? 0), 0), rows.length - 1)], wantedColumn));
}

function changeMap(changes) {
  amendAddress(changes);
  drawMap();
}

map.addEventListener("keydown", moveInMap);
map.tHead.rows[0].addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  if (heading) changeMap({ sort: heading.dataset.sort, order: heading.ariaSort === "ascending" ? "down" : "" });
});
map.tBodies[0].addEventListener("click", (event) => {
  const cell = event.target.closest("td");
  if (cell) openCell(cell);
});
byId("section").addEventListener("change", (event) => changeMap({ section: event.target.value }));
byId("filter").addEventListener("input", (event) => changeMap({ find: event.target.value }));
byId("filter").addEventListener("keydown", (event) => {
  const [first] = shownRows();
  if (!first || isModified(event) || event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  focusCell(first.cells[0]);
});
