// Statecharts and flows, drawn once; after that only the lit states change.

import { byId, hint, html, redraw, svg } from "./elements.js";
import { layOut, LOOP, TITLE } from "./layout.js";

const LINE = 15;
const LABEL_WIDTH = 110;
const ruler = document.createElement("canvas").getContext("2d");

function widthOf(text, font) {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

function label(texts) {
  const lines = texts.filter(Boolean).flatMap((text) =>
    text.split(" ").reduce((wrapped, word) => {
      const longer = `${wrapped.at(-1)} ${word}`;
      const fits = wrapped.length > 0 && widthOf(longer, "12px") <= LABEL_WIDTH;
      return fits ? wrapped.with(-1, longer) : [...wrapped, word];
    }, [])
  );
  const width = Math.max(0, ...lines.map((line) => widthOf(line, "12px") + 8));
  return { lines, width, height: lines.length * LINE };
}

function boxOf(node, parent) {
  const size = node.kind === "start" ? [12, 12] : [widthOf(node.label, "600 13px") + 28, 30];
  const box = { ...node, parent, children: [], width: size[0], height: size[1], titleWidth: size[0] };
  parent?.children.push(box);
  return box;
}

const holds = (outer, inner) => Boolean(inner.parent) && (inner.parent === outer || holds(outer, inner.parent));

function model(chart) {
  const boxes = new Map(chart.nodes.map((node) => [node.id, boxOf(node)]));
  for (const node of chart.nodes) {
    const box = Object.assign(boxes.get(node.id), { parent: boxes.get(node.parent) });
    box.parent?.children.push(box);
  }
  // An arrow between a group and something inside it ends at a mark that stands for the group.
  const markOf = (group) => (group.mark ??= boxOf({ kind: "mark", label: group.label }, group));
  const arrows = [];
  for (const edges of Map.groupBy(chart.edges, (edge) => JSON.stringify([edge.origin, edge.target])).values()) {
    const [from, to] = [boxes.get(edges[0].origin), boxes.get(edges[0].target)];
    const text = label(edges.map((edge) => edge.label));
    if (from === to) from.loop = text;
    else {arrows.push({
        from: holds(from, to) ? markOf(from) : from,
        to: holds(to, from) ? markOf(to) : to,
        label: text,
      });}
  }
  const root = [...boxes.values()].find((box) => !box.parent);
  layOut(root, arrows);
  return { root, arrows };
}

const rectangle = ({ x, y, width, height }, rx, inset = 0) =>
  svg("rect", {
    x: x - width / 2 + inset,
    y: y - height / 2 + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx,
  });

const drawLabel = (text) =>
  text.lines.length > 0 &&
  svg(
    "g",
    { class: "label" },
    rectangle(text, 3),
    text.lines.map((line, index) =>
      svg("text", { x: text.x, y: text.y - text.height / 2 + (index + 0.5) * LINE }, line)
    ),
  );

/** The head is a triangle whose tip is at the point, turned clockwise from pointing down. */
const drawArrow = (d, { x, y }, degrees) => [
  svg("path", { class: "arrow", d }),
  svg("path", { class: "head", d: "M0 0L-3.5 -7H3.5Z", transform: `translate(${x} ${y}) rotate(${degrees})` }),
];

function drawWay({ points, upward }) {
  const tip = points.at(-1);
  const stops = points.with(-1, { x: tip.x, y: tip.y + (upward ? 6 : -6) });
  const curves = stops.slice(1).map(({ x, y }, index) => {
    const half = (stops[index].y + y) / 2;
    return `C${stops[index].x} ${half} ${x} ${half} ${x} ${y}`;
  });
  return drawArrow(`M${stops[0].x} ${stops[0].y}${curves.join("")}`, tip, upward ? 180 : 0);
}

function drawLoop({ x, y, width, loop }) {
  const side = x + width / 2;
  return [
    drawArrow(`M${side} ${y - 7}h10a7 7 0 0 1 0 14h-4`, { x: side, y: y + 7 }, 90),
    drawLabel({ ...loop, x: side + LOOP + loop.width / 2, y }),
  ];
}

function drawBox(box) {
  const isGroup = box.children.length > 0;
  const round = ["start", "history", "mark"].includes(box.kind);
  const corner = { x: box.x - box.width / 2 + 10, y: box.y - box.height / 2 + TITLE / 2 + 2 };
  return svg(
    "g",
    { class: `node ${box.kind}`, "data-state": box.state },
    rectangle(box, round ? box.height / 2 : 8),
    box.kind === "final" && rectangle(box, 5, 3),
    svg("text", isGroup ? corner : { x: box.x, y: box.y }, box.label),
    box.children.filter((child) => child.kind !== "gate").map(drawBox),
    box.loop && drawLoop(box),
  );
}

function figure(app, chart) {
  const { root, arrows } = model(chart);
  const { width, height } = root;
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "img", "aria-label": `The states of ${chart.name}` },
    root.children.map(drawBox),
    arrows.map(drawWay),
    arrows.map((arrow) => drawLabel(arrow.label)),
  );
  return html(
    "details",
    { class: "chart", "data-app": app.id, "data-name": chart.name },
    html("summary", {}, html("code", {}, `${app.id}.${chart.name}`), html("span", { class: "now" })),
    html("div", { class: "drawing", tabindex: 0 }, drawing),
  );
}

/** Scroll the pane, and nothing round it, if the node is out of its view. */
function reveal(node, pane) {
  const [box, view] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
  const shift = (start, end) =>
    box[start] < view[start] || box[end] > view[end] ? (box[start] + box[end] - view[start] - view[end]) / 2 : 0;
  pane.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

/** Light these states and the groups round them. A flow unfolds when it starts. */
function light(figure, states) {
  const active = [...figure.querySelectorAll("[data-state]")].filter((node) => states.includes(node.dataset.state));
  for (const node of figure.querySelectorAll(".node")) {
    node.classList.toggle("active", active.some((inner) => node.contains(inner)));
  }
  const [now, drawing] = [figure.querySelector(".now"), figure.querySelector(".drawing")];
  const names = active.map((node) => node.querySelector("text").textContent).join(", ");
  if (names && !now.textContent) figure.open = true;
  if (names !== now.textContent) now.textContent = names;
  figure.dataset.first ??= names;
  // A hidden drawing cannot be scrolled, so a move is followed once it shows.
  if (figure.open && drawing.clientWidth && drawing.dataset.followed !== names) {
    const moved = names !== (drawing.dataset.followed ?? figure.dataset.first);
    drawing.dataset.followed = names;
    reveal(active[0] ?? figure.querySelector(".node"), drawing);
    if (moved && active[0]) reveal(active[0], byId("drawings"));
  }
}

/** `held` has each app's active `states`, and the final stages at which its flows have `ended`. */
export function showCharts({ version, apps }, held) {
  redraw(byId("charts"), version, () => {
    const figures = apps.flatMap((app) => app.charts.map((chart) => figure(app, chart)));
    return figures.length ? figures : hint("No app has a chart or a flow.");
  });
  for (const chart of byId("charts").querySelectorAll(".chart")) {
    const { states = [], ended = [] } = held[chart.dataset.app] ?? {};
    light(chart, [...states, ...ended]);
  }
}
