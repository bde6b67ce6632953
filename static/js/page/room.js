// Whether there is room for a sheet or the log beside the table. wide.css has the same width.

import { command } from "./commands.js";

export const room = matchMedia("(min-width: 760px)");

/** Python draws the log beside the table only where it shows, so that a phone pays nothing. */
export function reportRoom() {
  command("refresh", room.matches ? "wide" : "narrow");
}

room.addEventListener("change", reportRoom);
