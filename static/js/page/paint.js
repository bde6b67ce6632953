// Paints a frame from Python, keeping focus and scroll wherever the same thing is still showing.

import { catchUp, onceOnScreen } from "./after-tap.js";
import { catchBackFor } from "./back-button.js";
import { app, tellPython } from "./commands.js";
import { isModal, markSheetsRow, matchDialogToSheet, placeNotices } from "./dialog.js";
import { guardLastTap } from "./double-tap.js";
import { moveFocus } from "./focus.js";
import { keepTableSoon } from "./last-table.js";
import { keepCard } from "./links.js";
import { morph } from "./morph.js";
import { fitToScreen } from "./players-view.js";
import { reportRoom, room } from "./room.js";
import { tellThePlayersSoon } from "./second-window.js";
import { keepFocusInView, noteShowing } from "./show-the-table.js";
import { showWhoseTurn } from "./turn.js";
import { stayAwake } from "./wake-lock.js";

const LAYERS = ["page", "sheet"];
const byId = (id) => document.getElementById(id);

let last = { page: 0, sheet: 0, turn: 0 };
let idleWorkIsDue = false;

function replace(id, html, frame) {
  if (id === "shell") {
    const scrolled = byId("table")?.scrollTop ?? 0;
    app.innerHTML = html;
    if (scrolled) byId("table")?.scrollTo(0, scrolled);
  } else if (LAYERS.includes(id) && frame[id] !== last[id]) {
    byId(id).outerHTML = html; // A new page or sheet starts from its top.
  } else {
    morph(byId(id), html);
  }
}

function announce(text) {
  const region = byId(isModal() ? "dialog-announce" : "announce");
  // A screen reader skips a repeat, so the same result twice must differ by a space.
  region.textContent = text === region.textContent ? `${text}\u00a0` : text;
}

// What was said of one sheet mustn't be found in the next.
function hush() {
  for (const id of ["dialog-announce", "announce"]) byId(id).replaceChildren();
}

// Styles could ask this with :has(), but the browser would then restyle the table at every tap.
function notePage(shell) {
  const body = document.querySelector("#page > [data-page]");
  const name = body?.dataset.page ?? "";
  if (shell.dataset.shows !== name) shell.dataset.shows = name;
  shell.toggleAttribute("data-apart", body?.matches(".apart") ?? false);
}

function repaint(frame) {
  // Taking the focus away lays the page out, which costs least before anything else has changed.
  const { sheet, ...others } = frame.parts;
  if (sheet) replace("sheet", sheet, frame);
  for (const [id, html] of Object.entries(others)) replace(id, html, frame);
  const { dataset } = byId("shell");
  for (const name of ["game", "mood", "layout"]) {
    if (dataset[name] !== frame[name]) dataset[name] = frame[name];
  }
  notePage(byId("shell"));
}

function settleForThePlayers(frame) {
  catchBackFor(frame.layers);
  if ("players" in frame.parts) fitToScreen();
  keepFocusInView();
}

function settleForTheGameMaster(frame, focused) {
  if (frame.sheet !== last.sheet) hush();
  placeNotices();
  markSheetsRow();
  showWhoseTurn();
  onceOnScreen(() => {
    catchBackFor(frame.layers);
    matchDialogToSheet();
    moveFocus(frame, focused);
    if (frame.announcement) announce(frame.announcement);
  });
  if (frame.announcement) {
    byId("sheet").querySelector(".error")?.scrollIntoView({ block: "nearest" });
  }
}

export function paint(json) {
  const frame = JSON.parse(json);
  catchUp();
  const focused = document.activeElement;
  repaint(frame);
  if (frame.for_players !== last.for_players) noteShowing(frame.for_players);
  if (frame.for_players) settleForThePlayers(frame);
  else settleForTheGameMaster(frame, focused);
  if (frame.turn !== last.turn) {
    guardLastTap();
    if (frame.has_room !== room.matches) queueMicrotask(reportRoom);
  }
  keepCard();
  stayAwake(frame.game !== "" || frame.for_players);
  keepTableSoon(frame);
  tellThePlayersSoon();
  last = frame;
}

// Long odds are worked out in slices, which let the form be painted first.
export function idleWorkSoon(afterPaint) {
  if (idleWorkIsDue) return;
  idleWorkIsDue = true;
  // Unlike a chain of timeouts, messages aren't slowed to one in 4 ms.
  const queue = () => idleChannel.port2.postMessage(null);
  if (afterPaint && !document.hidden) requestAnimationFrame(queue);
  else queue();
}

const idleChannel = new MessageChannel();
idleChannel.port1.onmessage = () => {
  idleWorkIsDue = false;
  tellPython("idle");
};
