// What the players' window and the phone's "Show the table" have in common.

const root = document.documentElement;

// As a share of the reader's usual text size, largest first.
const TEXT_SIZES = [3, 2.7, 2.4, 2.15, 1.9, 1.7, 1.5, 1.35, 1.25, 1.125];
const NARROWEST_REM = 17;
const USUAL_REM_PX = 16;

/** Use the largest text that needs no scrolling, since nobody can scroll a TV. */
export function fitToScreen() {
  const view = document.getElementById("players");
  root.style.removeProperty("--text-size");
  if (!view) return;
  const largest = innerWidth / NARROWEST_REM / USUAL_REM_PX;
  for (const size of TEXT_SIZES.filter((size) => size <= largest)) {
    root.style.setProperty("--text-size", `${100 * size}%`);
    if (view.scrollHeight <= view.clientHeight) return;
  }
}

addEventListener("resize", fitToScreen);
