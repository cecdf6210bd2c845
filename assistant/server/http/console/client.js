// The HTTP API, as the console uses it. The token goes in a header, never in an address or a cookie.

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const hasToken = () => sessionStorage.getItem("token") !== null;
export const keepToken = (token) => sessionStorage.setItem("token", token.trim());

async function request(path, options) {
  const token = hasToken() && { Authorization: `Bearer ${sessionStorage.getItem("token")}` };
  const response = await fetch(`api/${path}`, { ...options, headers: { ...options.headers, ...token } });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
  return response.json();
}

export const get = (path, query, ms) =>
  request(`${path}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(ms) });

/** It has no time limit: a server that is only slow would still act on a request that the page had given up. */
export const post = (path, body) =>
  request(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });

export function openSocket(path, query) {
  const address = new URL(`api/${path}?${new URLSearchParams(query)}`, location.href.replace(/^http/, "ws"));
  const hex = [...sessionStorage.getItem("token") ?? ""].map((sign) => sign.charCodeAt(0).toString(16)).join("");
  return new WebSocket(address, hex ? [path, `bearer.${hex}`] : [path]);
}

export function explain(error) {
  if (error instanceof Refusal) return `The assistant refused: ${error.message}.`;
  return error.name === "TimeoutError" ? "The assistant is not answering." : "The assistant cannot be reached.";
}
