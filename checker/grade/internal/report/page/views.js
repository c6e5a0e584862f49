// The two views: a student's lesson, and a pair side by side. Each returns the parts that dialog.js shows.

const SOLUTION = -1;

const side = (name, ...children) => element("div", { className: "side", tabIndex: 0, role: "region", ariaLabel: name }, children);
const chip = (view, text) => [element("a", { className: "chip", href: hrefOf(view) }, text), " "];
const labelOf = (index) => (index === SOLUTION ? "the published solution" : students[index].label);
const pairView = (match, lesson) =>
  ({ student: students[match.a].id, lesson: lessons[lesson].id, with: students[match.b]?.id, like: match.b === SOLUTION && "solution" });

function drawTasks(assigned, work) {
  const firstWith = new Map();
  return work.tasks.map((task, i) => {
    const why = firstWith.has(task.why) ? `The same as in task ${firstWith.get(task.why)}.` : task.why;
    if (task.why && !firstWith.has(task.why)) firstWith.set(task.why, i + 1);
    return element("div", { dataset: { task: i + 1 } },
      element("div", { className: task.passed ? "task" : "task failed" },
        element("b", {}, task.passed ? "ok" : "FAIL"), element("span", {}, `${i + 1}  ${assigned.tasks[i] ?? ""}`)),
      (work.remarks ?? []).filter((remark) => remark.task === i + 1).map(drawRemark),
      why && element("pre", { className: "why" }, why));
  });
}

function drawVerdicts(student, lesson, score, work, matches) {
  const assigned = lessons[lesson];
  const started = work.status !== "todo";
  return side("Results",
    element("h3", { className: "lesson-title" }, element("span", {}, `${assigned.id}: ${assigned.title}`), " ",
      element("span", { className: "points" }, `${number(score)} of ${number(assigned.weight)} points`)),
    (work.notes ?? []).map(quiet),
    matches.filter((match) => match.a === student.index || match.b === student.index).map((match) =>
      chip(pairView(match, lesson), `${match.percent}% like ${labelOf(match.a === student.index ? match.b : match.a)}`)),
    (work.remarks ?? []).filter((remark) => !(started && remark.task) && !isBeside(remark, work.files)).map(drawRemark),
    started ? drawTasks(assigned, work) : element("p", {}, "Not started."));
}

const drawTabs = (view, student, summary) => summary.scores.map((score, i) => element("a", {
  href: hrefOf({ ...view, lesson: lessons[i].id }),
  className: student.row.cells[FIRST_LESSON_COLUMN + i].className,
  title: lessons[i].title,
  ariaCurrent: lessons[i].id === view.lesson ? "true" : null,
  dataset: { replace: "" },
}, element("span", {}, lessons[i].id), " ", element("b", {}, `${number(score)}/${number(lessons[i].weight)}`)));

async function studentParts(view, student) {
  const summary = await summaryOf(student);
  if (!view.lesson && summary.scores.length) view.lesson = lessons[summary.firstFailed].id;
  const lesson = lessonIndex(view.lesson);
  const work = lesson < 0 ? null : await workOf(student, lesson);
  const shown = { student, lesson: lessons[lesson], summary, work };
  for (const amend of additions.beforeStudent) await amend(shown);
  const sides = work ? [
    drawVerdicts(student, lesson, summary.scores[lesson], work, await matchesIn(lesson)),
    side("Code", drawFiles(work.files, work.blamed, "blamed", work.remarks)),
  ] : [];
  return {
    title: student.label,
    top: element("p", { className: "summary" }, summary.text),
    tabs: drawTabs(view, student, summary),
    sides,
    shown: { ...shown, results: sides[0], code: sides[1] },
  };
}

// pairParts returns nothing if the two are not alike in this report.
async function pairParts(view, student) {
  const lesson = lessonIndex(view.lesson);
  const other = view.like ? SOLUTION : studentById.get(view.with)?.index;
  const isOurs = ({ a, b }) => a === student.index && b === other || b === student.index && a === other;
  const match = lesson >= 0 && (await matchesIn(lesson)).find(isOurs);
  if (!match) return null;
  const half = async (index, lines) => index === SOLUTION
    ? side(labelOf(index), element("h3", {}, "The published solution"), drawFiles(await withTexts(lessons[lesson].solution), lines, "shared"))
    : side(labelOf(index), element("h3", {}, element("a", { href: hrefOf({ student: students[index].id, lesson: view.lesson }) }, labelOf(index))),
      drawFiles((await workOf(students[index], lesson)).files, lines, "shared"));
  const others = await Promise.all(lessons.map(async ({ id }, i) => {
    const also = i !== lesson && (await matchesIn(i)).find(isOurs);
    return also && chip({ ...pairView(also, i), list: view.list }, `Also ${id}, ${also.percent}%`);
  }));
  return {
    title: `${view.lesson}: ${match.percent}% alike`,
    top: [element("p", { className: "summary quiet" }, "Marked lines agree once names, strings, comments and layout are set aside. The starter's code is not counted."), others],
    tabs: [],
    sides: [await half(match.a, match.linesA), await half(match.b, match.linesB)],
  };
}
