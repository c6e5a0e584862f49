// Draws one part of a student's review, with what can be done to it.

const signed = (points) => (points > 0 ? `+${number(points)}` : number(points).replace("-", "−"));
const stampOf = (side) => `${side.by}, ${new Date(side.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;

function headingOf(part, side) {
  if (part.kind === "rubric") return itemOf(part) ? `${signed(itemOf(part).points)} ${itemOf(part).text}` : `Rubric item “${part.item}”`;
  if (part.kind === "mark") return `Task ${part.task}: ${number(side.points ?? 0)} of ${number(worthOf(part.lesson))}`;
  if (side.file) return `Comment on ${side.file}:${side.line}`;
  return part.task ? `Comment on task ${part.task}` : "Comment";
}

function drawConflict(id, part) {
  const about = part.kind === "mark" ? `The mark of task ${part.task}` : headingOf(part, part.sides.find((side) => !side.removed));
  const sharers = sharersOf(part);
  return element("div", { className: "remark conflict" }, element("b", {}, `Conflict: ${about}`), "None of these counts until you choose one.",
    part.sides.map((side, i) => element("div", { className: "option" },
      element("b", {}, side.removed ? "Deleted" : { mark: headingOf(part, side), rubric: "Applied" }[part.kind]), side.text,
      element("small", {}, `${stampOf(side)} · ${side.from}`),
      side.outdated && element("small", {}, "The code or its verdict has changed since."),
      element("div", { className: "acts" }, button("Use this", () => setValue([id], part, side), `use ${i} ${keyOf(part)}`),
        onePerTeam(sharers).length > 1 && button(`Use this for all ${sharers.length} with this conflict`, () => setValue(sharers, part, side))))));
}

// drawPart calls change to edit the part.
function drawPart(id, part, change) {
  if (inConflict(part)) return drawConflict(id, part);
  const [side] = part.sides;
  const sharers = sharersOf(part);
  const shared = onePerTeam(sharers).length > 1;
  const act = (label, action) => button(label, action, `${label} ${keyOf(part)}`);
  return element("div", { className: side.outdated || isUnused(part) ? "remark outdated" : "remark" },
    element("b", {}, headingOf(part, side)), side.text,
    element("small", {}, stampOf(side), shared && ` · shared by ${sharers.length} students`),
    isUnused(part) ? element("p", {}, "The rubric no longer has this item, so it does not count.")
      : side.outdated && element("p", {}, "The code or its verdict has changed since. This still counts."),
    element("div", { className: "acts" },
      side.outdated && !isUnused(part) && act("Keep", () => setValue([id], part, side)),
      part.kind !== "rubric" && act("Edit", change),
      act(shared ? "Except this student" : "Delete", () => removePart([id], part)),
      shared && act(`Delete for all ${sharers.length}`, () => removePart(sharers, part))));
}
