// The text field and all sending. What was typed stays on the page until the assistant has taken it.

import { explain } from "./client.js";
import { byId, fill, html } from "./elements.js";

const DRAFT = "draft";
const number = new Intl.NumberFormat("en").format;

export const showProblem = (text) => fill(byId("problem"), text);

export class Composer {
  #field = byId("words");
  #conversation;
  #refresh;
  /** The texts that are typed and not yet taken, by their bubbles. */
  #untaken = new Map();
  #pressing = false;
  #justPressed = false;
  #proposed = null;

  /** `conversation` gives the one that is shown, and `refresh` shows its new turns. */
  constructor(conversation, refresh) {
    [this.#conversation, this.#refresh] = [conversation, refresh];
    const [draft, ...untaken] = JSON.parse(sessionStorage.getItem(DRAFT) ?? '[""]');
    this.#field.value = draft;
    for (const text of untaken) this.#giveBack(text);
    addEventListener("pagehide", () => {
      sessionStorage.setItem(DRAFT, JSON.stringify([this.#field.value, ...this.#untaken.values()]));
    });
    byId("composer").addEventListener("submit", (event) => this.#submit(event));
    document.addEventListener("keydown", (event) => this.#shortcut(event));
    for (const type of ["mousedown", "click"]) {
      document.addEventListener(type, (event) => this.#dropSecondClick(event), { capture: true });
    }
  }

  /** Puts text in the field, to be edited or sent. */
  propose(text) {
    if (this.#field.value.trim() && this.#field.value !== this.#proposed) this.#setAside(this.#field.value);
    this.#field.value = this.#proposed = text;
    this.#focus();
  }

  /** A click on a button that says `text`. A card's button or a quick reply has an `offer`. */
  async press(event, text, offer) {
    if (this.#pressing) return;
    this.#pressing = this.#justPressed = true;
    // A finger did not ask for the keyboard, which would cover the reply.
    if (event.pointerType !== "touch") this.#focus();
    await this.#send(text, offer);
    this.#pressing = false;
  }

  async #submit(event) {
    event.preventDefault();
    const text = this.#field.value.trim();
    const [length, limit] = [[...text].length, this.#conversation().latest?.longest_text];
    if (length > limit) {
      showProblem(`That is ${number(length)} characters, and the limit is ${number(limit)}. Nothing was sent.`);
    } else if (text) {
      this.#field.value = "";
      if (!(await this.#send(text, undefined, { typed: true }))) this.#giveBack(text);
    }
  }

  async #send(text, offer, { typed } = {}) {
    const bubble = this.#bubble(text, html("span", { class: "hint" }, "Waiting for the assistant…"));
    if (typed) this.#untaken.set(bubble, text);
    showProblem();
    try {
      await this.#conversation().say(text, offer);
      this.#untaken.delete(bubble);
      await this.#refresh().catch(() => {}); // the next poll shows the turn, or the outage
      return true;
    } catch (error) {
      showProblem(explain(error));
      return false;
    } finally {
      this.#untaken.delete(bubble);
      bubble.remove();
    }
  }

  #bubble(text, note) {
    const bubble = html("div", { class: "unsent" }, html("p", { class: "bubble", dir: "auto" }, text), note);
    byId("pending").append(bubble);
    byId("log").scrollTop = 0;
    return bubble;
  }

  #giveBack(text) {
    if (this.#field.value) this.#setAside(text);
    else this.#field.value = text;
  }

  #setAside(text) {
    const edit = () => {
      this.#untaken.delete(bubble);
      bubble.remove();
      this.propose(text);
    };
    const bubble = this.#bubble(text, html("button", { class: "inspect", click: edit }, "Not sent. Edit"));
    this.#untaken.set(bubble, text);
  }

  #focus() {
    byId("view-talk").checked = true;
    this.#field.focus();
  }

  #shortcut(event) {
    const last = this.#conversation().turns.findLast(({ record }) => record.heard);
    if (event.key === "/" && !event.target.matches("input:not([type=radio])")) this.#focus();
    else if (event.key === "ArrowUp" && event.target === this.#field && !event.target.value && last) {
      this.propose(last.record.heard);
    } else return;
    event.preventDefault();
  }

  /** The reply moves the log, so the second half of a double click would land on whatever is there now. */
  #dropSecondClick(event) {
    if (event.detail <= 1) this.#justPressed = false;
    if (!this.#justPressed) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
