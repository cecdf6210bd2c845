// Places a chart's states in layers from top to bottom, after Sugiyama, one group at a time from the inside out.
//
// Odd layers hold states and even ones the arrows' labels. An arrow takes a place in every layer that it
// crosses, so that it runs between the states and never through them. Where it leaves or enters a group, it
// does so by a gate in that group's top or bottom.

const GAP = 12;
const LAYER_GAP = 17;
const PADDING = 12;
export const TITLE = 24;
export const LOOP = 22;

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const lineage = (box) => (box ? [...lineage(box.parent), box] : []);

/**
 * Boxes have `parent`, `children`, `width`, `height`, `titleWidth` and perhaps `loop`, the size of a label to their right.
 * Arrows have `from`, `to` and `label`, a size; neither end holds the other.
 * Gives boxes and labels `x` and `y` (their centres), groups their size, and arrows their `points`.
 */
export function layOut(root, arrows) {
  for (const arrow of arrows) {
    const [from, to] = [lineage(arrow.from), lineage(arrow.to)];
    const fork = from.findIndex((box, depth) => box !== to[depth]);
    connect(from[fork - 1], arrow);
  }
  arrange(root);
  moveTo(root, root.width / 2, root.height / 2);
  route(arrows);
}

/** A link's `tail` and `head` are the children of the group that hold its ends. */
function connect(group, link) {
  const child = (box) => lineage(box).find((each) => each.parent === group);
  (group.links ??= []).push(Object.assign(link, { tail: child(link.from), head: child(link.to) }));
  return link;
}

const nothing = () => ({ width: 0, height: 0 });

function addGates(link) {
  const gate = (parent, side) => {
    const made = { ...nothing(), kind: "gate", side, parent, children: [] };
    parent.children.push(made);
    return made;
  };
  const { top, bottom, upper, lower } = link;
  if (upper !== top) link.before = connect(top, { from: upper, to: gate(top, "bottom"), label: nothing() });
  if (lower !== bottom) link.after = connect(bottom, { from: gate(bottom, "top"), to: lower, label: nothing() });
}

function arrange(group) {
  if (!group.children.length) return;
  const layers = layered(group.children, group.links ?? []);
  group.links?.forEach(addGates);
  group.children.forEach(arrange);
  untangle(layers);
  align(layers);
  group.placed = layers.flat();
  // The title is in the top left corner, so arrows enter to the right of it.
  const margin = (item) => (item.side === "top" ? group.titleWidth - PADDING : item.width / 2);
  const left = Math.min(...group.placed.map((item) => item.x - margin(item)));
  const right = Math.max(...group.placed.map((item) => item.x + reach(item)));
  let y = PADDING + (group.parent ? TITLE : 0);
  for (const layer of layers) {
    const band = Math.max(...layer.map((item) => Math.max(item.height, item.loop?.height ?? 0)));
    for (const item of layer) Object.assign(item, { y: y + band / 2, band });
    y += band + LAYER_GAP;
  }
  group.width = Math.max(group.width, right - left + 2 * PADDING);
  group.height = y - LAYER_GAP + PADDING;
  for (const item of group.placed) {
    // An arrow runs straight from the group's edge to its gate.
    if (item.side) {
      const edge = item.side === "top" ? 0 : group.height;
      Object.assign(item, { y: (item.y + edge) / 2, band: Math.abs(item.y - edge) });
    }
    item.x -= (left + right) / 2;
    item.y -= group.height / 2;
  }
}

const reach = (item) => item.width / 2 + (item.loop ? LOOP + item.loop.width : 0);

