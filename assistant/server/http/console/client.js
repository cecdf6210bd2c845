// The HTTP API, as the console uses it. The token goes in a header, never in an address or a cookie.

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const hasToken = () => sessionStorage.getItem("token") !== null;
export const keepToken = (token) => sessionStorage.setItem("token", token.trim());

async function request(path, body) {
  const headers = hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem("token")}` } : {};
  const sending = body && {
    method: "POST",
    body: JSON.stringify(body),
    headers: { ...headers, "Content-Type": "application/json" },
  };
  const response = await fetch(`api/${path}`, sending ?? { headers });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
  return response;
}

export const call = async (path, body) => (await request(path, body)).json();

/** Follow the turn records until the connection ends. EventSource cannot send the token. */
export async function followTurns(opened, arrived) {
  const reader = (await request("turns")).body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    await opened();
    let rest = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop();
      for (const line of lines) if (line.startsWith("data: ")) arrived(JSON.parse(line.slice(6)));
    }
  } finally {
    await reader.cancel();
  }
}
