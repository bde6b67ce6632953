// Where this release's files are. The build writes the folders' names on <html>.

const { release, runtime, library, wasmSize } = document.documentElement.dataset;

export const RELEASE = release;
export const WASM_SIZE = Number(wasmSize);
export const SITE_URL = new URL(".", location.href).href;
export const LIBRARY_URL = `${SITE_URL}${library}/python_stdlib.zip`;

export const appUrl = (path) => `${SITE_URL}${release}/${path}`;
export const runtimeUrl = (path) => `${SITE_URL}${runtime}/${path}`;

export async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.split("/").pop()} (${response.status})`);
  return response;
}

export async function fetchBytes(url) {
  const response = await fetchOk(url);
  return new Uint8Array(await response.arrayBuffer());
}
