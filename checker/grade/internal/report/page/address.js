// The address holds all that the page shows, by ids: #student=48213&lesson=03-pairs&sort=mark.

const MAP_KEYS = ["find", "section", "sort", "order"];
// with is the other student of a pair, and like=solution stands in its place. list is what the arrows go through.
const VIEW_KEYS = ["student", "lesson", "with", "like", "list"];

let address = {};

const pick = (from, keys) => Object.fromEntries(keys.filter((key) => from[key]).map((key) => [key, from[key]]));
const parseAddress = (hash) => pick(Object.fromEntries(new URLSearchParams(hash.slice(1))), [...VIEW_KEYS, ...MAP_KEYS]);

// A fragment that names no element leaves the page where it is scrolled to.
const hrefOf = (parts) => "#" + (String(new URLSearchParams(pick(parts, [...VIEW_KEYS, ...MAP_KEYS]))) || "-");

// viewsOpened counts the entries of the history since the overview's, if that is among them.
const viewsOpened = () => history.state?.viewsOpened ?? 0;

// amendAddress changes the present entry of the history, and draws nothing.
function amendAddress(changes) {
  address = { ...address, ...changes };
  history.replaceState(history.state, "", hrefOf(address));
}

// openView shows a student or a pair. Back returns from it, unless it replaces the present view.
function openView(view, { replace = false } = {}) {
  const opened = address.student && !viewsOpened() ? 0 : viewsOpened() + 1;
  address = { ...pick(view, VIEW_KEYS), ...pick(address, MAP_KEYS) };
  if (replace) amendAddress({});
  else history.pushState({ viewsOpened: opened }, "", hrefOf(address));
  return drawView();
}

function leaveView() {
  const opened = viewsOpened();
  address = pick(address, MAP_KEYS);
  if (opened) return history.go(-opened);
  amendAddress({});
  drawView();
}

function followAddress() {
  address = parseAddress(location.hash);
  // Someone who was missing had the roster's id, and has the platform's once their work is in.
  if (address.student && !studentById.has(address.student)) {
    const known = students.filter(({ row }) => row.dataset.aliases?.split(" ").includes(address.student));
    if (known.length === 1) amendAddress({ student: known[0].id });
  }
  drawMap();
  drawView();
  if (/^#(student|pair)\/\d/.test(location.hash)) {
    tell("This address is from an older report. It holds a row number, which may be another student's by now, so find them by name.");
  }
}

function tell(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
  if (text) byId("notice").scrollIntoView({ block: "center" });
}

// Links keep the sort and the filter.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || isModified(event)) return;
  event.preventDefault();
  const view = parseAddress(link.hash);
  if (view.student) return openView(view, { replace: "replace" in link.dataset });
  const part = byId(link.hash.slice(1));
  part?.focus({ preventScroll: true });
  part?.scrollIntoView();
});
addEventListener("popstate", followAddress);
