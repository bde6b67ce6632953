// The Back button closes the top sheet or page.
//
// Chrome skips a history entry that was pushed with no new tap, as in answer to Back itself. So
// each sheet or page gets an entry of its own, at the tap that opens it.

import { command } from "./commands.js";

const depthOfEntry = () => history.state?.depth ?? 0;

let layers = 0;
let depth = depthOfEntry();

export function catchBackFor(openLayers) {
  layers = openLayers;
  while (depth < layers) history.pushState({ depth: ++depth }, "");
}

addEventListener("popstate", () => {
  // A link to a new fragment has added an entry.
  if (location.hash && !history.state) history.replaceState({ depth: depth + 1 }, "");
  const wentBack = depthOfEntry() < depth;
  depth = depthOfEntry();
  if (!wentBack) return;
  // An entry is left in place when its sheet closes by a tap, since removing it would race with
  // the next tap. With nothing open, Back passes over all such entries and leaves.
  if (layers) command("back");
  else history.back();
});
