// The dialog that shows the address's view, and its keys.

const detail = byId("detail");
const pageTitle = document.title;
let drawing = 0;
let lastView;

// whyNot says what a bookmark names that this report lacks, or returns "".
function whyNot(view) {
  const absent = [view.student, view.with].find((id) => id && !studentById.has(id));
  if (absent) return `This report has no student with the id ${absent}.`;
  return view.lesson && lessonIndex(view.lesson) < 0 ? `This report has no lesson ${view.lesson}.` : "";
}

// drawView shows what the address names. With inPlace, the view stays scrolled as it is.
async function drawView({ inPlace = false } = {}) {
  const turn = ++drawing;
  const view = pick(address, VIEW_KEYS);
  let problem = whyNot(view);
  let parts;
  if (view.student && !problem) {
    detail.ariaBusy = "true";
    try {
      parts = await (view.with || view.like ? pairParts : studentParts)(view, studentById.get(view.student));
      if (!parts) problem = "This report does not find those two answers alike.";
    } catch (error) {
      problem = `The code cannot be shown (${error.message}). Use a newer browser, or grade again if the file is damaged.`;
    }
    if (turn !== drawing) return;
  }
  tell(problem);
  if (parts) {
    if (view.lesson !== address.lesson) amendAddress({ lesson: view.lesson });
    showParts(view, parts, inPlace);
  } else {
    closeDialog();
  }
  detail.ariaBusy = null;
}

function closeDialog() {
  const view = lastView;
  lastView = undefined;
  address = pick(address, MAP_KEYS);
  document.title = pageTitle;
  detail.close();
  // The browser restores its own scrolling first.
  if (view && byId("notice").hidden) setTimeout(() => detail.open || returnTo(view));
}

function showParts(view, parts, inPlace) {
  const { all, at, title } = stops(view);
  const focused = detail.open && document.activeElement;
  const onTab = focused && byId("tabs").contains(focused);
  const scrolled = [detail, ...byId("sides").children].map((node) => node.scrollTop);
  lastView = view;
  document.title = `${parts.title} · ${pageTitle}`;
  byId("detail-title").textContent = parts.title;
  byId("place").textContent = at < 0 ? "" : [`${at + 1} of ${all.length}`, title].filter(Boolean).join(" · ");
  byId("previous").disabled = at < 1;
  byId("next").disabled = at < 0 || at === all.length - 1;
  byId("about").replaceChildren(element("div", {}, parts.top));
  byId("tabs").replaceChildren(...parts.tabs);
  byId("sides").replaceChildren(...parts.sides);
  if (!detail.open) detail.showModal();
  if (parts.shown) for (const add of additions.afterStudent) add(parts.shown);

  const tab = byId("tabs").querySelector("[aria-current]");
  if (onTab && tab) tab.focus();
  else if (!focused || !focused.matches(".title button:enabled")) focusCode();
  if (inPlace) return [detail, ...parts.sides].forEach((node, i) => { node.scrollTop = scrolled[i] ?? 0; });
  tab?.scrollIntoView({ block: "nearest", inline: "center" });
  for (const pane of parts.sides) pane.querySelector(".shared, .blamed")?.scrollIntoView({ block: "center" });
  detail.scrollTop = 0;
}

const focusCode = () => (byId("sides").lastChild ?? detail).focus({ preventScroll: true });

function stepInList(step) {
  const { all, at } = stops(address);
  if (at >= 0 && all[at + step]) openView(all[at + step].view, { replace: true });
}

function stepInLessons(step) {
  const lesson = lessons[lessonIndex(address.lesson) + step];
  if (lesson && byId("tabs").firstChild) openView({ ...address, lesson: lesson.id }, { replace: true });
}

detail.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isModified(event) || event.target.closest("input, textarea, select, [contenteditable]")) return;
  const action = {
    ArrowLeft: () => stepInList(-1), ArrowRight: () => stepInList(1),
    "[": () => stepInLessons(-1), "]": () => stepInLessons(1),
  }[event.key];
  if (action) {
    event.preventDefault();
    action();
  } else if (/^(Arrow|Page)(Up|Down)$|^(Home|End)$/.test(event.key) && !event.target.closest(".side")) {
    focusCode(); // the browser then scrolls it
  }
});
byId("previous").addEventListener("click", () => stepInList(-1));
byId("next").addEventListener("click", () => stepInList(1));
byId("close").addEventListener("click", () => detail.close());
detail.addEventListener("mousedown", (event) => {
  const box = detail.getBoundingClientRect();
  if (event.target === detail && (event.x < box.left || event.x > box.right || event.y < box.top || event.y > box.bottom)) detail.close();
});
detail.addEventListener("close", () => {
  if (detail.open || !lastView) return;
  drawing++;
  leaveView();
});
