// The overview's part on the review: what needs settling, how far each lesson is, and its groups.

const toSettle = element("div", {});
const byLesson = element("div", {});
const reviewerLine = quiet("");
const staleCharts = Object.assign(quiet("Marks have changed. Reload the page to bring its averages and its chart up to date."), { hidden: true });
byId("upload").before(element("section", { id: "review", tabIndex: -1 }, element("h2", {}, "Review"), reviewerLine, toSettle, byLesson, staleCharts));
document.querySelector("header nav").prepend(element("a", { href: "#review" }, "Review"));
document.querySelector("header").append(savingLines[0]);
detail.querySelector(".top .title").after(savingLines[1]);

const SETTLE_LISTS = [
  { list: "conflicts", title: "Reviewers disagree, and neither counts", applies: inConflict },
  { list: "outdated", title: "Reviewed before the code or its verdict changed", applies: isOutdated },
  { list: "unused", title: "Has an item that the rubric no longer has", applies: isUnused },
];

function drawToSettle() {
  const lists = SETTLE_LISTS.map(({ list, title, applies }) => {
    const items = review.students.flatMap(({ id }) => [...new Set(partsOf(id).filter(applies).map((part) => part.lesson))].map((lesson) => ({ id, lesson })));
    const entry = ({ id, lesson }) => element("li", {},
      element("a", { href: hrefOf({ student: id, lesson, list }), dataset: { key: `${list} ${id} ${lesson}` } }, studentById.get(id).label),
      element("span", { className: "quiet" }, lesson));
    // One who has just been settled stays while they are shown, so that the arrows go on from there.
    const isShown = address.list === list && items.length > 0 && !items.some(({ id }) => id === address.student);
    const stay = isShown ? [{ id: address.student, lesson: address.lesson }] : [];
    return items.length > 0 && element("details", { className: "attention", open: true }, element("summary", { className: "alarm" }, `${title} · ${items.length}`),
      element("ul", { dataset: { list, title } }, [...stay, ...items].map(entry)));
  });
  const problems = (review.problems ?? []).map((problem) => element("p", { className: "alarm problem" }, problem));
  redraw(toSettle, () => toSettle.replaceChildren(...problems, ...lists.filter(Boolean)));
}
detail.addEventListener("close", () => review && setTimeout(drawToSettle, 100));

// nextToReview keeps to the map's filter and sort.
const nextToReview = (lesson) => shownRows().map((row) => row.dataset.id).find((id) => reviewed.has(id) && !isDone(id, lesson));

function drawLesson(lesson) {
  const groups = review.groups.filter((group) => group.lesson === lesson.id && onePerTeam(group.students).length > 1).map(drawGroup);
  const progress = element("span", { className: "quiet" });
  const start = button("Review the next student", () => {
    const student = nextToReview(lesson.id);
    if (student) openView({ student, lesson: lesson.id });
    else tell("Everybody in the map has been reviewed on this lesson.");
  });
  byLesson.append(element("div", { className: "lesson-row" },
    element("div", { className: "acts" }, element("h3", {}, `${lesson.id}: ${lesson.title}`), progress, start),
    groups.length > 0 && element("details", { className: "more", open: review.groups.length <= 12 },
      element("summary", {}, `Groups who fail in the same way (${groups.length})`), groups.map(({ node }) => node))));
  return () => {
    progress.textContent = `${review.students.filter(({ id }) => isDone(id, lesson.id)).length} of ${review.students.length} reviewed`;
    for (const { update } of groups) update();
  };
}

function drawMapMarks() {
  for (const { id, points, scores } of review.students) {
    const student = studentById.get(id);
    const cells = scores.map((_, i) => student.row.cells[FIRST_LESSON_COLUMN + i]);
    if (student.row.cells[MARK_COLUMN].textContent !== number(points) || scores.some((score, i) => score !== (parseFloat(cells[i].textContent) || 0))) {
      setMarks(student, points, scores);
      staleCharts.hidden = false;
    }
    lessons.forEach((lesson, i) => {
      const parts = partsOf(id, lesson.id);
      const flagged = SETTLE_LISTS.some(({ applies }) => parts.some(applies));
      const sign = flagged ? "!" : isDone(id, lesson.id) ? "✓" : parts.some(stands) ? "•" : "";
      if (sign) cells[i].dataset.review = sign;
      else delete cells[i].dataset.review;
    });
  }
}

let lessonUpdates;

onReview.push(() => {
  reviewerLine.replaceChildren(`You are ${review.reviewer}. Each change is saved at once in ${review.file}.`, " ", outputsLine);
  lessonUpdates ??= lessons.map(drawLesson);
  for (const update of lessonUpdates) update();
  drawToSettle();
  drawMapMarks();
  if (isMarking()) redraw(detail, drawMarking, marking.results);
  if (openForm?.contains(document.activeElement)) openForm.scrollIntoView({ block: "nearest" });
});
document.querySelector("#students .keys").append(" ✓ is reviewed, • has remarks, and ! needs settling.");
