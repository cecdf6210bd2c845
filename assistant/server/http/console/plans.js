// Every app's plans: bright if they can fire now, grey if not.

import { hint, html } from "./elements.js";

function row(plan, live) {
  return html(
    "li",
    { class: live ? "live" : "idle" },
    html("code", {}, plan.id),
    html("span", { class: "unseen" }, live ? " (live) " : " (not live) "),
    plan.comment && html("span", { class: "comment" }, plan.comment),
    plan.needs.length > 0 && html("span", { class: "needs" }, plan.needs.join(", ")),
  );
}

export function plans(apps, state, filter) {
  const live = new Set(state.live);
  const wanted = filter.trim().toLowerCase();
  const lists = apps.flatMap((app) => {
    const isLive = (plan) => live.has(`${app.id}.${plan.id}`);
    const shown = app.plans.filter((plan) => `${app.name} ${plan.id} ${plan.comment}`.toLowerCase().includes(wanted));
    if (!shown.length) return [];
    const count = `${app.plans.filter(isLive).length} of ${app.plans.length} live`;
    return [
      html("h3", {}, app.name, html("span", { class: "none" }, count)),
      html("ul", { class: "plans" }, shown.map((plan) => row(plan, isLive(plan)))),
    ];
  });
  return lists.length ? lists : hint("No plan matches.");
}
