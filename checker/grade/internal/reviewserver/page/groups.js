// The overview's groups: those whose task fails in the same way, to be marked at once.

const GROUP_BASES = { mistake: "The same named mistake", cause: "The same cause", results: "The same failing checks and results", unstarted: "Not started" };

// drawShared lists what stands on the group's task, each change once.
function drawShared(group, slot) {
  const byChange = new Map();
  for (const id of group.students) {
    for (const part of partsOf(id, group.lesson).filter((part) => part.task === group.task && stands(part) && !inConflict(part))) {
      if (!byChange.has(part.sides[0].id)) byChange.set(part.sides[0].id, { part, ids: [] });
      byChange.get(part.sides[0].id).ids.push(id);
    }
  }
  return [...byChange.values()].sort((a, b) => b.ids.length - a.ids.length).map(({ part, ids }) => {
    const [side] = part.sides;
    const who = ids.length === 1 ? studentById.get(ids[0]).label : `${ids.length} of these ${group.students.length}`;
    return element("div", { className: "remark" }, element("b", {}, headingOf(part, side)), side.text, element("small", {}, `${stampOf(side)} · ${who}`),
      element("div", { className: "acts" },
        button("Edit, or give to more", () => editForGroup(group, slot, part, side, ids), `edit ${side.id}`),
        button("Delete", () => removePart(ids, part), `delete ${side.id}`)));
  });
}

function editForGroup(group, slot, subject, value, holders) {
  const ids = onePerTeam(group.students);
  const usual = holders ? ids.filter((id) => holders.includes(id)) : unmarkedAmong(ids, subject);
  const isMark = subject.kind === "mark";
  const label = holders ? "For all who have it" : isMark ? "For all who have no mark yet" : "For all";
  edit({ after: slot, title: isMark ? `Mark for task ${group.task}` : `Comment on task ${group.task}`, subject, value, audience: { ids, usual, label, chosen: true } });
}

function drawGroup(group) {
  const { lesson, task, students: ids } = group;
  const [progress, shared, slot] = [element("span", {}), element("div", {}), element("div", {})];
  const title = `Task ${task}: ${lessons[lessonIndex(lesson)].tasks[task - 1]}`;
  const gist = group.basis === "results" ? group.text.replace(/\s*\n\s*/g, " · ") : group.text.split("\n")[0];
  const node = element("details", { className: "tally group", tabIndex: -1, dataset: { group: group.id } },
    element("summary", {}, element("span", { className: "count" }, `${ids.length}`),
      element("span", { className: "what" }, element("span", { className: "text" }, title),
        element("small", { className: "gist" }, gist), element("small", {}, GROUP_BASES[group.basis], progress))),
    element("p", { className: "who", dataset: { list: `group-${group.id}`, title, lesson, who: ids.map((id) => studentById.get(id).index).join(" ") } }),
    element("div", { className: "body" }, group.text && element("pre", { className: "why" }, group.text), shared,
      element("div", { className: "acts" },
        button("Mark all", () => editForGroup(group, slot, { kind: "mark", lesson, task }, {})),
        button("Comment for all", () => editForGroup(group, slot, { kind: "comment", lesson, task }, {}))), slot));
  const update = () => {
    const marked = ids.filter((id) => stands(partOf(id, { kind: "mark", lesson, task }))).length;
    progress.textContent = marked ? ` · ${marked} of ${ids.length} marked` : "";
    if (node.open) redraw(node, () => shared.replaceChildren(...drawShared(group, slot)), node);
  };
  node.addEventListener("toggle", update);
  return { node, update };
}