function layered(boxes, links) {
  for (const box of boxes) Object.assign(box, { out: [], above: [], below: [], rank: 1 });
  for (const link of links) link.tail.out.push(link);
  const finished = new Set();
  const begun = new Set();
  const visit = (box) => {
    if (begun.has(box)) return;
    begun.add(box);
    box.out.forEach((link) => visit(link.head));
    finished.add(box);
  };
  [...boxes.filter((box) => box.kind === "start"), ...boxes].forEach(visit);

  // In reverse order of finishing, only the arrows that close a cycle point backwards.
  const sorted = [...finished].reverse();
  sorted.forEach((box, index) => Object.assign(box, { index, down: [] }));
  for (const link of links) {
    link.upward = link.head.index < link.tail.index;
    [link.top, link.bottom] = link.upward ? [link.head, link.tail] : [link.tail, link.head];
    [link.upper, link.lower] = link.upward ? [link.to, link.from] : [link.from, link.to];
    link.top.down.push(link.bottom);
  }
  const states = sorted.filter((box) => !box.side);
  for (const box of states) for (const next of box.down) next.rank = Math.max(next.rank, box.rank + 2);
  for (const box of states) {
    if (box.rank === 1 && box.down.length) box.rank = Math.min(...box.down.map((next) => next.rank)) - 2;
  }
  const last = Math.max(...states.map((box) => box.rank));
  for (const box of boxes) if (box.side) box.rank = box.side === "top" ? 0 : last + 1;

  const layers = [];
  for (const box of boxes) (layers[box.rank] ??= []).push(box);
  for (const link of links) {
    link.way = [];
    for (let rank = link.top.rank + 1; rank < link.bottom.rank; rank++) {
      const labelled = rank === (link.upward ? link.bottom.rank - 1 : link.top.rank + 1);
      const stop = Object.assign(labelled ? link.label : nothing(), { above: [], below: [] });
      link.way.push(stop);
      (layers[rank] ??= []).push(stop);
    }
    [...link.way, link.bottom].reduce((upper, lower) => {
      upper.below.push(lower);
      lower.above.push(upper);
      return lower;
    }, link.top);
  }
  return layers.filter(Boolean);
}

function sweep(layers, rounds, step) {
  for (let round = 0; round < rounds; round++) {
    for (const layer of layers.toReversed()) step(layer, "below");
    for (const layer of layers) step(layer, "above");
  }
}

/** Order each layer by where its items' neighbours stand, which undoes most crossings. */
function untangle(layers) {
  const number = (layer) => layer.forEach((item, index) => (item.place = (index + 0.5) / layer.length));
  layers.forEach(number);
  sweep(layers, 6, (layer, side) => {
    for (const item of layer) item.pull = item[side].length ? mean(item[side].map((it) => it.place)) : item.place;
    number(layer.sort((one, other) => one.pull - other.pull));
  });
}

/** Move items as near to their neighbours as their order allows: those that collide move as one block. */
function align(layers) {
  for (const item of layers.flat()) item.x = 0;
  sweep(layers, 20, (layer) => {
    const blocks = [];
    layer.forEach((item, index) => {
      const before = layer[index - 1];
      item.packed = before ? before.packed + reach(before) + GAP + item.width / 2 : 0;
      const neighbours = [...item.above, ...item.below].map((it) => it.x);
      item.shift = (neighbours.length ? mean(neighbours) : 0) - item.packed;
      let block = { items: [item], shift: item.shift };
      while (blocks.at(-1)?.shift > block.shift) {
        const items = [...blocks.pop().items, ...block.items];
        block = { items, shift: mean(items.map((it) => it.shift)) };
      }
      blocks.push(block);
    });
    for (const { items, shift } of blocks) for (const item of items) item.x = item.packed + shift;
  });
}

function moveTo(item, x, y) {
  Object.assign(item, { x, y });
  for (const inner of item.placed ?? []) moveTo(inner, x + inner.x, y + inner.y);
}

const stops = ({ before, way, after }) => [
  ...(before ? [...stops(before), before.to] : []),
  ...way,
  ...(after ? [after.from, ...stops(after)] : []),
];

/** Arrows that meet one side of a box do so as near to where they come from as they can, but apart. */
function route(arrows) {
  const sides = [];
  const port = (box, side, towards) => {
    const point = { towards, y: box.y + (side * box.height) / 2 };
    const ports = ((box.ports ??= {})[side] ??= []);
    if (ports.push(point) === 1) sides.push([box, ports]);
    return point;
  };
  for (const arrow of arrows) {
    const { upper, lower } = arrow;
    const middle = stops(arrow).flatMap(({ x, y, band }) => [{ x, y: y - band / 2 }, { x, y: y + band / 2 }]);
    arrow.points = [port(upper, 1, middle[0].x), ...middle, port(lower, -1, middle.at(-1).x)];
    if (arrow.upward) arrow.points.reverse();
  }
  for (const [box, ports] of sides) {
    ports.sort((one, other) => one.towards - other.towards);
    const room = Math.max(box.width / 2 - GAP, 0);
    const gap = Math.min(GAP, (2 * room) / ports.length);
    ports.forEach((point, index) => {
      const least = index ? ports[index - 1].x + gap : box.x - room;
      point.x = Math.min(Math.max(point.towards, least), box.x + room - (ports.length - 1 - index) * gap);
    });
  }
}
