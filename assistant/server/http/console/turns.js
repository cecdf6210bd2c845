// A turn record, as an exchange in the log and in detail.

import { cards } from "./cards.js";
import { hint, html } from "./elements.js";
import { values } from "./memory.js";

const planOf = (record) => [record.app, record.plan].filter(Boolean).join(".");

const outcome = ({ outcome, question }) =>
  html("span", { class: `outcome ${outcome}` }, outcome.replace("_", " "), question && `: ${question}`);

function marks({ guessed, replaces, services }) {
  const calls = services.length === 1 ? "1 call on the home" : `${services.length} calls on the home`;
  return [guessed && "a guess", replaces && "replaces the turn before", services.length > 0 && calls]
    .filter(Boolean).map((text) => html("span", { class: "mark" }, text));
}

const call = ({ service, ...data }) => [html("code", {}, service), values(data)];

export function exchange(record, press, inspect) {
  const spoken = record.say.map(({ text, lang }) => [html("span", { lang }, text), " "]);
  return html(
    "article",
    {},
    record.heard && html("p", { class: "bubble heard", dir: "auto" }, record.heard),
    !spoken.length && record.outcome === "silent" && hint(record.heard ? "No reply." : "Nothing was heard."),
    spoken.length > 0 && html("p", { class: "bubble said", dir: "auto" }, spoken),
    cards(record.cards, record.layout, press),
    html(
      "button",
      { class: "inspect", title: "Show why", click: inspect },
      outcome(record),
      planOf(record),
      marks(record),
    ),
  );
}

function timings(stages) {
  const longest = Math.max(...Object.values(stages), 1);
  const row = ([stage, ms]) => {
    const bar = html("span", { class: "bar" });
    bar.style.width = `${(100 * Math.max(ms, 0)) / longest}%`;
    const figure = `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
    return html("tr", {}, html("th", {}, stage.replaceAll("_", " ")), html("td", {}, bar), html("td", {}, figure));
  };
  return html("table", { class: "timings" }, Object.entries(stages).map(row));
}

export function details(record) {
  if (!record) return hint("What was heard, why a plan won and how long each stage took appear here.");
  const part = (title, present, content) => present && [html("h3", {}, title), content];
  const list = (title, lines) =>
    part(title, lines.length > 0, html("ul", { class: "why" }, lines.map((line) => html("li", {}, line))));
  const any = (map) => Object.keys(map).length > 0;
  const { heard, transcript, certainty } = record;
  return [
    heard && html("p", { class: "quote", dir: "auto" }, heard),
    html("p", { class: "verdict" }, outcome(record), html("code", {}, planOf(record)), marks(record)),
    part("Hearing", certainty, values({ certainty, ...(transcript && { unsteered: transcript }) })),
    list("Why", record.why),
    list("Calls on the home", record.services.map(call)),
    list("Problems", record.problems),
    part("The plan's beliefs", any(record.beliefs), values(record.beliefs)),
    part("Timings", any(record.timings), timings(record.timings)),
  ];
}
