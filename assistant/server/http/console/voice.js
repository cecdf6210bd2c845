// The controls for talking and for sound, and the line that says what the microphone is doing.

import { showProblem } from "./composer.js";
import { byId, fill } from "./elements.js";
import { watchHolding } from "./holding.js";
import { keepAwake, Microphone } from "./microphone.js";
import { choose, chosen } from "./room.js";
import { Sound } from "./sound.js";

/** People let go during their last syllable. */
const TAIL_MS = 200;
const SHORTEST_HOLD_MS = 300;
/** Opening the microphone takes long enough to lose a word, so it stays open for the next request. */
const LINGER_MS = 30_000;

export class Voice {
  #sound = new Sound(() => this.#update(), (news) => this.#hear(news));
  #microphone = new Microphone(() => this.#update(), (reason) => this.#giveUp(reason));
  #used;
  #shown = false;
  #wake = null;
  #status = "idle";
  #held = false;
  /** Since when the assistant has been getting what is said into the held button. */
  #heardSince = null;
  #tooShort = false;
  #lingering = false;
  #timer;

  /** `used` is called when the user turns to the microphone. */
  constructor(used) {
    this.#used = used;
    byId("insecure").hidden = isSecureContext;
    byId("hands-free").disabled = byId("sound").disabled = !isSecureContext;
    watchHolding(byId("hold"), "F2", (down) => down ? this.#press() : this.#release());
    byId("hands-free").addEventListener("click", () => this.#toggleHandsFree());
    byId("sound").addEventListener("click", () => this.#choose({ sound: !chosen().sound, handsFree: false }));
    addEventListener("storage", ({ key }) => key === "room" && this.#follow());
    document.addEventListener("visibilitychange", () => this.#update());
  }

  /** Once the assistant has answered. Sound is on from the first time that the room's `own` conversation is shown. */
  show(wake, own) {
    const [first, unchosen] = [!this.#shown, own && chosen().sound === undefined];
    [this.#wake, this.#shown] = [wake, true];
    if (unchosen) choose({ sound: true });
    if (first || unchosen) this.#follow();
    else this.#draw();
  }

  #choose(changes) {
    choose(changes);
    showProblem();
    this.#follow({ take: true });
  }

  #follow(options) {
    this.#sound.want(isSecureContext && Boolean(chosen().sound), options);
    this.#update();
  }

  #toggleHandsFree() {
    const handsFree = !chosen().handsFree;
    this.#choose({ sound: true, handsFree });
    if (handsFree) this.#used();
  }

  #press() {
    if (!isSecureContext) return byId("insecure").open = true;
    clearTimeout(this.#timer);
    [this.#held, this.#lingering, this.#tooShort] = [true, true, false];
    this.#choose({ sound: true });
    this.#used();
  }

  #release() {
    if (!this.#held) return;
    this.#tooShort = performance.now() - (this.#heardSince ?? Infinity) < SHORTEST_HOLD_MS;
    this.#after(TAIL_MS, () => this.#endHold());
  }

  #endHold() {
    [this.#held, this.#heardSince] = [false, null];
    this.#after(LINGER_MS, () => this.#lingering = this.#tooShort = false);
  }

  #after(ms, change) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      change();
      this.#update();
    }, ms);
  }

  #hear({ status, deaf }) {
    this.#status = status ?? this.#status;
    if (deaf) this.#giveUp(deaf);
  }

  #giveUp(reason) {
    this.#endHold();
    this.#lingering = this.#tooShort = false;
    choose({ handsFree: false });
    showProblem(reason);
    this.#update();
  }

  #update() {
    const [{ state, link }, { handsFree }] = [this.#sound, chosen()];
    if (this.#heardSince && !link) {
      // The rest of a request may mean something else on its own.
      this.#endHold();
      showProblem("The connection was lost while you spoke. Say it again.");
    }
    const here = state !== "off" && state !== "elsewhere";
    this.#microphone.want(here && (handsFree || this.#lingering));
    const { stream } = this.#microphone;
    if (stream) this.#sound.unblock();
    if (this.#held && stream && link) this.#heardSince ??= performance.now();
    link?.listen(stream, { on: this.#held || handsFree, held: this.#held });
    keepAwake(here && handsFree);
    this.#draw();
  }

  #draw() {
    const { sound, handsFree } = chosen();
    const [text, listening = false] = this.#doing(handsFree);
    const label = this.#wake ? `Listen for “${this.#wake}”` : "Listen all the time";
    for (const [id, words] of [["doing", text], ["hands-free", label]]) {
      if (byId(id).textContent !== words) fill(byId(id), words);
    }
    byId("hands-free").ariaPressed = isSecureContext && Boolean(handsFree);
    byId("sound").ariaPressed = isSecureContext && Boolean(sound);
    byId("talk").classList.toggle("listening", listening);
  }

  #doing(handsFree) {
    const { state, refusal } = this.#sound;
    if (state === "off") return [isSecureContext ? "Sound is off" : ""];
    if (this.#microphone.opening) return ["Waiting for the microphone…"];
    if (state === "blocked") return ["Sound starts once you touch the page"];
    if (state === "elsewhere") return ["Another tab has the sound"];
    if (this.#heardSince) return ["Listening…", true];
    if (state === "connecting") return [refusal ? `No sound: ${refusal}` : "Connecting the sound…"];
    if (!handsFree || this.#tooShort) {
      return [this.#tooShort ? "Keep the button down while you speak" : "Hold the microphone to talk"];
    }
    if (this.#status === "listening") return ["Listening…", true];
    if (this.#status === "speaking") return ["Speaking…"];
    return [this.#wake ? `Say “${this.#wake}”` : "Say a command"];
  }
}
