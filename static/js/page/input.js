// Turns taps, typing and files into commands: [name, argument, the form's data].

import { app, command, tellPython } from "./commands.js";

const LARGEST_FILE = 50_000_000;

export function dataOf(form) {
  const data = {};
  for (const [name, value] of form ? new FormData(form) : []) (data[name] ??= []).push(value);
  return data;
}

function commandFor(event) {
  const { target } = event;
  switch (event.type) {
    case "click": {
      const control = target.closest("[data-do]");
      if (!control || control.getAttribute("aria-disabled") === "true") return null;
      // The repaint may turn this very element into a submit button, which the click would press.
      event.preventDefault();
      return [control.dataset.do, control.dataset.arg ?? "", dataOf(control.closest("form"))];
    }
    case "submit":
      event.preventDefault();
      return [target.dataset.submit, event.submitter?.value ?? "", dataOf(target)];
    case "input":
      if (target.dataset.change) return [target.dataset.change, target.value];
      return target.form?.dataset.submit === "submit" ? ["change", "", dataOf(target.form)] : null;
    default:
      return event.detail;
  }
}

export function readCommand(event) {
  const found = commandFor(event);
  return found ? JSON.stringify(found) : "";
}

app.addEventListener("change", async ({ target }) => {
  const [file] = target.files ?? [];
  if (!file) return;
  try {
    // Python refuses an outsize file by its size alone, so don't read one.
    const content = file.size > LARGEST_FILE ? [] : await file.arrayBuffer();
    tellPython("file", { size: file.size, bytes: new Uint8Array(content) });
  } catch {
    command("say", "That file could not be read. Nothing was imported.");
  }
  target.value = ""; // So that the same file can be picked again.
});

// Another tab may have taken over.
addEventListener("storage", ({ key }) => key === "sawbones:pen" && command("refresh"));
