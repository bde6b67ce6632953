// Loads PyScript, which runs py/main.py once it has been handed Python.

import "../page.js"; // main.py calls it.
import { runtimeUrl } from "./release.js";

/** Returns PyScript's hooks. Any failure to get main.py running goes to `onFailure`. */
export async function loadPyScript(onFailure) {
  // PyScript reports its own failures only as rejections that nobody handles.
  addEventListener("unhandledrejection", (event) => {
    if (document.documentElement.dataset.python === "ready") return;
    event.preventDefault();
    onFailure(event.reason);
  });

  // It hands an exception in main.py only to its stderr.
  function reportErrors({ io }) {
    const { stderr } = io;
    io.stderr = (problem) => {
      stderr(problem);
      if (problem instanceof Error) onFailure(problem);
    };
  }

  const { hooks } = await import(runtimeUrl("pyscript/core.js"));
  hooks.main.onReady.add(reportErrors);
  return hooks;
}
