"use strict";
// Students' text reaches the page only as text nodes, through element().

const record = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
const lessons = record("lessons");
const map = document.getElementById("map");
const detail = document.getElementById("detail");
const rows = [...map.tBodies[0].rows]; // by student, however the table is sorted
const FIRST_LESSON_COLUMN = 2;
const SOLUTION = -1;
const MOST_LINES = 5000;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2));
  return node;
}

const TOKEN = /(\/\/.*)|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\b(break|case|chan|const|continue|default|defer|else|for|func|go|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/;

function coloured(line) {
  if (line.length > 500) return [line];
  // split puts the pattern's three groups after each plain piece.
  const classes = ["", "comment", "string", "keyword"];
  return line.split(TOKEN).flatMap((text, i) => {
    if (!text) return [];
    return i % 4 ? element("span", { className: classes[i % 4] }, text) : text;
  });
}

function code(files, marked, className) {
  if (!files.length) return element("p", { className: "quiet" }, "No file differs from the starter.");
  return files.map((file) => {
    const numbers = new Set(marked?.[file.name]);
    const lines = record(file.text).trimEnd().split("\n");
    const shown = lines.slice(0, MOST_LINES).map((line, i) =>
      element("span", { className: numbers.has(i + 1) ? className : "" }, coloured(line)));
    const cut = lines.length > MOST_LINES ? ` (the first ${MOST_LINES} of ${lines.length} lines)` : "";
    return [element("h4", {}, file.name + cut), element("pre", { className: "code" }, shown)];
  });
}

const side = (...children) => element("div", { className: "side", tabIndex: 0 }, ...children);
const chip = (href, text) => [element("a", { className: "chip", href }, text), " "];
const matchesOf = (index, lesson) => lessons[lesson].matches.filter((m) => m.a === index || m.b === index);
const labelOf = (index) => (index === SOLUTION ? "the published solution" : record("student-" + index).label);

function show(title, buttons, top, sides) {
  const close = element("button", { onclick: () => detail.close() }, "Close (Esc)");
  detail.replaceChildren(
    element("div", { className: "top" },
      element("div", { className: "title" }, element("h2", { id: "detail-title" }, title), buttons, close), top),
    element("div", { className: "sides" }, sides));
  if (!detail.open) detail.showModal();
  detail.focus();
  for (const s of sides) s.querySelector(".shared, .blamed")?.scrollIntoView({ block: "center" });
}

// stepButton leads to the next student in the table, as it is sorted and filtered.
function stepButton(index, lesson, step, text) {
  const visible = [...map.tBodies[0].rows].filter((row) => !row.hidden || row === rows[index]);
  const next = visible[visible.indexOf(rows[index]) + step];
  const onclick = () => location.replace(`#student/${next.dataset.student}/${lesson ?? ""}`);
  return element("button", { disabled: !next, onclick }, text);
}

function verdicts(index, lesson, result) {
  const assigned = lessons[lesson];
  const firstWith = new Map();
  const tasks = result.tasks.map((task, i) => {
    const line = element("div", { className: task.passed ? "task" : "task failed" },
      element("b", {}, task.passed ? "ok" : "FAIL"), `${i + 1}  ${assigned.tasks[i] ?? ""}`);
    if (!task.why) return line;
    const why = firstWith.has(task.why) ? `The same as in task ${firstWith.get(task.why)}.` : task.why;
    if (!firstWith.has(task.why)) firstWith.set(task.why, i + 1);
    return [line, element("pre", { className: "why" }, why)];
  });
  const alike = matchesOf(index, lesson).map((m) =>
    chip(`#pair/${m.a}/${lesson}/${m.b}`, `${m.percent}% like ${labelOf(m.a === index ? m.b : m.a)}`));
  return side(
    element("h3", {}, `${assigned.id}: ${assigned.title}`),
    (result.notes ?? []).map((note) => element("p", { className: "quiet" }, note)),
    alike,
    result.status === "todo" ? element("p", {}, "Not started.") : tasks);
}

function showStudent(index, lesson) {
  const student = record("student-" + index);
  if (!student) return;
  const buttons = [stepButton(index, lesson, -1, "← Previous"), stepButton(index, lesson, 1, "Next →")];
  lesson ??= Math.max(student.lessons.findIndex((l) => l.status === "fail"), 0);
  const tabs = student.lessons.map((_, i) => element("a", {
    href: `#student/${index}/${i}`,
    className: rows[index].cells[FIRST_LESSON_COLUMN + i].className,
    title: lessons[i].id,
    ariaCurrent: i === lesson ? "true" : null,
  }, lessons.length > 10 ? lessons[i].id.split("-")[0] : lessons[i].id));
  const result = student.lessons[lesson];
  show(student.label, buttons,
    [element("p", { className: "summary" }, student.summary), element("nav", { className: "tabs" }, tabs)],
    result ? [verdicts(index, lesson, result), side(code(result.files, result.blamed, "blamed"))] : []);
}

function showPair(a, lesson, b) {
  const find = (l) => lessons[l]?.matches.find((m) => m.a === a && m.b === b);
  const match = find(lesson);
  if (!match) return;
  const half = (index, lines) => index === SOLUTION
    ? side(element("h3", {}, "The published solution"), code(lessons[lesson].solution, lines, "shared"))
    : side(element("h3", {}, element("a", { href: `#student/${index}/${lesson}` }, labelOf(index))),
      code(record("student-" + index).lessons[lesson].files, lines, "shared"));
  const others = lessons.flatMap((l, i) => (find(i) && i !== lesson ? chip(`#pair/${a}/${i}/${b}`, `Also ${l.id}, ${find(i).percent}%`) : []));
  show(`${lessons[lesson].id}: ${match.percent}% alike`, [],
    [element("p", { className: "summary quiet" }, "Marked lines agree once names, strings, comments and layout are set aside. The starter's code is not counted."), others],
    [half(a, match.linesA), half(b, match.linesB)]);
}

function route() {
  const [view, ...parts] = location.hash.slice(1).split("/");
  const [first, lesson, second] = parts.map((part) => (part === "" ? undefined : Number(part)));
  if (view === "student") showStudent(first, lesson);
  else if (view === "pair") showPair(first, lesson, second);
  else detail.close();
}

function sortBy(heading) {
  const column = heading.cellIndex;
  const descending = heading.ariaSort === "ascending";
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = descending ? "descending" : "ascending";
  const value = (row) => {
    const number = column === 1 ? Number(row.dataset.mark) : parseFloat(row.cells[column]?.textContent);
    return Number.isNaN(number) ? -1 : number;
  };
  const names = new Intl.Collator(undefined, { numeric: true });
  const compare = column === 0
    ? (a, b) => names.compare(a.cells[0].textContent, b.cells[0].textContent)
    : (a, b) => value(a) - value(b);
  map.tBodies[0].append(...[...rows].sort((a, b) => (descending ? compare(b, a) : compare(a, b))));
}

function filterBy(text) {
  const plain = (s) => s.normalize("NFC").toLowerCase();
  const words = plain(text).split(/\s+/);
  for (const row of rows) {
    const own = plain(row.cells[0].textContent + " " + (row.querySelector(".blank")?.textContent ?? ""));
    row.hidden = !words.every((word) => own.includes(word));
  }
  document.getElementById("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} students`;
}

map.tHead.rows[0].addEventListener("click", (event) => sortBy(event.target.closest("th")));
map.tBodies[0].addEventListener("click", (event) => {
  const cell = event.target.closest("td");
  if (!cell) return;
  const lesson = cell.cellIndex - FIRST_LESSON_COLUMN;
  location.hash = `student/${cell.parentNode.dataset.student}/${lesson < 0 ? "" : lesson}`;
});
document.getElementById("filter").addEventListener("input", (event) => filterBy(event.target.value));
detail.tabIndex = -1;
detail.addEventListener("click", (event) => event.target === detail && detail.close());
detail.addEventListener("close", () => {
  // A fragment that names no element leaves the page where it is scrolled to.
  if (!detail.open && /^#(student|pair)\//.test(location.hash)) location.replace("#-");
});
detail.addEventListener("keydown", (event) => {
  const step = ["ArrowLeft", "ArrowRight"].indexOf(event.key);
  if (step >= 0 && !event.altKey && location.hash.startsWith("#student/")) detail.querySelectorAll(".title button")[step].click();
});
addEventListener("hashchange", route);
route();
