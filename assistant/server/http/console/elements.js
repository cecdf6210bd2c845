// Building the page. Children that are strings become text nodes, so nothing said is ever read as markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  return fill(node, children);
}

/** Replace a node's children. Lists are flattened; null, false and "" are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

export const hint = (text) => html("p", { class: "hint" }, text);

const drawnFrom = new WeakMap();

/** Fill a node only if its data has changed: drawing it again would drop the focus, or text being copied. */
export function redraw(node, data, draw) {
  const written = JSON.stringify([data]);
  if (drawnFrom.get(node) === written) return;
  drawnFrom.set(node, written);
  fill(node, draw());
}
