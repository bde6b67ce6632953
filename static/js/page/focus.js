// Focus follows the top sheet or page, and whatever lies under a sheet is inert.
//
// That restyles the whole table and shows nothing. So after a tap it waits until the result is on
// screen, or until the next input if that comes first.

const UNDER_A_SHEET = ["head", "main", "result", "dock"];
const TO_REACH_THE_SCREEN_MS = 50;
const byId = (id) => document.getElementById(id);

let last = { page: 0, sheet: 0 };
let due = null;
let isAfterTap = false;
const openers = { page: null, sheet: null };

function focusTitle(layer) {
  // The user may have reached a field in it already.
  if (byId(layer).contains(document.activeElement)) return;
  byId(`${layer}-title`)?.focus({ preventScroll: true });
}

function moveFocus(frame, focused) {
  // A button on a sheet goes with its sheet, so a page that it opens returns to the sheet's opener.
  if (frame.page && !last.page) openers.page = last.sheet ? openers.sheet : focused;
  if (frame.sheet && !last.sheet) openers.sheet = focused;
  if (frame.sheet) {
    if (frame.sheet !== last.sheet) focusTitle("sheet");
  } else if (frame.page && frame.page !== last.page) {
    focusTitle("page");
  } else if (last.sheet || frame.page !== last.page) {
    const opener = openers[frame.page === last.page ? "sheet" : "page"];
    if (opener?.isConnected) opener.focus({ preventScroll: true });
    else focusTitle("page");
  }
}

function catchUp() {
  if (!due) return;
  const { frame, focused } = due;
  due = null;
  for (const id of UNDER_A_SHEET) byId(id).toggleAttribute("inert", frame.sheet > 0);
  moveFocus(frame, focused);
  last = frame;
}

/** Runs `repaint`, which may remove what has the focus, and then follows the frame. */
export function withFocusFollowing(frame, repaint) {
  catchUp();
  const focused = document.activeElement;
  repaint();
  due = { frame, focused };
  if (isAfterTap) requestAnimationFrame(() => setTimeout(catchUp, TO_REACH_THE_SCREEN_MS));
  else catchUp();
  isAfterTap = false;
}

function onInput({ type }) {
  catchUp();
  isAfterTap = type === "pointerdown";
}

addEventListener("keydown", onInput, { capture: true });
addEventListener("pointerdown", onInput, { capture: true });
