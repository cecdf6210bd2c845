// The conversation's turns, and above the text field its quick replies or some things to try.

import { buttons } from "./cards.js";
import { byId, html, redraw } from "./elements.js";
import { exchange } from "./turns.js";

const restart = () => html("p", { class: "restart" }, "The assistant was restarted");

export class Log {
  #elements = new Map();
  #press;
  #select;

  constructor(press, select) {
    [this.#press, this.#select] = [press, select];
  }

  show({ turns, latest }, selected) {
    const rows = turns.flatMap((turn, index) => {
      const restarted = turn.run !== (turns[index + 1] ?? latest).run;
      return [[turn.key, () => this.#exchange(turn)], ...(restarted ? [[`after ${turn.key}`, restart]] : [])];
    });
    this.#place(new Map(rows.map(([key, draw]) => [key, this.#elements.get(key) ?? draw()])));
    const offering = turns.findLast(({ record }) => record.offer && record.offer === latest.state.offer);
    for (const [index, turn] of turns.entries()) {
      const element = this.#elements.get(turn.key);
      element.classList.toggle("chosen", turn === selected);
      element.classList.toggle("replaced", Boolean(turns[index + 1]?.record.replaces));
      for (const button of element.querySelectorAll(".postback")) button.disabled = turn !== offering;
    }
    const lost = !turns.length || turns.at(-1).record.outcome === "not_understood";
    const tries = lost && !offering ? latest.state.suggestions : [];
    redraw(byId("replies"), [offering?.key, tries], () => offering ? this.#replies(offering) : this.#tries(tries));
  }

  /** Turns that are already shown stay where they are, with their focus and selected text. */
  #place(elements) {
    for (const [key, element] of this.#elements) if (!elements.has(key)) element.remove();
    const added = [...elements].filter(([key]) => !this.#elements.has(key)).map(([, element]) => element);
    byId("turns").append(...added);
    this.#elements = elements;
  }

  #pressing({ record }) {
    return (event, text) => this.#press(event, text, record.offer);
  }

  #exchange(turn) {
    return exchange(turn.record, this.#pressing(turn), () => this.#select(turn));
  }

  #replies(turn) {
    return buttons(turn.record.quick_replies, this.#pressing(turn));
  }

  #tries(sentences) {
    const list = buttons(sentences.map((title) => ({ title })), this.#press);
    return list && [html("span", { class: "hint" }, "Try"), list];
  }
}
