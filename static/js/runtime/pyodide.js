// Starts Pyodide with the app imported: from this device's snapshot, or else from scratch.

import { openApp } from "./app-bundle.js";
import { LIBRARY_URL, runtimeUrl } from "./release.js";
import { dropSnapshot, takeSnapshot } from "./snapshot.js";
import { WASM_URL, supplyWasm } from "./wasm.js";

const { comingGame, fail, progress } = window.sawbonesBoot;

// Pyodide takes these files only as addresses to fetch, and we have them already.
async function withFilesSupplied(files, task) {
  const { fetch } = window;
  window.fetch = async (url, options) =>
    files.has(String(url)) ? new Response(files.get(String(url))) : fetch(url, options);
  try {
    return await task();
  } finally {
    window.fetch = fetch;
  }
}

async function load({ wasm, library, lockFile, loader, emscripten }, snapshot) {
  async function createPyodideModule(settings) {
    const module = await emscripten.default(settings);
    snapshot?.restoreHeap(module);
    return module;
  }
  const options = {
    indexURL: runtimeUrl("pyodide/"),
    stdLibURL: LIBRARY_URL,
    lockFileContents: lockFile,
    createPyodideModule,
    _loadSnapshot: snapshot?.head,
  };
  const files = new Map([
    [LIBRARY_URL, library],
    [WASM_URL, null],
  ]);
  const [, pyodide] = await withFilesSupplied(files, () =>
    Promise.all([supplyWasm(wasm), loader.loadPyodide(options)]),
  );
  delete pyodide._api.config._loadSnapshot; // Or its megabytes would stay as long as the page.
  return pyodide;
}

// A snapshot holds the games that have been played on this device, and no other.
function addGameAndKeepSnapshot(pyodide, gamesHeld) {
  const game = comingGame();
  pyodide.pyimport("warm_up").warm_up(game);
  takeSnapshot(pyodide, [...gamesHeld, game]).catch((error) =>
    console.warn("No snapshot was kept:", error),
  );
}

async function startFromScratch(downloads) {
  const pyodide = await load(downloads);
  progress(0.9);
  openApp(pyodide, downloads.app);
  addGameAndKeepSnapshot(pyodide, [""]);
  return pyodide;
}

async function startFromSnapshot(downloads, snapshot) {
  const pyodide = await load(downloads, snapshot);
  pyodide.pyimport("warm_up").wake_up();
  if (!snapshot.games.includes(comingGame())) addGameAndKeepSnapshot(pyodide, snapshot.games);
  // If the snapshot is to blame for a failure, a reload must not meet it again.
  addEventListener("sawbones:failed", dropSnapshot);
  return pyodide;
}

export async function startPyodide(downloads) {
  const { snapshot } = downloads;
  delete downloads.snapshot; // So that its memory is freed once it has been restored.
  const fromScratch = () => startFromScratch(downloads);
  const pyodide = await (snapshot
    ? startFromSnapshot(downloads, snapshot).catch(fromScratch)
    : fromScratch());
  pyodide._api.on_fatal = fail;
  return pyodide;
}
