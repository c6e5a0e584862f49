// Holds state.go's state, keeps it fresh, and saves changes one at a time.

const serverAddress = (path, more = {}) => `${path}?${new URLSearchParams({ token: new URLSearchParams(location.search).get("token"), ...more })}`;
const SERVER_GONE = "The server does not answer. Run hanpan review again, and open the new address.";

let review;
// reviewed holds each studentState by id.
let reviewed = new Map();
// onReview holds what is drawn again after a change.
const onReview = [];
// trouble is about the server as a whole, and outcome about the last change.
const saving = { pending: 0, trouble: "", outcome: "", failed: false, undo: null };

const subjectOf = ({ kind, lesson, task, item, comment }) => ({ kind, lesson, task, item, comment });
const valueOf = ({ removed, points, text, file, line }) => ({ removed, points, text, file, line });
const keyOf = (subject) => JSON.stringify(subjectOf(subject));
const partsOf = (id, lesson) => (reviewed.get(id)?.parts ?? []).filter((part) => !lesson || part.lesson === lesson);
const partOf = (id, subject) => partsOf(id, subject.lesson).find((part) => part.kind === subject.kind && keyOf(part) === keyOf(subject));
const inConflict = (part) => part.kind !== "done" && part.sides.length > 1;
const stands = (part) => Boolean(part?.sides.some((side) => !side.removed));
const isOutdated = (part) => part.kind !== "done" && part.sides.length === 1 && Boolean(part.sides[0].outdated);
const isDone = (id, lesson) => Boolean(partOf(id, { kind: "done", lesson })?.sides.every((side) => !side.removed && !side.outdated));
const rubricFor = (lesson) => (review.rubric ?? []).filter((item) => !item.lessons || item.lessons.includes(lesson));
const itemOf = (part) => rubricFor(part.lesson).find((item) => item.id === part.item);
const isUnused = (part) => part.kind === "rubric" && stands(part) && !itemOf(part);
const worthOf = (lesson) => lessons[lessonIndex(lesson)].weight / lessons[lessonIndex(lesson)].tasks.length;
const teamOf = (id) => review.students.filter((other) => other.submission === reviewed.get(id).submission).map((other) => other.id);
const replacesFor = (ids, subject) => ids.flatMap((id) => partOf(id, subject)?.replaces ?? []);

// onePerTeam keeps the first of those who share a submission, as they share its review.
function onePerTeam(ids) {
  const seen = new Set();
  return ids.filter((id) => !seen.has(reviewed.get(id).submission) && seen.add(reviewed.get(id).submission));
}

// sharersOf returns those for whom the same change stands, or who have the same conflict.
function sharersOf(part) {
  const changes = (some) => some?.sides.map((side) => side.id).join();
  return review.students.map(({ id }) => id).filter((id) => changes(partOf(id, part)) === changes(part));
}

// unmarkedAmong leaves out those who were excepted from a mark that others in the group still have.
function unmarkedAmong(ids, subject) {
  const isGiven = ids.some((id) => stands(partOf(id, subject)));
  return ids.filter((id) => !isGiven || !partOf(id, subject));
}

async function ask(path, more, options) {
  let response;
  try {
    response = await fetch(serverAddress(path, more), options);
  } catch {
    throw new Error(SERVER_GONE);
  }
  if (!response.ok) throw new Error((await response.text()).trim());
  if (response.status === 204) return;
  const state = await response.json();
  if (state.run !== PAGE_RUN) throw new Error("The class has been graded again. Reload this page to go on.");
  if (review && state.revision <= review.revision) return;
  const changed = JSON.stringify([state.students, state.problems]) !== JSON.stringify([review?.students, review?.problems]);
  review = state;
  reviewed = new Map(state.students.map((student) => [student.id, student]));
  if (changed) for (const draw of onReview) draw();
}

async function poll() {
  try {
    await ask("state", { after: review?.revision ?? "" });
    saving.trouble = "";
  } catch (error) {
    saving.trouble = error.message;
  }
  drawSaving();
  setTimeout(poll, 1500);
}

let queue = Promise.resolve();

// save resolves to "" or to why it failed. request is called once the earlier changes are in, so that it can build on them.
function save(request, { outcome = "Saved.", undo = null } = {}) {
  saving.pending++;
  drawSaving();
  queue = queue.then(async () => {
    let problem = "";
    try {
      const body = request();
      if (body) await ask("change", {}, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ ...body, run: PAGE_RUN }) });
    } catch (error) {
      problem = `Not saved: ${error.message}`;
    }
    Object.assign(saving, { pending: saving.pending - 1, outcome: problem || outcome, failed: Boolean(problem), undo: problem ? null : undo });
    drawSaving();
    return problem;
  });
  return queue;
}

// setValue replaces what stands for the students now, before any change that is still on its way.
function setValue(ids, subject, value, options) {
  const replaces = replacesFor(ids, subject);
  return save(() => ({ ...subjectOf(subject), ...valueOf(value), students: ids, replaces }), options);
}

function removePart(ids, part) {
  const undo = () => setValue(ids, part, part.sides[0]);
  return setValue(ids, part, { removed: true }, { outcome: "Deleted.", undo: isUnused(part) ? null : undo });
}

// toggle leaves a conflict alone, which must be settled in so many words.
const toggle = (id, subject, on) => save(() => {
  const part = partOf(id, subject);
  if (part && inConflict(part)) throw new Error("reviewers disagree over this item; choose one side of the conflict");
  const was = subject.kind === "done" ? isDone(id, subject.lesson) : stands(part);
  return on === was ? null : { ...subjectOf(subject), removed: was, students: [id], replaces: part?.replaces };
});

const savingLines = [element("p", { className: "saving", role: "status" }), element("p", { className: "saving", role: "status" })];
const outputsLine = element("span", {});

function drawSaving() {
  outputsLine.textContent = review?.writing ? "The sheets and the feedback are being written." : "The sheets and the feedback are up to date.";
  const failure = review?.failure && `The review is saved, but the marks and the feedback cannot be written: ${review.failure}`;
  const alarm = saving.failed && saving.outcome || saving.trouble || failure;
  const text = alarm || (saving.pending ? "Saving…" : saving.outcome);
  const undo = !alarm && !saving.pending && saving.undo;
  for (const line of savingLines) {
    line.classList.toggle("alarm", Boolean(alarm));
    if (line.firstChild?.textContent !== text) line.replaceChildren(element("span", {}, text), undo ? button("Undo", undo) : "");
  }
}

addEventListener("beforeunload", (event) => {
  if (saving.pending) event.preventDefault();
});
const firstState = poll();
