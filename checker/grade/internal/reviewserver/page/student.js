// Adds marking to a student's view. All that it adds has the class "added", so a change redraws only that.

// marking is the view that is shown, and cursor the line that the keys have reached.
let marking;
let cursor;

const groupOf = (id, lesson, task) => review.groups.find((group) => group.lesson === lesson && group.task === task && group.students.includes(id));
const taskNode = (task) => marking.results.querySelector(`[data-task="${task}"]`);
const lineNode = ({ file, line }) => [...marking.code.querySelectorAll("pre[data-file]")].find((pre) => pre.dataset.file === file)?.querySelector(`[data-line="${line}"]`);
const othersAmong = (ids, id) => onePerTeam([id, ...ids]).slice(1);

// editForStudent also offers the change to those who share the part, or else to those who fail its task alike.
function editForStudent(subject, value, { forGroup = false } = {}) {
  const student = marking.student.id;
  const part = partOf(student, subject);
  const alike = othersAmong(groupOf(student, subject.lesson, subject.task)?.students ?? [], student);
  const sharers = stands(part) && !inConflict(part) ? othersAmong(sharersOf(part), student) : [];
  const usual = sharers.length ? sharers : unmarkedAmong(alike, subject);
  const label = sharers.length ? `Also for the others who share it (${usual.length})` : `Also for the others who fail in this way (${usual.length})`;
  const place = value.file ? `Comment on ${value.file}:${value.line}` : subject.task ? `Comment on task ${subject.task}` : "Comment on the lesson";
  edit({
    after: value.file && lineNode(value) || taskNode(subject.task)?.firstChild || marking.slot,
    title: subject.kind === "mark" ? `Mark for task ${subject.task}` : place, subject, value, student,
    audience: { ids: onePerTeam([...sharers, ...alike]), usual, label, chosen: forGroup },
  });
}

function markTask(task, options) {
  const subject = { kind: "mark", lesson: marking.lesson.id, task };
  const part = partOf(marking.student.id, subject);
  editForStudent(subject, stands(part) && !inConflict(part) ? part.sides[0] : {}, options);
}

const commentOn = (place, task) => editForStudent({ kind: "comment", lesson: marking.lesson.id, task }, place);

function commentOnLine(node) {
  moveCursor(node);
  commentOn({ file: node.parentNode.dataset.file, line: Number(node.dataset.line) });
}

function moveCursor(node) {
  cursor?.classList.remove("cursor");
  cursor = node;
  cursor?.classList.add("cursor");
}

function drawRubric(id, lesson) {
  return rubricFor(lesson).map((item, i) => {
    const subject = { kind: "rubric", lesson, item: item.id };
    const part = partOf(id, subject);
    const applied = stands(part) && !inConflict(part);
    const onclick = (event) => { event.preventDefault(); toggle(id, subject); };
    return element("label", { className: "item" }, element("input", { type: "checkbox", checked: applied, onclick, dataset: { key: `item ${item.id}` } }),
      i < 9 && element("kbd", {}, `${i + 1}`), element("b", {}, signed(item.points)),
      element("span", {}, item.text, " ", applied && element("small", { title: stampOf(part.sides[0]) }, part.sides[0].by)));
  });
}

function drawLessonTools(id, lesson) {
  const team = teamOf(id).filter((member) => member !== id);
  const onclick = (event) => { event.preventDefault(); toggle(id, { kind: "done", lesson }); };
  return element("div", { className: "lesson-tools" },
    team.length > 0 && quiet(`This review is the whole team's, and so also that of: ${team.map((member) => studentById.get(member).label).join(", ")}`),
    drawRubric(id, lesson),
    element("div", { className: "acts" }, button("Comment on the lesson", () => commentOn({})), button("Done, and next", finishStudent),
      element("label", {}, element("input", { type: "checkbox", checked: isDone(id, lesson), onclick, dataset: { key: "done" } }), "Reviewed")));
}

function drawTaskTools(id, lesson, task) {
  const group = groupOf(id, lesson, task);
  const others = group ? othersAmong(group.students, id).length : 0;
  return element("span", { className: "acts" },
    others > 0 && button(`Mark all ${group.students.length} alike`, () => markTask(task, { forGroup: true }), `group ${task}`),
    button("Mark", () => markTask(task), `mark ${task}`), button("Comment", () => commentOn({}, task), `comment ${task}`));
}

function added(node) {
  node.classList.add("added");
  return node;
}

function drawMarking() {
  const { student: { id, row }, lesson, results, slot } = marking;
  const { scores, summary } = reviewed.get(id);
  for (const node of detail.querySelectorAll(".added")) node.remove();
  detail.querySelector("#about .summary").textContent = summary;
  results.querySelector(".points").textContent = `${number(scores[lessonIndex(lesson.id)])} of ${number(lesson.weight)} points`;
  [...byId("tabs").children].forEach((tab, i) => {
    tab.className = row.cells[FIRST_LESSON_COLUMN + i].className;
    tab.lastChild.textContent = `${number(scores[i])}/${number(lessons[i].weight)}`;
  });
  slot.before(added(drawLessonTools(id, lesson.id)));
  lesson.tasks.forEach((_, i) => taskNode(i + 1)?.firstChild.append(added(drawTaskTools(id, lesson.id, i + 1))));
  // Each goes right after its place, so the last is put in first.
  for (const part of partsOf(id, lesson.id).reverse()) {
    const isTick = part.kind === "rubric" && !inConflict(part) && !isOutdated(part) && !isUnused(part);
    if (part.kind === "done" || isTick || !stands(part)) continue;
    const side = part.sides.find((side) => !side.removed);
    const place = side.file && !inConflict(part) && lineNode(side) || taskNode(part.task)?.firstChild || slot;
    place.after(added(drawPart(id, part, () => editForStudent(part, side))));
  }
}

additions.beforeStudent.push(async ({ work }) => {
  await firstState;
  if (work && review) work.remarks = [];
});

additions.afterStudent.push((shown) => {
  marking = review && shown.work ? { ...shown, slot: element("div", {}) } : undefined;
  moveCursor();
  if (!marking) return;
  shown.results.querySelector(".lesson-title").after(marking.slot);
  // A lesson that was not started has no tasks drawn, and may still earn a mark.
  if (!taskNode(1)) {
    shown.results.append(...shown.lesson.tasks.map((title, i) =>
      element("div", { dataset: { task: i + 1 } }, element("div", { className: "task" }, element("span", {}, `${i + 1}  ${title}`)))));
  }
  shown.code.addEventListener("click", (event) => {
    const line = event.target.closest("[data-line]");
    if (line && getSelection().isCollapsed) commentOnLine(line);
  });
  drawMarking();
});

const isMarking = () => Boolean(detail.open && marking?.results.isConnected);
