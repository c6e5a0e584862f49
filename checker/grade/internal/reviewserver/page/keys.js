// The keys for marking. One table runs them and draws their help.

function stepCursor(step) {
  const lines = [...marking.code.querySelectorAll("[data-line]")];
  const top = Math.max(marking.code.getBoundingClientRect().top, 0);
  const first = lines.find((line) => line.matches(".blamed")) ?? lines.find((line) => line.getBoundingClientRect().top >= top);
  moveCursor(cursor ? lines[lines.indexOf(cursor) + step] ?? cursor : first);
  marking.code.focus({ preventScroll: true });
  cursor?.scrollIntoView({ block: "nearest" });
}

// taskToMark is the first that fails and has no mark, or else the first that fails.
function taskToMark() {
  const failed = marking.work.tasks.flatMap((task, i) => (task.passed ? [] : [i + 1]));
  return failed.find((task) => !stands(partOf(marking.student.id, { kind: "mark", lesson: marking.lesson.id, task }))) ?? failed[0] ?? 1;
}

function openNextToReview() {
  const { all, at } = stops(address);
  const [here, lesson] = [reviewed.get(address.student)?.submission, address.lesson];
  const next = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find(({ view }) =>
    reviewed.has(view.student) && reviewed.get(view.student).submission !== here && !isDone(view.student, view.lesson ?? lesson));
  if (next) openView(next.view, { replace: true });
  return Boolean(next);
}

function finishStudent() {
  const saved = toggle(marking.student.id, { kind: "done", lesson: marking.lesson.id }, true);
  if (!openNextToReview()) saved.then((failure) => failure || announce("Everybody in this list has been reviewed."));
}

function announce(outcome) {
  Object.assign(saving, { outcome, failed: false, undo: null });
  drawSaving();
}

function toggleItem(key) {
  const item = rubricFor(marking.lesson.id)[key - 1];
  if (item) toggle(marking.student.id, { kind: "rubric", lesson: marking.lesson.id, item: item.id });
}

const MARKING_KEYS = [
  { keys: [..."123456789"], shown: ["1–9"], help: "rubric", action: toggleItem },
  { keys: ["m"], help: "mark a task", action: () => markTask(taskToMark()) },
  { keys: ["g"], help: "mark its group", action: () => markTask(taskToMark(), { forGroup: true }) },
  { keys: ["c"], help: "comment on the lesson", action: () => commentOn({}) },
  { keys: ["j", "k"], help: "choose a line", action: (key) => stepCursor(key === "j" ? 1 : -1) },
  { keys: ["l"], help: "comment on it", action: () => { stepCursor(0); if (cursor) commentOnLine(cursor); } },
  { keys: ["d"], help: "done, and next", action: finishStudent },
  { keys: ["n"], help: "skip", action: () => openNextToReview() || announce("Everybody else in this list has been reviewed.") },
];

detail.querySelector(".keys").prepend(element("span", { className: "marking-keys" }, MARKING_KEYS.map(({ keys, shown = keys, help }, i) =>
  [i > 0 && " · ", shown.map((key) => [element("kbd", {}, key.toUpperCase()), " "]), help])));

// On a keyboard for another script, the key's place stands in for its letter.
const letterOf = (event) => (/^[ -~]$/.test(event.key) ? event.key : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? "").toLowerCase();

// A key that is pressed while the next student is being drawn is meant for them.
let heldKey;

detail.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("textarea, select, input:not([type=checkbox])")) return;
  const key = event.key === "Enter" && cursor && event.target === marking?.code ? "l" : letterOf(event);
  const binding = MARKING_KEYS.find(({ keys }) => keys.includes(key));
  if (!binding || event.repeat && !"jk".includes(key)) return;
  event.preventDefault();
  if (detail.ariaBusy) heldKey ??= () => binding.action(key);
  else if (isMarking()) binding.action(key);
});

additions.afterStudent.push(() => queueMicrotask(() => {
  const action = heldKey;
  heldKey = undefined;
  if (isMarking()) action?.();
}));
