// The keyboard, for a laptop or a tablet. ui/pages/keys.py lists the keys for the user.

import { ARROWS, neighbour } from "./arrows.js";
import { app, command } from "./commands.js";
import { isModal, openSheet } from "./dialog.js";
import { answersOn, enterDigit } from "./digits.js";

const ROW = "#table [data-character]";
const TAKES_TEXT = "input:not([type]), [type=search], textarea, select";

let lastRow = null;
let clicked = null;

// A button that was clicked keeps the focus, but whoever then presses Enter means the current row.
app.addEventListener("pointerdown", ({ target }) => {
  clicked = target.closest(":is(#head, #result, #dock) button") ?? clicked;
});

app.addEventListener("keyup", ({ key }) => {
  if (key === "Tab") clicked = null;
});

app.addEventListener("focusin", ({ target }) => {
  if (target.matches(ROW)) lastRow = target;
});

const currentRow = () => (lastRow?.isConnected ? lastRow : document.querySelector(ROW));
const isTableInView = () => currentRow() && getComputedStyle(currentRow()).visibility === "visible";

function arrowLeadsTo({ key, target }) {
  const sheet = openSheet();
  if (target.matches(ROW)) {
    return neighbour(target, [...document.querySelectorAll(ROW)], ARROWS[key]) ?? target;
  }
  // These have their own use for arrows: to choose, or to scroll.
  if (target.closest("input, .sheet-body, #page, #recent")) return null;
  if (!sheet) return isTableInView() ? currentRow() : null;
  const answers = answersOn(sheet);
  return answers.includes(target) ? neighbour(target, answers, ARROWS[key]) : answers[0];
}

function onArrow(event) {
  const next = arrowLeadsTo(event);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function onEnter(event) {
  const { target } = event;
  if (event.repeat) {
    event.preventDefault(); // A held key mustn't answer the next question.
  } else if (target.matches("form [type=search]")) {
    event.preventDefault();
    target.blur();
  } else if (target.matches("form input")) {
    // The browser would press the form's first button, which in a grid is the number 1.
    event.preventDefault();
    target.form.requestSubmit();
  } else if ([document.body, clicked].includes(target) && !openSheet() && isTableInView()) {
    event.preventDefault();
    currentRow().focus();
    currentRow().click();
  }
}

function shortcutFor(event) {
  const key = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey) return key === "Z" ? (event.shiftKey ? "R" : "U") : null;
  return /^[A-Z]$/.test(key) && !event.altKey ? key : null;
}

function onShortcut(event) {
  const control = document.querySelector(`[aria-keyshortcuts="${shortcutFor(event)}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!key || event.isComposing) return;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  const sheet = openSheet();
  if (key === "Escape") {
    if (isModal()) return; // The browser cancels a modal dialog itself.
    event.preventDefault();
    command("back");
  } else if (key === "Enter") {
    onEnter(event);
  } else if (target.matches(TAKES_TEXT)) {
    return;
  } else if (key === "?") {
    command("go", "keys");
  } else if (key in ARROWS && isPlain) {
    onArrow(event);
  } else if (!sheet) {
    onShortcut(event);
  } else if (/^\d$/.test(key) && isPlain) {
    enterDigit(sheet, event);
  }
});
