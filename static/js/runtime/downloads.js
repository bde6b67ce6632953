// Asks at once for all that the fast start needs. Pyodide would ask for each thing in its turn.

import { fetchApp } from "./app-bundle.js";
import { LIBRARY_URL, fetchBytes, fetchOk, runtimeUrl } from "./release.js";
import { findSnapshot } from "./snapshot.js";
import { compileWasm } from "./wasm.js";

async function download() {
  const [wasm, snapshot, library, app, lockFile, loader, emscripten] = await Promise.all([
    compileWasm(),
    findSnapshot(),
    fetchBytes(LIBRARY_URL),
    fetchApp(),
    fetchOk(runtimeUrl("pyodide/pyodide-lock.json")).then((response) => response.json()),
    import(runtimeUrl("pyodide/pyodide.mjs")),
    import(runtimeUrl("pyodide/pyodide.asm.mjs")),
  ]);
  return { wasm, snapshot, library, app, lockFile, loader, emscripten };
}

export const downloads = download();
downloads.catch(window.sawbonesBoot.fail);
