// Stores the table's HTML, for boot.js to paint at the next start while Python loads.

const KEY = "sawbones:last-table";
const QUIET_FOR_MS = 400;
const QUIET_UNDER_A_SHEET_MS = 3_000; // Another tap is about to come.
const LAYERS = ["notices", "page", "sheet"];

let timer = null;
let isOutOfDate = false;

function tableAlone(shell) {
  const copy = shell.cloneNode(true);
  copy.dataset.layout = "table";
  for (const layer of LAYERS) copy.querySelector(`#${layer}`).remove();
  copy.querySelector("#dialog").remove(); // Last, since some of those may be inside it.
  return copy.outerHTML;
}

function keepTable() {
  if (timer === null) return;
  clearTimeout(timer);
  timer = null;
  isOutOfDate = false;
  const shell = document.getElementById("shell");
  try {
    // Removed first: no table is better than an old one, if the new one doesn't fit.
    localStorage.removeItem(KEY);
    if (shell.dataset.game) localStorage.setItem(KEY, tableAlone(shell));
  } catch {
    // Storage is full or blocked, which Python reports.
  }
}

// Put off until a pause, so that it never slows a tap.
export function keepTableSoon({ parts, keep: isSaved, sheet }) {
  if (window.sawbonesBoot.isForPlayers) return; // That window shows another table.
  isOutOfDate ||= Object.keys(parts).some((id) => !LAYERS.includes(id));
  clearTimeout(timer);
  const pause = sheet ? QUIET_UNDER_A_SHEET_MS : QUIET_FOR_MS;
  timer = isSaved && isOutOfDate ? setTimeout(keepTable, pause) : null;
}

addEventListener("pagehide", keepTable);
document.addEventListener("visibilitychange", keepTable);
