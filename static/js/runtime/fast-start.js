// The usual start. It is several times as quick as the stock one, but relies on private parts of
// Pyodide and PyScript. So if it fails or hangs with all its files at hand, the stock start takes
// over. If this module throws, a file could not be had, and boot.js shows the failure.

import { downloads } from "./downloads.js";
import { standInForIndexedDb } from "./indexed-db.js";
import { handOver } from "./interpreter.js";
import { startPyodide } from "./pyodide.js";
import { loadPyScript } from "./pyscript.js";
import { dropSnapshot } from "./snapshot.js";

const HUNG_AFTER_SECONDS = 15;

const { fail, settled, startAgainAsStock } = window.sawbonesBoot;
const restoreIndexedDb = standInForIndexedDb();
const pyScript = loadPyScript(giveUp);
const everything = Promise.all([downloads, pyScript]);

let hasGivenUp = false;

async function giveUp(cause) {
  if (document.documentElement.dataset.python === "ready") return fail(cause);
  if (hasGivenUp) return;
  hasGivenUp = true;
  // With no network, leaving this page would take its Export button away.
  await everything;
  await dropSnapshot(); // It may be to blame.
  startAgainAsStock(cause);
}

// Counts ticks, not time: a slow phone that is hard at work, or asleep, gives few of them.
function watchForHang() {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks === HUNG_AFTER_SECONDS) giveUp(new Error("Python never became ready"));
  }, 1000);
  settled.then(() => clearInterval(timer));
}

// Before main.py, PyScript runs a long script that writes out its Python package as source and
// imports it. The library has that very package compiled, so the import is all that is needed.
function skipUnpacking({ interpreter }) {
  const { runPython } = interpreter;
  interpreter.runPython = (code, options) => {
    interpreter.runPython = runPython;
    if (code.includes("import pyscript as _pyscript")) interpreter.pyimport("pyscript");
    else runPython(code, options);
  };
}

async function start() {
  const [pyodide, hooks] = await Promise.all([downloads.then(startPyodide), pyScript]);
  hooks.main.onReady.add(restoreIndexedDb);
  hooks.main.onReady.add(skipUnpacking);
  handOver(pyodide);
}

start().catch(giveUp);
await everything;
watchForHang();
