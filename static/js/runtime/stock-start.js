// The slow, sure start, which takes over if the fast one fails. It uses only what Pyodide and
// PyScript document. If this module throws, boot.js shows the failure.

import { fetchApp, openApp } from "./app-bundle.js";
import { handOver } from "./interpreter.js";
import { loadPyScript } from "./pyscript.js";
import { LIBRARY_URL, runtimeUrl } from "./release.js";

const { fail, progress } = window.sawbonesBoot;

async function startPyodide() {
  const { loadPyodide } = await import(runtimeUrl("pyodide/pyodide.mjs"));
  return loadPyodide({ indexURL: runtimeUrl("pyodide/"), stdLibURL: LIBRARY_URL });
}

addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));

const [pyodide, app] = await Promise.all([startPyodide(), fetchApp(), loadPyScript(fail)]);
progress(0.9);
openApp(pyodide, app);
handOver(pyodide);
