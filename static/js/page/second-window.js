// The players' window, and how it follows the game master's tab. That tab draws the view and sends
// it, so the window is right even when storage is full, and nothing private ever travels.

import { app, tellPython } from "./commands.js";
import { morph } from "./morph.js";
import { fitToScreen } from "./players-view.js";
import { stayAwake } from "./wake-lock.js";

const root = document.documentElement;
const channel = new BroadcastChannel("sawbones:players");
const send = (type, more) => channel.postMessage({ type, ...more });

// In the game master's tab.

// A tab that is behind another window may paint only once a second.
const LONGEST_WAIT_FOR_PAINT_MS = 30;

let isWatched = false;
let lastSent = "";

/** With no window watching, a tap pays nothing. With one, it is painted first. */
export function tellThePlayersSoon() {
  if (!isWatched) return;
  const draw = () => tellPython("players");
  if (document.hidden) return queueMicrotask(draw); // A hidden tab never paints.
  // Whichever comes second finds nothing new to draw.
  requestAnimationFrame(() => setTimeout(draw));
  setTimeout(draw, LONGEST_WAIT_FOR_PAINT_MS);
}

export function tellThePlayers(html) {
  const { theme = "" } = root.dataset;
  if (!html || theme + html === lastSent) return;
  lastSent = theme + html;
  send("view", { html, theme });
}

function serveWindows() {
  channel.onmessage = ({ data }) => {
    if (data.type === "view") lastSent = ""; // Another tab has been the one to write.
    if (data.type !== "watching") return;
    isWatched = true;
    lastSent = "";
    tellPython("players");
  };
  send("who-is-watching");
}

// In the players' window.

let hasHeard = false;

function show(html) {
  const shown = document.getElementById("players");
  if (shown) morph(shown, html);
  else app.innerHTML = html;
  fitToScreen();
  stayAwake(true);
}

export function showSavedView(html) {
  if (!hasHeard) show(html);
}

function watch() {
  root.dataset.view = "players";
  document.title = "Sawbones: the players' view";
  channel.onmessage = ({ data }) => {
    if (data.type === "who-is-watching") send("watching");
    if (data.type !== "view") return;
    hasHeard = true;
    if (data.theme) root.dataset.theme = data.theme;
    else delete root.dataset.theme;
    show(data.html);
  };
  send("watching");
  // The browser may have frozen this window while it was out of sight.
  document.addEventListener("visibilitychange", () => document.hidden || send("watching"));
}

if (window.sawbonesBoot.isForPlayers) watch();
else serveWindows();
