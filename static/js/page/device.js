// The phone's abilities: storage, files, the clipboard, the share sheet, printing and the theme.

import { command } from "./commands.js";

const root = document.documentElement;
const standalone = matchMedia("(display-mode: standalone)");

let persistent = false;
let hasAskedToPersist = false;

export function abilities() {
  return JSON.stringify({
    offline: root.dataset.offline ?? "loading",
    update_waiting: root.dataset.update === "ready",
    installed: standalone.matches || navigator.standalone === true,
    persistent,
    is_private: "private" in root.dataset,
    can_share: "share" in navigator,
    theme: root.dataset.theme ?? "auto",
    // An app on an iPhone's home screen is reported to save nothing from a download link.
    can_download: navigator.standalone !== true,
  });
}

new MutationObserver(() => command("refresh")).observe(root, {
  attributeFilter: ["data-offline", "data-update", "data-private"],
});

// No browser says that a window is private, but in one Firefox and Safari refuse a file system.
navigator.storage?.getDirectory?.().catch(() => root.toggleAttribute("data-private", true));

export const address = () => location.origin + location.pathname;
export const print = () => window.print();
export const update = () => window.sawbonesOffline.update();

export function storageWorks() {
  const key = "sawbones:probe";
  try {
    localStorage.setItem(key, "");
    localStorage.removeItem(key);
    return true;
  } catch (error) {
    // Full storage still works: it can be read, and room can be made.
    return error.name === "QuotaExceededError" && localStorage.length > 0;
  }
}

export function storageUsed() {
  return Object.entries(localStorage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
}

function notePersistence(answer) {
  answer?.then(
    (granted) => (persistent ||= granted),
    () => {},
  );
}

// It returns no promise, which Python would have to wrap at every save.
export function askToPersist() {
  if (!hasAskedToPersist) notePersistence(navigator.storage?.persist?.());
  hasAskedToPersist = true;
}

notePersistence(navigator.storage?.persisted?.());

export function setTheme(theme) {
  if (theme === "auto") delete root.dataset.theme;
  else root.dataset.theme = theme;
  try {
    localStorage.setItem("sawbones:theme", theme);
  } catch {
    // It holds for this visit only.
  }
}

function download(text, filename) {
  const link = document.createElement("a");
  const type = filename.endsWith(".json") ? "application/json" : "text/plain";
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function share(text, filename) {
  const files = filename ? [new File([text], filename, { type: "text/plain" })] : null;
  await navigator.share(files && navigator.canShare?.({ files }) ? { files } : { text });
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API, and a frame inside another site may be denied it.
    copyTheOlderWay(text);
  }
}

// Before iOS 18.4, this copies nothing unless there is a selection.
function copyTheOlderWay(text) {
  const focused = document.activeElement;
  const box = document.createElement("textarea");
  Object.assign(box, { value: text, readOnly: true, className: "visually-hidden" });
  // Nothing outside a modal dialog can be selected.
  (document.querySelector("dialog:modal") ?? document.body).append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  if (!copied) throw new Error("The browser would not copy.");
}

export async function send(way, text, filename, receipt) {
  try {
    await { download, share, copy }[way](text, filename);
    command("sent", receipt);
  } catch (error) {
    // Closing the share sheet is no failure, and no backup either.
    if (error.name !== "AbortError") command("say", `The browser refused to ${way} it.`);
  }
}
