// Pyodide's WebAssembly. Left to itself, Pyodide compiles it late, shows no progress, refuses a
// host that doesn't know the .wasm type, and after any failure waits for ever. So we compile it,
// and answer the call with which Pyodide would have done so.

import { WASM_SIZE, fetchOk, runtimeUrl } from "./release.js";

export const WASM_URL = runtimeUrl("pyodide/pyodide.asm.wasm");
const WASM_TYPE = "application/wasm";
const DOWNLOAD_SHARE = 0.8; // Of the progress bar.

function withProgress(body) {
  let received = 0;
  function transform(chunk, stream) {
    received += chunk.length;
    window.sawbonesBoot.progress((DOWNLOAD_SHARE * received) / WASM_SIZE);
    stream.enqueue(chunk);
  }
  return body.pipeThrough(new TransformStream({ transform }));
}

export async function compileWasm() {
  let response = await fetchOk(WASM_URL);
  // Browsers keep compiled code only for a response that is passed on untouched.
  const isCached = Boolean(navigator.serviceWorker?.controller);
  if (!isCached || response.headers.get("Content-Type") !== WASM_TYPE) {
    const headers = { "Content-Type": WASM_TYPE };
    response = new Response(withProgress(response.body), { headers });
  }
  return WebAssembly.compileStreaming(response);
}

// Pyodide would compile a wrapper for each of nearly 300 WebGL functions, which we never call.
function withoutWebGl(imports) {
  const noAddress = new WebAssembly.Global({ value: "i32", mutable: true });
  const get = (addresses, name) => (name.startsWith("emscripten_gl") ? noAddress : addresses[name]);
  return { ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) };
}

/** Has the next start of Pyodide use this compiled module. Settles as its instantiation does. */
export function supplyWasm(module) {
  async function instantiate(imports) {
    return { module, instance: await WebAssembly.instantiate(module, withoutWebGl(imports)) };
  }

  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instantiating = instantiate(imports);
      resolve(instantiating);
      return instantiating;
    };
  });
}
