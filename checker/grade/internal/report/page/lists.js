// A list is an element with data-list. The arrows go through its links, in order.

const listNamed = (name) => [...document.querySelectorAll("[data-list]")].find((list) => list.dataset.list === name);

// fillList makes a tally's links when they are first needed, as a large class has tens of thousands.
function fillList(list) {
  if (!list?.dataset.who || list.firstChild) return;
  list.append(...list.dataset.who.split(" ").map((index) => {
    const { id, name, label } = students[index];
    return element("a", { href: hrefOf({ student: id, lesson: list.dataset.lesson, list: list.dataset.list }), title: label }, name);
  }));
}

// stops returns what the arrows go through from a view, and its place among them, or -1.
// Each stop has a view, and the link or cell that leads to it.
function stops(view) {
  const list = view.list && listNamed(view.list);
  const paired = Boolean(view.with || view.like);
  let all = [];
  if (list) {
    fillList(list);
    all = [...list.querySelectorAll("a[href^='#student']")].map((link) => ({ link, view: { lesson: view.lesson, ...parseAddress(link.hash) } }));
  } else if (!paired) {
    const column = view.lesson ? FIRST_LESSON_COLUMN + lessonIndex(view.lesson) : 0;
    all = [...map.tBodies[0].rows].filter((row) => !row.hidden || row.dataset.id === view.student)
      .map((row) => ({ cell: cellAt(row, column), view: { student: row.dataset.id, lesson: view.lesson } }));
  }
  const at = all.findIndex((stop) => stop.view.student === view.student && (!paired || stop.view.with === view.with && stop.view.lesson === view.lesson));
  return { all, at, title: list ? list.dataset.title : "" };
}

// returnTo puts the focus on what leads to a view that has been closed.
function returnTo(view) {
  const { all, at } = stops(view);
  const { link, cell } = all[at] ?? {};
  if (cell && !cell.parentNode.hidden) focusCell(cell);
  for (let fold = link?.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  link?.focus();
}

document.addEventListener("toggle", (event) => fillList(event.target.querySelector(":scope > [data-who]")), true);
