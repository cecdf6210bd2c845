// On the audio thread: plays the assistant's blocks, and reports each with what the microphone heard meanwhile.

const FULL_SCALE = 32767;

class Card extends AudioWorkletProcessor {
  #size = 128 * Math.ceil(sampleRate / 4000);
  #queue = [];
  #wanted = { on: false, held: false, closed: false };
  #block = {};
  #at = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.#queue.push(new Int16Array(data));
      else this.#wanted = data;
    };
  }

  process([[input]], [[output]]) {
    if (this.#at === 0) this.#begin();
    const { playing, heard, held } = this.#block;
    if (playing && !held) { for (let i = 0; i < output.length; i++) output[i] = playing[this.#at + i] / FULL_SCALE; }
    if (heard && input) heard.set(input.map((sample) => Math.max(-1, Math.min(sample, 1)) * FULL_SCALE), this.#at);
    this.#at = (this.#at + output.length) % this.#size;
    if (this.#at === 0 && this.#block.reported) this.port.postMessage({ played: Boolean(playing), held, heard });
    return !this.#wanted.closed;
  }

  #begin() {
    const [playing, { on, held }] = [this.#queue.shift(), this.#wanted];
    // The block after the microphone's last is reported too, which tells the assistant that it is off.
    const reported = playing || on || this.#block.heard;
    this.#block = { playing, held, heard: on ? new Int16Array(this.#size) : null, reported: Boolean(reported) };
  }
}

registerProcessor("card", Card);
