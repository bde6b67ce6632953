// When a tap changes what is under the finger, its accidental twin mustn't land on the new thing.
// Only Undo and Redo may be tapped in quick runs: a twin would pay twice, or skip someone's turn.

import { app } from "./commands.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const REPEATABLE = ["undo", "redo"];

let lastTap = null;
let guarded = null;

export function guardLastTap() {
  guarded = lastTap;
  lastTap = null;
}

function tapOf({ target, timeStamp, clientX, clientY }) {
  return { does: target.closest("[data-do]")?.dataset.do, timeStamp, clientX, clientY };
}

const isRepeat = (tap) => tap.does === guarded.does && REPEATABLE.includes(tap.does);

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
