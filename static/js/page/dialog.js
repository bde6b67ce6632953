// Opens and closes the <dialog> that holds the sheet: modal on a phone, and non-modal where there
// is room. While it is modal, the browser keeps the focus in it and handles Escape.

import { app, command } from "./commands.js";
import { room } from "./room.js";

const byId = (id) => document.getElementById(id);
const isDialog = (element) => element.id === "dialog";

export const openSheet = () => document.querySelector("#sheet > .sheet");
export const isModal = () => byId("dialog")?.matches(":modal") ?? false;

function wantsModal() {
  const sheet = openSheet();
  return sheet !== null && (!room.matches || sheet.matches(".blocking"));
}

/** All that lies outside a modal dialog is out of reach, so the notices go in with the sheet. */
export function placeNotices() {
  const home = byId(wantsModal() ? "dialog" : "shell");
  if (byId("notices").parentElement !== home) home.prepend(byId("notices"));
}

export function markSheetsRow() {
  document.querySelector("#table [aria-current]")?.removeAttribute("aria-current");
  if (room.matches) byId(`row-${openSheet()?.dataset.who}`)?.setAttribute("aria-current", "true");
}

export function matchDialogToSheet() {
  const dialog = byId("dialog");
  if (!dialog) return; // Python has yet to paint.
  const focused = document.activeElement;
  if (dialog.open && (!openSheet() || isModal() !== wantsModal())) dialog.close();
  if (dialog.open || !openSheet()) return;
  if (wantsModal()) dialog.showModal();
  else dialog.show();
  // The user may have reached a field in it already.
  if (dialog.contains(focused)) focused.focus({ preventScroll: true });
}

room.addEventListener("change", () => {
  if (!openSheet()) return;
  placeNotices();
  markSheetsRow();
  matchDialogToSheet();
});

// Escape, or Android's Back. Python decides what closes.
function onCancel(event) {
  if (!isDialog(event.target)) return;
  event.preventDefault();
  command("back");
}

// A browser may close a dialog without asking, as at a second Escape.
function onClose({ target }) {
  if (isDialog(target) && !target.open) matchDialogToSheet();
}

// Neither event bubbles.
app.addEventListener("cancel", onCancel, { capture: true });
app.addEventListener("close", onClose, { capture: true });

// On a phone, the dialog itself is the dimmed space around the sheet.
app.addEventListener("click", ({ target }) => {
  // A stray tap beside a question mustn't throw its dice away.
  const isQuestion = openSheet()?.dataset.sheet === "question";
  if (isDialog(target) && wantsModal() && !isQuestion && !pressedOnSheet) command("back");
});

// Dragging a selection off the sheet ends in a click on the dialog too.
let pressedOnSheet = false;
app.addEventListener("pointerdown", ({ target }) => {
  pressedOnSheet = target.closest(".sheet") !== null;
});
