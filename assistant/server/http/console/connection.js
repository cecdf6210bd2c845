// Keeps the page up to date, and says truthfully whether it is.
//
// The page polls. A browser opens only six connections to one host, so a stream for each tab would leave a sixth
// tab unable to send. Each poll also proves that the assistant answers and that the token still holds.

import { explain, hasToken, keepToken } from "./client.js";
import { byId, fill } from "./elements.js";

const POLL_MS = 500;
const RESTING_POLL_MS = 3000;
let wake = () => {};

function showStatus(state, text, reason) {
  if (byId("status").textContent !== text) fill(byId("status"), text).dataset.state = state;
  if (byId("outage").textContent !== reason) fill(byId("outage"), reason);
}

function signIn() {
  const dialog = byId("sign-in");
  fill(byId("sign-in-reason"), hasToken() ? "That token is wrong." : "It is kept until this tab is closed.");
  byId("token").value = "";
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

/** Calls `refresh` for as long as the page is open. */
export async function stayConnected(refresh) {
  byId("sign-in").addEventListener("submit", () => keepToken(byId("token").value));
  document.addEventListener("visibilitychange", () => wake());
  for (;;) {
    try {
      await refresh();
      showStatus("online", "Live", "");
    } catch (error) {
      showStatus("offline", error.name === "TimeoutError" ? "Not answering" : "Not connected", explain(error));
      if (error.status === 401) {
        await signIn();
        continue;
      }
    }
    await new Promise((waited) => {
      wake = waited;
      setTimeout(waited, document.hidden ? RESTING_POLL_MS : POLL_MS);
    });
  }
}
