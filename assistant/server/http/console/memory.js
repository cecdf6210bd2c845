// What the conversation holds at this moment.

import { html } from "./elements.js";

const written = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 1));

export const values = (map) =>
  html(
    "dl",
    {},
    Object.entries(map).map(([name, value]) => [html("dt", {}, name), html("dd", { dir: "auto" }, written(value))]),
  );

export function memory(state) {
  const part = (name, size, content) =>
    html(
      "section",
      { "aria-label": name },
      html("h3", {}, name, !size && html("span", { class: "none" }, "none")),
      size > 0 && content,
    );
  const map = (name, entries) => part(name, Object.keys(entries).length, values(entries));
  const beliefs = Object.entries(state.apps).flatMap(([app, held]) =>
    Object.entries(held.beliefs).map(([name, value]) => [`${app}.${name}`, value]),
  );
  const contexts = state.contexts.map((name) => html("li", {}, name));
  return [
    state.question && map("Open question", Object.fromEntries(Object.entries(state.question).filter(([, it]) => it))),
    map("Beliefs", Object.fromEntries(beliefs)),
    part("Contexts", contexts.length, html("ul", { class: "chips" }, contexts)),
    map("Session", state.session),
    map("Profile", state.profile),
  ];
}
