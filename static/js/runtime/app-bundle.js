// The app's own Python: one file, which py/startup/sitecustomize.py knows how to import from.

import { appUrl, fetchBytes } from "./release.js";

const PATH = "/lib/sawbones.zip";

export const fetchApp = () => fetchBytes(appUrl("py/sawbones.zip"));

export function openApp(pyodide, bundle) {
  pyodide.FS.writeFile(PATH, bundle);
  pyodide.pyimport("sitecustomize").open_bundle(PATH);
}
