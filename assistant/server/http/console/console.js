// The console's wiring: it follows the turns, keeps the chosen conversation's state fresh, and sends text.

import { figure, light } from "./charts.js";
import { Refusal, call, followTurns, hasToken, keepToken } from "./client.js";
import { byId, fill, hint, html } from "./elements.js";
import { memory } from "./memory.js";
import { plans } from "./plans.js";
import { details, exchange } from "./turns.js";

const KEPT_TURNS = 200;
const RETRY_MS = 2000;
// Contexts expire and charts move on without a turn.
const POLL_MS = 2000;
const NAMES = new Map([
  ["local", "This speaker"],
  ["console", "This page only"],
]);

let conversation = "local";
let turns = [];
let overview = null;
let state = null;
let refreshes = 0;

const isOnline = () => byId("status").dataset.state === "online";
const explain = (error) => (error instanceof Refusal ? error.message : "The assistant cannot be reached.");

function showStatus(name, text) {
  if (byId("status").textContent !== text) fill(byId("status"), text).dataset.state = name;
  byId("send").disabled = name !== "online";
}

async function post(path, body) {
  try {
    fill(byId("problem"));
    return await call(path, { ...body, conversation });
  } catch (error) {
    fill(byId("problem"), explain(error));
    return null;
  }
}

async function say(text) {
  byId("talk").classList.add("waiting");
  const record = await post("text", { text });
  byId("talk").classList.remove("waiting");
  return record;
}

function inspect(turn) {
  for (const each of turns) each.element.classList.toggle("chosen", each === turn);
  fill(byId("turn"), details(turn?.record));
}

function showLog() {
  const shown = turns.filter((turn) => turn.record.conversation === conversation);
  const log = fill(byId("log"), shown.map((turn) => turn.element));
  log.scrollTop = log.scrollHeight;
  inspect(shown.at(-1));
}

function arrived(record) {
  const turn = { record };
  turn.element = exchange(record, say, () => {
    inspect(turn);
    byId("view-inside").checked = true;
    byId("inside").focus();
  });
  if (turns.push(turn) > KEPT_TURNS) turns.shift().element.remove();
  if (record.conversation === conversation) {
    byId("log").append(turn.element);
    byId("log").scrollTop = byId("log").scrollHeight;
    inspect(turn);
  }
  poll();
}

function showPlans() {
  if (state) fill(byId("plans"), plans(overview.apps, state, byId("filter").value));
}

function showConversations() {
  const names = [...new Set([...NAMES.keys(), conversation, ...state.conversations])];
  const list = byId("conversation");
  if (String(names) === String([...list.options].map((option) => option.value))) return;
  fill(list, names.map((name) => html("option", { value: name }, NAMES.get(name) ?? name))).value = conversation;
}

async function refresh() {
  const mine = ++refreshes;
  const fresh = await call(`state?${new URLSearchParams({ conversation })}`);
  const apps = fresh.revision === overview?.revision ? overview : await call("apps");
  // Drawing the same state again would drop a selection that is being copied.
  if (mine !== refreshes || (apps === overview && JSON.stringify(fresh) === JSON.stringify(state))) return;
  if (apps !== overview) {
    const figures = apps.apps.flatMap((app) => app.charts.map((chart) => figure(app, chart)));
    fill(byId("charts"), figures.length ? figures : hint("No app has a chart or a flow."));
  }
  for (const chart of document.querySelectorAll(".chart")) {
    light(chart, fresh.apps[chart.dataset.app]?.states ?? [], apps === overview);
  }
  [state, overview] = [fresh, apps];
  fill(byId("memory"), memory(state));
  showPlans();
  showConversations();
}

function poll() {
  if (isOnline() && !document.hidden) refresh().catch((error) => fill(byId("problem"), explain(error)));
}

function signIn() {
  const dialog = byId("sign-in");
  fill(byId("sign-in-reason"), hasToken() ? "That token is wrong." : "It is kept until this tab is closed.");
  byId("token").value = "";
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

async function stayConnected() {
  const opened = async () => {
    overview = null;
    await refresh();
    fill(byId("problem"));
    showStatus("online", "Live");
  };
  for (;;) {
    const error = await followTurns(opened, arrived).catch((error) => error);
    showStatus("offline", "Not connected");
    if (error?.status === 401) {
      await signIn();
    } else {
      fill(byId("problem"), explain(error));
      await new Promise((waited) => setTimeout(waited, RETRY_MS));
    }
  }
}

byId("composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  const words = byId("words");
  const text = words.value.trim();
  words.value = "";
  if (text && !(await say(text))) words.value ||= text;
});
byId("words").addEventListener("keydown", (event) => {
  const last = turns.findLast(({ record }) => record.conversation === conversation && record.heard);
  if (event.key !== "ArrowUp" || event.target.value || !last) return;
  event.preventDefault();
  event.target.value = last.record.heard;
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input:not([type=radio])")) return;
  event.preventDefault();
  byId("view-talk").checked = true;
  byId("words").focus();
});
byId("conversation").addEventListener("change", (event) => {
  conversation = event.target.value;
  showLog();
  poll();
});
byId("restart").addEventListener("click", async () => {
  if (!(await post("hangup"))) return;
  turns = turns.filter((turn) => turn.record.conversation !== conversation);
  showLog();
  poll();
});
byId("sign-in").addEventListener("submit", () => keepToken(byId("token").value));
byId("filter").addEventListener("input", showPlans);

showLog();
setInterval(poll, POLL_MS);
stayConnected();
