// One conversation as this browser knows it. The server forgets its turns at a restart, so they are stored here too.

import { get, post } from "./client.js";

const KEPT_TURNS = 100;
const PATIENCE_MS = 4000;
const PREFIX = "turns:";
const ERASED = "erased_at";

/** After `assistant memory erase`, the turns of every conversation go. */
function followErasure(erasedAt) {
  if (localStorage.getItem(ERASED) === String(erasedAt)) return;
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  localStorage.setItem(ERASED, erasedAt);
}

export class Conversation {
  /** Each has a `key`, the server's `run` and `number`, the `record`, and the `memory` that it left. */
  turns = [];
  /** The server's latest answer, with its `run`, `state`, `fault` and `conversations`. */
  latest = null;
  #asked = 0;
  #answered = 0;

  constructor(name) {
    this.name = name;
  }

  say(text, offer) {
    return post("text", { text, offer, conversation: this.name });
  }

  hangUp() {
    return post("hangup", { conversation: this.name });
  }

  async refresh() {
    const [mine, last] = [++this.#asked, this.turns.at(-1)];
    const since = last && { run: last.run, after: last.number };
    const answer = await get("history", { conversation: this.name, ...since }, PATIENCE_MS);
    if (mine < this.#answered) return;
    this.#answered = mine;
    this.#merge(answer);
    this.latest = answer;
  }

  #merge({ run, turns, cleared, erased_at }) {
    followErasure(erased_at);
    // Stored turns are shown only now that the server has accepted the token.
    const known = this.latest ? this.turns : JSON.parse(localStorage.getItem(PREFIX + this.name) ?? "[]");
    const isKept = (turn) =>
      turn.erased_at === erased_at && (cleared === null || (turn.run === run && turn.number > cleared));
    const kept = known.filter(isKept);
    const last = kept.findLast((turn) => turn.run === run)?.number ?? 0;
    const added = turns.filter((turn) => turn.number > last)
      .map((turn) => ({ ...turn, run, erased_at, key: `${run}-${turn.number}` }));
    this.turns = [...kept, ...added].slice(-KEPT_TURNS);
    if (added.length || kept.length < known.length) this.#store();
  }

  #store() {
    try {
      localStorage.setItem(PREFIX + this.name, JSON.stringify(this.turns));
    } catch {
      // The browser's quota is used up. The older copy must go, as it may hold turns that were cleared.
      localStorage.removeItem(PREFIX + this.name);
    }
  }
}
