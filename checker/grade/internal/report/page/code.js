// Draws source files, with marked lines and reviewers' comments.

const MOST_LINES = 5000;
const TOKEN = /(\/\/.*)|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\b(break|case|chan|const|continue|default|defer|else|for|func|go|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/;

function coloured(line) {
  if (line.length > 500) return line;
  // split puts the pattern's three groups after each plain piece.
  const classes = ["", "comment", "string", "keyword"];
  return line.split(TOKEN).map((text, i) => (text && i % 4 ? element("span", { className: classes[i % 4] }, text) : text));
}

const linesOf = (file) => file.text.trimEnd().split("\n");

// isBeside reports whether a remark's line is among those that are drawn.
const isBeside = (remark, files) => files.some((file) =>
  file.name === remark.file && remark.line >= 1 && remark.line <= Math.min(linesOf(file).length, MOST_LINES));

const drawRemark = (remark) => element("div", { className: "remark" },
  element("b", {}, remark.heading), remark.text,
  element("small", {}, remark.outdated ? `${remark.by}, before the code or its result changed` : remark.by));

// drawFiles gives className to the lines that marked lists under a file's name.
function drawFiles(files, marked, className, remarks = []) {
  if (!files.length) return quiet("No file differs from the starter.");
  return files.map((file) => {
    const numbers = new Set(marked?.[file.name]);
    const lines = linesOf(file);
    const shown = lines.slice(0, MOST_LINES).map((line, i) => [
      element("span", { className: numbers.has(i + 1) ? className : "", dataset: { line: i + 1 } }, coloured(line)),
      remarks.filter((remark) => remark.file === file.name && remark.line === i + 1).map(drawRemark),
    ]);
    const title = lines.length > MOST_LINES ? `${file.name} (the first ${MOST_LINES} of ${lines.length} lines)` : file.name;
    return [element("h4", {}, title), element("pre", { className: "code", dataset: { file: file.name } }, shown)];
  });
}
