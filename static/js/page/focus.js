// What the browser doesn't do for a dialog: focus follows pages, and one sheet after another.

const byId = (id) => document.getElementById(id);

let last = { page: 0, sheet: 0 };
const openers = { page: null, sheet: null };

function focusTitle(layer) {
  // The user may have reached a field in it already.
  if (byId(layer).contains(document.activeElement)) return;
  byId(`${layer}-title`)?.focus({ preventScroll: true });
}

function returnTo(opener) {
  if (opener?.isConnected) opener.focus({ preventScroll: true });
  else focusTitle("page");
}

// Focus leaves an unseen caret on a title. In a modal dialog, Chromium then searches the whole
// table for the caret's place, at every frame.
function dropCaret() {
  if (document.activeElement.id === "sheet-title") getSelection().removeAllRanges();
}

/** `focused` had the focus before the frame was painted, which may have removed it. */
export function moveFocus(frame, focused) {
  const wasOnSheet = focused.closest(".sheet") !== null;
  const isNewPage = frame.page !== last.page;
  // A button on a sheet goes with its sheet, so a page that it opens returns to the sheet's opener.
  if (frame.page && !last.page) openers.page = wasOnSheet ? openers.sheet : focused;
  if (frame.sheet) {
    if (frame.sheet !== last.sheet) {
      if (!wasOnSheet) openers.sheet = focused;
      focusTitle("sheet");
      dropCaret();
    }
  } else if (isNewPage) {
    if (frame.page) focusTitle("page");
    else returnTo(openers.page);
  } else if (last.sheet && document.activeElement === document.body) {
    returnTo(openers.sheet); // Only a modal dialog gives the focus back once it has been emptied.
  }
  last = frame;
}
