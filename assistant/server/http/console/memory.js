// What a conversation holds at one moment.

import { html } from "./elements.js";

const written = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 1));

export const values = (map) =>
  html(
    "dl",
    {},
    Object.entries(map).map(([name, value]) => [html("dt", {}, name), html("dd", { dir: "auto" }, written(value))]),
  );

const chips = (names) => html("ul", { class: "chips" }, names.map((name) => html("li", { dir: "auto" }, name)));

const part = (name, size, content) =>
  html(
    "section",
    { "aria-label": name },
    html("h3", {}, name, !size && html("span", { class: "none" }, "none")),
    size > 0 && content,
  );

const map = (name, entries) => part(name, Object.keys(entries).length, values(entries));

function openQuestion({ kind, app, plan, stage, belief, text, choices }) {
  const answers = kind === "confirm" && !choices.length ? ["yes", "no"] : choices;
  const facts = { "asked by": [app, stage ?? plan].filter(Boolean).join("."), "asks for": belief };
  return part("Open question", 1, [
    html("p", { class: "quote", dir: "auto" }, text),
    answers.length > 0 && chips(answers),
    values(Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact))),
  ]);
}

export function memory({ question, apps, contexts, session, profile }) {
  // A plan that is asking collects its beliefs anew, so those of its app's earlier requests would mislead.
  const others = Object.entries(apps).filter(([app]) => app !== question?.app);
  const beliefs = [...(question?.app ? [[question.app, question]] : []), ...others]
    .filter(([, held]) => Object.keys(held.beliefs).length)
    .map(([app, held]) => [html("code", { class: "hint" }, app), values(held.beliefs)]);
  return [
    question && openQuestion(question),
    part("Beliefs", beliefs.length, beliefs),
    part("Contexts", contexts.length, chips(contexts)),
    map("Session", session),
    map("Profile", profile),
  ];
}
