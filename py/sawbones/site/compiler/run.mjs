// Runs one job of the compiler inside the pinned Pyodide.
// Usage: node run.mjs NODE_MODULES STDLIB_ZIP OUTPUT_FOLDER < job.json

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [nodeModules, stdlib, output] = process.argv.slice(2);
const importPackageFile = (path) => import(pathToFileURL(join(nodeModules, path)));

function copyCompilerInto({ FS }) {
  FS.mkdir("compiler");
  const here = new URL(".", import.meta.url);
  for (const name of readdirSync(here).filter((name) => name.endsWith(".py"))) {
    FS.writeFile(`compiler/${name}`, readFileSync(new URL(name, here)));
  }
}

function copyOut({ FS }, folder) {
  for (const name of FS.readdir(folder).filter((name) => !name.startsWith("."))) {
    writeFileSync(join(output, name), FS.readFile(`${folder}/${name}`));
  }
}

// PyScript carries its Python package as text, and would compile it again at every start.
async function pyscriptSources() {
  const { default: tree } = await importPackageFile("@pyscript/core/src/stdlib/pyscript.js");
  const files = Object.entries(tree.pyscript);
  return Object.fromEntries(files.map(([name, source]) => [`pyscript/${name}`, source]));
}

try {
  const job = JSON.parse(await text(process.stdin));
  if (job.task === "library") Object.assign(job.sources, await pyscriptSources());

  const { loadPyodide } = await importPackageFile("pyodide/pyodide.mjs");
  const env = {
    PYTHONHASHSEED: "0", // The same sources must give the same bytes, and so the same release.
    PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines. Columns need source to be of use.
  };
  const pyodide = await loadPyodide({ stdLibURL: stdlib, env });
  copyCompilerInto(pyodide);
  const jobs = pyodide.pyimport("compiler.jobs");
  jobs.run(JSON.stringify(job));
  copyOut(pyodide, String(jobs.OUTPUT));
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source along with it.
  console.error(error.message);
  process.exitCode = 1;
}
