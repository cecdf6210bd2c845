// Every app's plans: bright if they can fire now, grey if not.

import { hint, html } from "./elements.js";

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function row(plan, live, propose) {
  const needs = [...plan.events.map((event) => `on ${event}`), ...plan.needs];
  const example = { class: "example", title: "Put it in the text field", click: () => propose(plan.example) };
  return html(
    "li",
    { class: live ? "live" : "idle" },
    html("code", {}, plan.id),
    html("span", { class: "unseen" }, live ? " (live) " : " (not live) "),
    plan.example && html("button", example, plan.example),
    !plan.example && !needs.length && html("span", { class: "needs" }, "run by other plans"),
    needs.length > 0 && html("span", { class: "needs" }, needs.join(", ")),
    plan.comment && html("span", { class: "comment" }, plan.comment),
  );
}

/** The plans that have all the words, in any order. Their sentences' words count if nothing that is shown has them. */
function matching(apps, filter) {
  const having = (textOf) =>
    apps.flatMap((app) =>
      app.plans.filter((plan) => {
        const text = textOf(app, plan).toLowerCase();
        return wordsOf(filter).every((word) => text.includes(word));
      })
    );
  const shown = (app, plan) => `${app.name} ${app.id} ${plan.id} ${plan.comment} ${plan.example ?? ""}`;
  const found = having(shown);
  return new Set(found.length ? found : having((app, plan) => `${shown(app, plan)} ${plan.keywords.join(" ")}`));
}

export function plans(apps, live, filter, propose) {
  const wanted = matching(apps, filter);
  const lists = apps.flatMap((app) => {
    const isLive = (plan) => live.includes(`${app.id}.${plan.id}`);
    const shown = app.plans.filter((plan) => wanted.has(plan)).sort((one, other) => !one.example - !other.example);
    if (!shown.length) return [];
    const count = `${app.plans.filter(isLive).length} of ${app.plans.length} live`;
    return [
      html("h3", {}, app.name, html("span", { class: "none" }, count)),
      html("ul", { class: "plans" }, shown.map((plan) => row(plan, isLive(plan), propose))),
    ];
  });
  return lists.length ? lists : hint("No plan matches.");
}
