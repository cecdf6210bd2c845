// The console's wiring: it shows one conversation in every part of the page.

import { showCharts } from "./charts.js";
import { explain, get } from "./client.js";
import { Composer, showProblem } from "./composer.js";
import { stayConnected } from "./connection.js";
import { Conversation } from "./conversation.js";
import { byId, html, redraw } from "./elements.js";
import { Log } from "./log.js";
import { memory } from "./memory.js";
import { plans } from "./plans.js";
import { details } from "./turns.js";

const OUTLINE_MS = 30_000;
const NAMES = new Map([["local", "This speaker"], ["console", "Silent"]]);

let conversation = new Conversation(sessionStorage.getItem("conversation") ?? "local");
let outline = null;
/** The turn whose reasons and memory are shown. Without one, the page follows the conversation. */
let selected = null;

const composer = new Composer(() => conversation, () => select(null, refresh));
const log = new Log((...press) => composer.press(...press), (turn) => {
  select(turn);
  byId("view-inside").checked = true;
  byId("inside").focus();
});

function select(turn, then = show) {
  selected = turn;
  return then();
}

async function refresh() {
  const shown = conversation;
  await shown.refresh();
  const version = `${shown.latest.run} ${shown.latest.state.revision}`;
  if (version !== outline?.version) outline = { version, ...(await get("apps", {}, OUTLINE_MS)) };
  show();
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
  showConversations(latest.conversations);
}

const fault = (text) => [
  html("strong", {}, "The last reload failed. What was loaded before it is still running."),
  html("pre", {}, text),
];

function showConversations(others) {
  const names = [...new Set([...NAMES.keys(), ...[conversation.name, ...others].sort()])];
  const option = (value) =>
    html("option", { value, selected: value === conversation.name ? "" : null }, NAMES.get(value) ?? value);
  redraw(byId("conversation"), names, () => names.map(option));
}

const report = (error) => showProblem(explain(error));

byId("conversation").addEventListener("change", ({ target }) => {
  conversation = new Conversation(target.value);
  sessionStorage.setItem("conversation", target.value);
  refresh().catch(report);
});
byId("restart").addEventListener("click", () => conversation.hangUp().then(refresh).catch(report));
byId("now").addEventListener("click", () => select(null));
byId("filter").addEventListener("input", show);
byId("view-charts").addEventListener("change", show);

stayConnected(refresh);
