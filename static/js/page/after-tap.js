// Opening or closing a modal dialog restyles the whole table, and adding to the history keeps the
// browser busy, yet neither shows anything new. So after a tap such work waits until the result is
// on screen, or until the next input if that comes first.

const TO_REACH_THE_SCREEN_MS = 50;

let due = null;
let isAfterTap = false;

export function catchUp() {
  const work = due;
  due = null;
  work?.();
}

export function onceOnScreen(work) {
  due = work;
  if (isAfterTap) requestAnimationFrame(() => setTimeout(catchUp, TO_REACH_THE_SCREEN_MS));
  else catchUp();
  isAfterTap = false;
}

function onInput({ type }) {
  catchUp();
  isAfterTap = type === "pointerdown";
}

addEventListener("keydown", onInput, { capture: true });
addEventListener("pointerdown", onInput, { capture: true });
