// While the phone is turned to the players, it stays so through a reload or a restart.

import { app, command } from "./commands.js";
import { fitToScreen } from "./players-view.js";

const KEY = "sawbones:showing-table";
const byId = (id) => document.getElementById(id);

// The first outlasts the tab, and the second has room even when the first is full.
function inEachStorage(use) {
  return ["localStorage", "sessionStorage"].map((name) => {
    try {
      return use(window[name]);
    } catch {
      return null; // It is full or blocked.
    }
  });
}

export const wasLeftShowing = () => inEachStorage((storage) => storage.getItem(KEY)).some(Boolean);

export function noteShowing(isShowing) {
  inEachStorage((storage) => (isShowing ? storage.setItem(KEY, "1") : storage.removeItem(KEY)));
  if (isShowing) byId("announce").textContent = ""; // It holds the game master's last result.
  fitToScreen();
}

export function keepFocusInView() {
  if (app.contains(document.activeElement)) return;
  (byId("way-out-steps") ?? byId("players-title")).focus({ preventScroll: true });
}

// Back may reach an earlier visit that the browser has kept, with the game master's table on it.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && wasLeftShowing()) command("go", "players");
});
