// Input made before Python is ready. The latest tap on a control is kept, and is made again on the
// same control once Python has drawn the screen. If that control has gone, the tap is refused.

"use strict";

window.sawbonesEarlyTaps = ({ mayKeep, onKept, onRefused }) => {
  // Someone who taps again just as the kept tap opens a sheet doesn't mean to press what is on it.
  const IMPATIENCE_MS = 350;

  const controls = () => [...document.querySelectorAll("#app [data-do]")];
  // The clock that stamps real taps.
  const now = () => new Event("now").timeStamp;

  let readySince = Infinity;
  let ignoredUntil = -Infinity;
  let kept = null;
  let layout = [];

  // What a control does, which stays the same from one drawing of the screen to the next.
  const meaningOf = ({ dataset }) => JSON.stringify([dataset.do, dataset.arg, dataset.character]);
  const controlFor = (meaning) => controls().find((control) => meaningOf(control) === meaning);

  function isUsable(control) {
    const dialog = document.querySelector("dialog:modal");
    const isCovered = dialog && !dialog.contains(control);
    return !isCovered && control.getAttribute("aria-disabled") !== "true";
  }

  // Starting Python blocks the page, so a tap made meanwhile arrives after Python has drawn its
  // own screen, perhaps on another control. This remembers what was where when the tap was made.
  function noteLayout() {
    layout = controls().map((control) => ({
      meaning: meaningOf(control),
      // A control that has scrolled out of its pane can't have been tapped.
      boxes: [control, control.closest("#table, #page") ?? control].map((element) =>
        element.getBoundingClientRect(),
      ),
    }));
  }

  function meaningOfTap({ target, clientX: x, clientY: y }) {
    if (readySince === Infinity) {
      const control = target.closest("#app [data-do]");
      return control && meaningOf(control);
    }
    const holdsTap = (box) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;
    return layout.findLast(({ boxes }) => boxes.every(holdsTap))?.meaning;
  }

  function keep(meaning) {
    kept = meaning;
    document.querySelector(".tap-kept")?.classList.remove("tap-kept");
    if (readySince < Infinity) {
      carryOutSoon();
    } else {
      controlFor(meaning)?.classList.add("tap-kept");
      onKept();
    }
  }

  // After the next frame, by when any later tap that was held up has arrived and taken its place.
  function carryOutSoon() {
    requestAnimationFrame(() => setTimeout(carryOut));
  }

  function carryOut() {
    if (!kept) return;
    const control = controlFor(kept);
    kept = null;
    if (!control || !isUsable(control)) return onRefused();
    control.click();
    ignoredUntil = now() + IMPATIENCE_MS;
  }

  function holdBack(event) {
    const isEarly = event.timeStamp < readySince;
    if (event.target.closest?.("#boot")) return;
    if (!isEarly && event.timeStamp >= ignoredUntil) {
      kept = null; // The game master has moved on.
      return;
    }
    event.stopImmediatePropagation();
    // The rest keep their default, so that the table still scrolls.
    if (!["click", "submit", "beforeinput"].includes(event.type)) return;
    event.preventDefault();
    if (!isEarly) return;
    const meaning = event.type === "click" && mayKeep() && meaningOfTap(event);
    if (meaning) keep(meaning);
    else if (!kept) onRefused();
  }

  for (const type of ["pointerdown", "pointerup", "click", "keydown", "beforeinput", "submit"]) {
    addEventListener(type, holdBack, { capture: true });
  }
  // PyScript sends this just before it runs main.py.
  addEventListener("py:ready", noteLayout);
  // The table scrolls even while the page is blocked, and then nothing is where it was noted.
  for (const type of ["pointercancel", "wheel"]) {
    addEventListener(type, () => (layout = []), { passive: true });
  }

  return {
    keep,
    kept: () => kept,
    letThrough() {
      readySince = now();
      if (kept) carryOutSoon();
    },
    holdBackAgain() {
      readySince = Infinity;
      kept = null;
    },
  };
};
