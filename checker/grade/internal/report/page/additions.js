// What the script of a report.Addition builds on. It runs after these files, in
// their scope, and before the first view is drawn. Besides what is here, it may use:
//
//   element, byId, number, isModified     dom.js
//   lessons, students, studentById,
//   summaryOf, workOf                     records.js
//   address, hrefOf, openView             address.js
//   drawRemark                            code.js
//   detail, drawView({inPlace: true})     dialog.js; draws the view again after a change
//
// The arrows go through any element with data-list="NAME" and data-title whose links
// are hrefOf({student, lesson, list: "NAME"}). They leave fields alone, and any key
// whose default has been prevented.

const additions = {
  // Each is given {student, lesson, summary, work} before a student's view is drawn, and may
  // be async. It may change summary and work, which are copies of page_data.go's
  // studentRecord and lessonRecord. work is null if nothing was graded.
  beforeStudent: [],
  // Each is given the same once the view is drawn, with its two panes as results and code.
  // A task is [data-task], a file is pre[data-file], and a line in it is [data-line].
  afterStudent: [],
};

// setMarks shows a student's new mark, which may be null, and their lessons' scores in the map.
function setMarks(student, mark, scores) {
  student.row.cells[MARK_COLUMN].textContent = mark === null ? "" : number(mark);
  scores.forEach((score, i) => {
    const cell = student.row.cells[FIRST_LESSON_COLUMN + i];
    if (score === (parseFloat(cell.textContent) || 0)) return;
    const share = score / lessons[i].weight;
    cell.textContent = number(score);
    cell.className = share > 0.995 ? "h3" : share >= 0.5 ? "h2" : share > 0 ? "h1" : "h0";
  });
  filterMap();
}
