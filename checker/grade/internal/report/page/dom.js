// Students' text reaches the page only as text nodes, through element().

function element(tag, properties, ...children) {
  const { dataset, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  Object.assign(node.dataset, dataset);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const byId = (id) => document.getElementById(id);
const quiet = (text) => element("p", { className: "quiet" }, text);
const number = (points) => String(Math.round(points * 100) / 100);

// A key or a click with a modifier is the browser's.
const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
