// The console's wiring: it shows one conversation in every part of the page.

import { showCharts } from "./charts.js";
import { explain, get, post } from "./client.js";
import { Composer, showProblem } from "./composer.js";
import { stayConnected } from "./connection.js";
import { Conversation } from "./conversation.js";
import { byId, html, redraw } from "./elements.js";
import { Log } from "./log.js";
import { memory } from "./memory.js";
import { plans } from "./plans.js";
import { chosen, describeRoom, editRoom, ROOM } from "./room.js";
import { details } from "./turns.js";
import { Voice } from "./voice.js";

const OUTLINE_MS = 30_000;
const NAMES = new Map([[ROOM, "This browser"], ["local", "This speaker"]]);

let conversation = new Conversation(sessionStorage.getItem("conversation") ?? ROOM);
/** Until this browser has been used as a room, a speaker's conversation is the one to open on. */
let undecided = !sessionStorage.getItem("conversation") && chosen().sound === undefined;
let outline = null;
/** The turn whose reasons and memory are shown. Without one, the page follows the conversation. */
let selected = null;

const composer = new Composer(() => conversation, () => select(null, refresh));
const log = new Log((...press) => composer.press(...press), (turn) => {
  select(turn);
  byId("view-inside").checked = true;
  byId("inside").focus();
});
const voice = new Voice(() => {
  byId("view-talk").checked = true;
  turnTo(ROOM);
});

function select(turn, then = show) {
  selected = turn;
  return then();
}

async function refresh() {
  const shown = conversation;
  await shown.refresh();
  const version = `${shown.latest.run} ${shown.latest.state.revision} ${shown.latest.state.language}`;
  if (version !== outline?.version) {
    const [apps, rooms] = await Promise.all([
      get("apps", { conversation: shown.name }, OUTLINE_MS),
      get("rooms", {}, OUTLINE_MS),
      describeRoom(),
    ]);
    outline = { version, ...apps, ...rooms };
  }
  if (undecided && outline.rooms.some(({ kind }) => kind === "speaker")) return turnTo("local");
  undecided = false;
  show();
}

function turnTo(name) {
  undecided = false;
  sessionStorage.setItem("conversation", name);
  if (name !== conversation.name) conversation = new Conversation(name);
  return refresh().catch(report);
}

function show() {
  const { turns, latest } = conversation;
  if (!latest || !outline) return;
  if (!turns.includes(selected)) selected = null;
  const [turn, held] = [selected ?? turns.at(-1), selected?.memory ?? latest.state];
  log.show(conversation, turn);
  redraw(byId("turn"), turn?.key, () => details(turn?.record));
  redraw(byId("memory"), held, () => memory(held));
  byId("then").hidden = !selected;
  showCharts(outline, held.apps);
  const filter = byId("filter").value;
  redraw(
    byId("plans"),
    [outline.version, latest.state.live, filter],
    () => plans(outline.apps, latest.state.live, filter, (text) => composer.propose(text)),
  );
  redraw(byId("fault"), latest.fault, () => latest.fault && fault(latest.fault));
  redraw(byId("ring"), latest.state.ringing, () => ring(latest));
  showConversations(latest);
  voice.show(outline.wake, conversation.name === ROOM);
}

const fault = (text) => [
  html("strong", {}, "The last reload failed. What was loaded before it is still running."),
  html("pre", {}, text),
];

function ring({ state: { ringing }, names }) {
  const stop = () => Promise.all(ringing.map((id) => post("stop", { conversation: id }))).then(refresh).catch(report);
  const places = ringing.map((id) => label(id, names)).join(", ");
  return ringing.length > 0 && [html("strong", {}, `Ringing: ${places}`), html("button", { click: stop }, "Stop")];
}

function label(id, names) {
  const name = Object.hasOwn(names, id) && names[id];
  if (NAMES.has(id)) return name ? `${name} (${NAMES.get(id).toLowerCase()})` : NAMES.get(id);
  return name || id.replace(/^browser:/, "Browser ");
}

function showConversations({ conversations, names }) {
  const ids = new Set([...NAMES.keys(), ...[conversation.name, ...conversations].sort()]);
  const options = [...ids].map((id) => [id, label(id, names)]);
  redraw(byId("conversation"), options, () => options.map(([value, text]) => html("option", { value }, text)));
  if (byId("conversation").value !== conversation.name) byId("conversation").value = conversation.name;
}

const report = (error) => showProblem(explain(error));

byId("conversation").addEventListener("change", ({ target }) => turnTo(target.value));
byId("restart").addEventListener("click", () => conversation.hangUp().then(refresh).catch(report));
byId("now").addEventListener("click", () => select(null));
byId("filter").addEventListener("input", show);
byId("view-charts").addEventListener("change", show);

editRoom(() => turnTo(ROOM), report);
stayConnected(refresh);
