// Keeps this browser linked to the assistant for as long as it can really play sound, in one tab at a time.

import { Link } from "./link.js";
import { describeRoom, ROOM } from "./room.js";

const RETRY_MS = 1000;
const REFUSED_RETRY_MS = 5000;

export class Sound {
  /** "off", "blocked" until the user touches the page, "elsewhere" in another tab, "connecting" or "on". */
  state = "off";
  link = null;
  /** Why the assistant closed the last link. */
  refusal = null;
  #changed;
  #onNews;
  #context = null;
  #loaded = null;
  #wanted = false;
  /** Aborting it gives up this tab's turn, or its place in the queue. */
  #claim = null;
  #taking = false;

  constructor(changed, onNews) {
    [this.#changed, this.#onNews] = [changed, onNews];
    for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, () => this.unblock(), true);
  }

  /** With `take`, another tab has to give the sound up. */
  want(wanted, { take = false } = {}) {
    if (wanted && !this.#context) {
      this.#context = new AudioContext();
      this.#context.onstatechange = () => this.#follow();
    }
    this.#wanted = wanted;
    this.#taking = take && !["connecting", "on"].includes(this.state);
    if (this.#taking) this.#release();
    if (wanted) this.unblock();
    else this.#context?.suspend();
    this.#follow();
  }

  /** Browsers allow sound after a touch or a key, and while the microphone is open. */
  unblock() {
    if (this.#wanted && this.#context.state !== "running") this.#context.resume();
  }

  #follow() {
    if (!this.#wanted || this.#context.state !== "running") {
      this.#release();
      this.#show(this.#wanted ? "blocked" : "off");
    } else if (!this.#claim) this.#awaitTurn();
  }

  async #awaitTurn() {
    const { signal } = this.#claim = new AbortController();
    const hold = (lock) => lock ? this.#stayLinked(signal) : signal.aborted || this.#show("elsewhere");
    try {
      await navigator.locks.request("sound", this.#taking ? { steal: true } : { ifAvailable: true }, hold);
      await navigator.locks.request("sound", { signal }, hold);
    } catch {
      if (signal.aborted) return;
      this.#release(); // another tab has taken it
      this.#follow();
    }
  }

  async #stayLinked(signal) {
    if (!signal.aborted) this.#taking = false;
    while (!signal.aborted) {
      this.#show("connecting");
      // First the room's language, in which a timer that is waiting for it must ring.
      const described = await Promise.all([describeRoom(), this.#load()]).catch(() => null);
      if (described && !signal.aborted) {
        const link = this.link = new Link(this.#context, ROOM, (news) => this.#hear(news));
        this.#changed();
        await link.ended;
        if (signal.aborted) return;
        this.link = null;
        this.#show("connecting");
      }
      await new Promise((waited) => setTimeout(waited, this.refusal ? REFUSED_RETRY_MS : RETRY_MS));
    }
  }

  /** A browser remembers that an address failed to load, so each try has its own. */
  #load() {
    return this.#loaded ??= this.#context.audioWorklet.addModule(`console/card.worklet.js?${Date.now()}`)
      .catch((error) => {
        this.#loaded = null;
        throw error;
      });
  }

  #hear(news) {
    this.refusal = news.error ?? null;
    this.#onNews(news);
    this.#show(news.error ? "connecting" : "on");
  }

  #release() {
    this.#claim?.abort();
    this.link?.close();
    this.#claim = this.link = this.refusal = null;
  }

  #show(state) {
    this.state = state;
    this.#changed();
  }
}
