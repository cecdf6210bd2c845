// The microphone, and the screen's wake lock that lets a phone go on listening.

// The assistant cancels the echo itself, because a browser's canceller also mutes whoever interrupts. And it tells
// voices apart by their loudness, which the other two would even out.
const WANTED = { audio: { echoCancellation: false, autoGainControl: false, noiseSuppression: false } };
const REASONS = {
  NotAllowedError: "The microphone is blocked. Allow it in this site's settings, beside the address, and try again.",
  NotFoundError: "This device has no microphone.",
  NotReadableError: "The microphone cannot be opened. Another program may be using it.",
};

export class Microphone {
  stream = null;
  opening = false;
  #wanted = false;
  #changed;
  #failed;

  constructor(changed, failed) {
    [this.#changed, this.#failed] = [changed, failed];
  }

  want(wanted) {
    this.#wanted = wanted;
    if (!wanted) this.#close();
    else if (!this.stream && !this.opening) this.#open();
  }

  async #open() {
    this.opening = true;
    const opened = await navigator.mediaDevices.getUserMedia(WANTED).catch((error) => error);
    this.opening = false;
    if (!(opened instanceof MediaStream)) {
      return this.#failed(REASONS[opened.name] ?? `The microphone cannot be opened: ${opened.message}`);
    }
    this.stream = opened;
    opened.getTracks()[0].onended = () => {
      this.#close();
      this.#changed();
    };
    if (!this.#wanted) this.#close();
    this.#changed();
  }

  #close() {
    this.stream?.getTracks().forEach((track) => track.stop());
    this.stream = null;
  }
}

let lock = null;

/** The browser drops the lock whenever the page is hidden, and refuses it on a low battery. */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}
