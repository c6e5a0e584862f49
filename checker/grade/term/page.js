"use strict";
const form = document.getElementById("filter");
const fold = text => text.normalize("NFKC").toLowerCase().trim();

function filter() {
  const text = fold(form.elements.text.value), section = form.elements.section?.value;
  for (const row of document.querySelectorAll("[data-label]")) {
    row.hidden = !fold(row.dataset.label).includes(text) || Boolean(section) && row.dataset.section !== section;
  }
  form.querySelector("output").value = `${document.querySelectorAll("tr[data-label]:not([hidden])").length} shown`;
}

let lastLink;
function follow() {
  const open = document.querySelector("article:target");
  for (const behind of document.querySelectorAll("header, main")) behind.inert = Boolean(open);
  (open ?? (location.hash.length < 3 ? lastLink : null))?.focus({ preventScroll: true });
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", event => event.preventDefault());
document.querySelector("main").addEventListener("click", event => lastLink = event.target.closest("a"));
addEventListener("hashchange", follow);
addEventListener("pageshow", () => { filter(); follow(); });
addEventListener("keydown", event => {
  if (event.key === "Escape" && document.querySelector("article:target")) location.hash = "-";
});
