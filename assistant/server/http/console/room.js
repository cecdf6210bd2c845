// This browser as a room: its conversation, what it remembers of the user's choices, and the dialog for them.

import { explain, get, post } from "./client.js";
import { byId, fill, html } from "./elements.js";

const FIELDS = ["name", "language", "area"];
const PATIENCE_MS = 4000;

export const chosen = () => JSON.parse(localStorage.getItem("room") ?? "{}");
export const choose = (changes) => localStorage.setItem("room", JSON.stringify({ ...chosen(), ...changes }));

if (!chosen().id) choose({ id: `browser:${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}` });

/** The name of its conversation, which all its tabs share. */
export const ROOM = chosen().id;

/** The assistant forgets this at a restart. */
export function describeRoom(room = chosen()) {
  return post("room", { conversation: ROOM, ...Object.fromEntries(FIELDS.map((key) => [key, room[key] || null])) });
}

function offer(field, values, current, label = String) {
  const list = byId(`room-${field}`);
  const options = [...new Set([...values, current].filter(Boolean))].map((value) => [label(value), value]).sort();
  fill(list, list.options[0], options.map(([text, value]) => html("option", { value }, text)));
  list.value = current ?? "";
  list.closest("label").hidden = !options.length;
}

async function open() {
  const [{ languages, areas }, { name, language, area }] = [await get("rooms", {}, PATIENCE_MS), chosen()];
  const names = new Intl.DisplayNames("en", { type: "language" });
  byId("room-name").value = name ?? "";
  offer("language", languages, language, (code) => names.of(code.replaceAll("_", "-")));
  offer("area", areas, area);
  fill(byId("room-problem"));
  byId("room").showModal();
}

async function save() {
  const room = Object.fromEntries(FIELDS.map((key) => [key, byId(`room-${key}`).value.trim()]));
  await describeRoom(room);
  choose(room);
  byId("room").close();
}

export function editRoom(saved, report) {
  byId("edit-room").addEventListener("click", () => open().catch(report));
  byId("room-cancel").addEventListener("click", () => byId("room").close());
  byId("room").addEventListener("submit", (event) => {
    event.preventDefault();
    save().then(saved, (error) => fill(byId("room-problem"), explain(error)));
  });
}
