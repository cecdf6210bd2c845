// One WebSocket to the assistant, joined to the audio thread. /openapi.json describes its messages.

import { openSocket } from "./client.js";

const HEADER_BYTES = 10;
const [PLAYED, HELD] = [1, 2];
const SILENT_MS = 15_000;

function encoded({ played, held, heard }) {
  const message = new ArrayBuffer(HEADER_BYTES + (heard?.byteLength ?? 0));
  const header = new DataView(message);
  header.setFloat64(0, performance.now() / 1000, true);
  header.setUint16(8, (played ? PLAYED : 0) | (held ? HELD : 0), true);
  if (heard) new Int16Array(message, HEADER_BYTES).set(heard);
  return message;
}

export class Link {
  #socket;
  #card;
  #source = null;
  #watchdog;
  #end;
  /** What was heard while the socket was opening. */
  #early = [];
  ended = new Promise((end) => this.#end = end);

  constructor(context, conversation, onNews) {
    const mono = { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] };
    this.#card = new AudioWorkletNode(context, "card", mono);
    this.#card.connect(context.destination);
    this.#card.port.onmessage = ({ data }) => this.#send(encoded(data));
    this.#socket = openSocket("sound", { conversation, rate: context.sampleRate });
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#early.splice(0).forEach((message) => this.#send(message));
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => {
      this.#expectMore();
      if (typeof data === "string") onNews(JSON.parse(data));
      else this.#card.port.postMessage(data, [data]);
    };
    this.#expectMore();
  }

  /** Nothing from `stream` leaves the page unless the microphone is `on`. */
  listen(stream, { on, held }) {
    if (stream !== (this.#source?.mediaStream ?? null)) {
      this.#source?.disconnect();
      this.#source = stream && this.#card.context.createMediaStreamSource(stream);
      this.#source?.connect(this.#card);
    }
    this.#card.port.postMessage({ on: Boolean(stream && on), held: Boolean(stream && held) });
  }

  close() {
    clearTimeout(this.#watchdog);
    this.#card.port.onmessage = this.#socket.onmessage = this.#socket.onclose = null;
    this.#card.port.postMessage({ closed: true });
    this.#card.disconnect();
    this.#source?.disconnect();
    this.#socket.close();
    this.#end();
  }

  #send(message) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#early.push(message);
    else this.#socket.send(message);
  }

  /** A connection that the network has dropped looks open for minutes. */
  #expectMore() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.close(), SILENT_MS);
  }
}
