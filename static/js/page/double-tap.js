// When a tap changes what is under the finger, its accidental twin mustn't land on the new thing.
// A button that stays put and still does the same, such as Undo or Pay, may be tapped in quick runs.

import { app } from "./commands.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;

let lastTap = null;
let guarded = null;

export function guardLastTap() {
  guarded = lastTap;
  lastTap = null;
}

function tapOf({ target, timeStamp, clientX, clientY }) {
  const button = target.closest("[data-do]");
  return { button, does: `${button?.dataset.do} ${button?.dataset.arg}`, timeStamp, clientX, clientY };
}

function isRepeat(tap) {
  return tap.button !== null && tap.button === guarded.button && tap.does === guarded.does;
}

function isTwin(tap) {
  return (
    guarded &&
    !isRepeat(tap) &&
    tap.timeStamp - guarded.timeStamp < WITHIN_MS &&
    Math.hypot(tap.clientX - guarded.clientX, tap.clientY - guarded.clientY) < WITHIN_PX
  );
}

app.addEventListener(
  "click",
  (event) => {
    if (event.detail === 0) return; // From a keyboard or a screen reader.
    const tap = tapOf(event);
    if (isTwin(tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      guarded = null;
      lastTap = tap;
    }
  },
  { capture: true },
);
