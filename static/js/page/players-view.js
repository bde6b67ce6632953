// What the players' window and the phone's "Show the table" have in common.

const root = document.documentElement;

// As a share of the reader's usual text size, largest first.
const TEXT_SIZES = [3, 2.7, 2.4, 2.15, 1.9, 1.7, 1.5, 1.35, 1.25, 1.125];
const NARROWEST_REM = 17;
const USUAL_REM_PX = 16;

let step = 0; // in TEXT_SIZES

function fitsAt(view, size) {
  root.style.setProperty("--text-size", `${100 * size}%`);
  const isWideEnough = innerWidth >= size * NARROWEST_REM * USUAL_REM_PX;
  return isWideEnough && view.scrollHeight <= view.clientHeight;
}

/** Use the largest text that needs no scrolling, since nobody can scroll a TV.
    Each try lays out the whole page, so the search starts from the size in use. */
export function fitToScreen() {
  const view = document.getElementById("players");
  if (!view) return root.style.removeProperty("--text-size");
  while (step > 0 && fitsAt(view, TEXT_SIZES[step - 1])) step--;
  while (!fitsAt(view, TEXT_SIZES[step]) && step < TEXT_SIZES.length - 1) step++;
}

addEventListener("resize", fitToScreen);
document.fonts.addEventListener("loadingdone", fitToScreen);
