// A button that is held down, by a mouse, a finger or a key.

/** `shortcut` is a key that holds it from anywhere on the page. `changed` is told whether it is down. */
export function watchHolding(button, shortcut, changed) {
  let down = false;
  const set = (now) => now !== down && changed(down = now);
  const onKey = (event) => {
    if (event.key !== shortcut && !(event.target === button && [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (!event.repeat) set(event.type === "keydown");
  };
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    set(true);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) button.addEventListener(type, () => set(false));
  for (const type of ["keydown", "keyup"]) addEventListener(type, onKey);
  // The window that asks for permission takes the focus, and with it the release.
  addEventListener("blur", () => set(false));
  // A screen reader cannot hold, so its click begins and its next one ends.
  button.addEventListener("click", (event) => event.detail === 0 && set(!down));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
