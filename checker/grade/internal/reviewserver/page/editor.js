// The one form that is open: a comment or a task's mark, for one student or for several.

// A button with a key keeps the focus when its part of the page is drawn again.
const button = (label, action, key = label) => element("button", { type: "button", className: "act", onclick: action, dataset: { key } }, label);

// redraw calls draw, and then gives the focus back to the control that had it, or else to fallback.
function redraw(root, draw, fallback) {
  const focused = root.contains(document.activeElement) && document.activeElement;
  draw();
  if (!focused || focused.isConnected) return;
  const again = [...root.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused.dataset.key);
  (again ?? fallback)?.focus({ preventScroll: true });
}

// A draft outlasts Esc, another student and a reload.
const drafts = {
  get: (key) => JSON.parse(sessionStorage.getItem(`draft ${key}`)),
  set: (key, draft) => sessionStorage.setItem(`draft ${key}`, JSON.stringify(draft)),
  drop: (key) => sessionStorage.removeItem(`draft ${key}`),
};

let openForm;

// earlierTexts returns the values that have been written on the lesson, the most used first.
function earlierTexts(subject) {
  const uses = new Map();
  for (const part of review.students.flatMap(({ id }) => partsOf(id, subject.lesson))) {
    if (part.kind !== subject.kind || part.kind === "mark" && part.task !== subject.task) continue;
    for (const side of part.sides.filter((side) => side.text)) uses.set(side.text, { side, count: (uses.get(side.text)?.count ?? 0) + 1 });
  }
  return [...uses.values()].sort((a, b) => b.count - a.count).slice(0, 30).map(({ side }) => side);
}

function holding(id, subject) {
  const part = partOf(id, subject);
  if (!part) return "";
  if (inConflict(part)) return "in conflict";
  const [side] = part.sides;
  if (side.removed) return `excepted by ${side.by}`;
  return subject.kind === "mark" ? `has ${number(side.points ?? 0)} from ${side.by}` : "has this comment";
}

// drawAudience lets the reviewer choose among ids. usual are those that its first box stands for.
function drawAudience(subject, { ids, usual, label, chosen }) {
  const boxes = ids.map((id) => element("input", { type: "checkbox", value: id, checked: chosen && usual.includes(id) }));
  const count = element("summary", {});
  const all = element("input", { type: "checkbox", className: "all", checked: chosen });
  const tally = () => { count.textContent = `Chosen: ${boxes.filter((box) => box.checked).length} of ${ids.length}`; };
  all.addEventListener("change", () => boxes.forEach((box) => { box.checked = all.checked && usual.includes(box.value); }));
  tally();
  return element("div", { className: "audience", onchange: tally }, usual.length > 0 && element("label", {}, all, label),
    element("details", { open: chosen }, count, element("div", {}, ids.map((id, i) => element("label", {}, boxes[i],
      element("span", {}, teamOf(id).map((member) => studentById.get(member).label).join(", "), " ", element("small", {}, holding(id, subject))))))));
}

// edit opens the form after a node. It is for student, if there is one, and for those chosen in audience.
function edit({ after, title, subject, value = {}, student, audience }) {
  openForm?.remove();
  const opener = document.activeElement;
  const isMark = subject.kind === "mark";
  const draftKey = JSON.stringify([student ?? audience.ids, subjectOf(subject), value.file, value.line]);
  const start = drafts.get(draftKey) ?? { points: value.text ? number(value.points ?? 0) : "", text: value.text ?? "" };
  // What comes in while the form is open has not been seen, and so is not replaced.
  const seen = new Map([student, ...audience?.ids ?? []].map((id) => [id, replacesFor([id], subject)]));

  const points = element("input", { name: "points", inputMode: "decimal", autocomplete: "off", value: start.points });
  const text = element("textarea", { name: "text", rows: 3, value: start.text, ariaLabel: isMark ? "Reason" : "Comment" });
  text.placeholder = isMark ? "The reason, which the student will read" : "The student will read this";
  const earlier = earlierTexts(subject);
  const reuse = element("select", { ariaLabel: "Earlier texts" }, new Option("Use an earlier text…", ""),
    earlier.map((side, i) => new Option((isMark ? `${number(side.points ?? 0)}: ${side.text}` : side.text).slice(0, 90), i)));
  const problem = element("p", { className: "alarm", role: "alert" });
  const form = element("form", { className: "editor", ariaLabel: title }, element("b", {}, title),
    isMark && element("label", {}, points, `out of ${number(worthOf(subject.lesson))}`), text, earlier.length > 0 && reuse,
    audience?.ids.length > 0 && drawAudience(subject, audience), problem,
    element("div", { className: "acts" }, element("button", { className: "act main" }, "Save"), button("Cancel", () => { drafts.drop(draftKey); close(); }),
      element("small", {}, "Enter saves · Shift+Enter starts a line · Esc keeps a draft")));

  function close() {
    const home = form.closest(".side, .group");
    const hadFocus = form.contains(document.activeElement);
    form.remove();
    if (hadFocus) (opener.isConnected && opener !== document.body ? opener : home)?.focus({ preventScroll: true });
  }
  function keepDraft() {
    drafts.set(draftKey, { points: points.value, text: text.value });
    problem.textContent = "";
  }
  function refuse(why, field) {
    problem.textContent = why;
    field?.focus();
  }
  async function submit() {
    const ids = [student, ...[...form.querySelectorAll(".audience details :checked")].map((box) => box.value)].filter(Boolean);
    const typed = points.value.normalize("NFKC").trim().replace(",", ".");
    if (isMark && (!/^(\d+\.?\d*|\.\d+)$/.test(typed) || Number(typed) > worthOf(subject.lesson) + 0.00501)) {
      return refuse(`Give a number from 0 to ${number(worthOf(subject.lesson))}.`, points);
    }
    if (!text.value.trim()) return refuse(isMark ? "Give a reason." : "Write a comment.", text);
    if (!ids.length) return refuse("Choose at least one student.");
    // The form closes at once, so that the next key is not lost, and comes back if saving fails.
    const request = { ...subjectOf(subject), ...valueOf(value), removed: false, points: isMark ? Number(typed) : 0, text: text.value };
    close();
    drafts.drop(draftKey);
    const failure = await save(() => ({ ...request, students: ids, replaces: ids.flatMap((id) => seen.get(id)) }));
    if (!failure) return;
    keepDraft();
    if (!after.isConnected) return;
    after.after(form);
    refuse(failure, text);
  }
  reuse.addEventListener("change", () => {
    const side = earlier[reuse.value];
    if (side) [points.value, text.value] = [number(side.points ?? 0), side.text];
    keepDraft();
  });
  form.addEventListener("input", keepDraft);
  form.addEventListener("submit", (event) => { event.preventDefault(); submit(); });
  form.addEventListener("keydown", (event) => {
    event.stopPropagation();
    // An input method has its own use for both keys.
    if (event.isComposing || event.keyCode === 229) return;
    const saves = event.key === "Enter" && !event.shiftKey && !event.target.matches("button, summary");
    if (!saves && event.key !== "Escape") return;
    event.preventDefault();
    if (!saves) close();
    else if (event.target === points && !text.value.trim()) text.focus();
    else submit();
  });

  after.after(form);
  openForm = form;
  (isMark ? points : text).focus({ preventScroll: true });
  if (isMark) points.select();
  form.scrollIntoView({ block: "nearest" });
}
