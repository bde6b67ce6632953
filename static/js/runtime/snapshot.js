// Python's memory just after the app's imports, kept on the device so that later visits skip
// them. It holds no campaign, and losing it costs only one slower start.
//
// Most of that memory is zero: an unused stack between the static data and the heap, and the
// room after the heap. Fresh memory is zero too, so only the two used parts are stored.

import { RELEASE, SITE_URL, appUrl } from "./release.js";

// The service worker's cache for this release, so that the snapshot goes when the release does.
const CACHE = `sawbones ${SITE_URL} ${RELEASE}`;
const KEY = appUrl("snapshot");
// Pyodide sets itself up differently from one browser to another, going by the user agent.
const MADE_BY = encodeURIComponent(navigator.userAgent);
// Any address in the unused stack will do. Were it elsewhere, the snapshot would only be larger.
const MID_STACK = 8 * 2 ** 20;

/**
 * The snapshot that this browser made of this release, if any. Pyodide restores its `head`, once
 * `restoreHeap` has been given the new module. Its `games` are those that it has imported.
 */
export async function findSnapshot() {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (response?.headers.get("Made-By") !== MADE_BY) return undefined;
    return unpacked(await response.arrayBuffer(), JSON.parse(response.headers.get("Layout")));
  } catch {
    return undefined; // Plain HTTP, blocked storage, or a snapshot cut short.
  }
}

function unpacked(bytes, { headLength, heapLength, heapAddress, memorySize, games }) {
  const heap = new Uint8Array(bytes, headLength, heapLength);
  function restoreHeap(module) {
    // Pyodide means to do this itself, but sets an option that its module doesn't read.
    if (memorySize > module.HEAPU8.length) module.growMemory(memorySize);
    module.HEAPU8.set(heap, heapAddress);
  }
  return { head: new Uint8Array(bytes, 0, headLength), restoreHeap, games };
}

export async function dropSnapshot() {
  try {
    await (await caches.open(CACHE)).delete(KEY);
  } catch {
    // Plain HTTP or blocked storage, where there is none.
  }
}

/** Copies memory now, before Python holds anything of the page's, and stores it later. */
export async function takeSnapshot(pyodide, games) {
  if (!isSecureContext) return;
  // Given to loadPyodide, this option would also wrap every page object in a proxy.
  pyodide._api.config._makeSnapshot = true;
  const whole = pyodide.makeMemorySnapshot();
  const memorySize = pyodide._module.HEAPU8.length;

  await window.sawbonesBoot.settled;
  if (document.documentElement.dataset.python !== "ready") return;
  const { head, heap, heapAddress } = usedParts(whole, memorySize);
  const layout = { headLength: head.length, heapLength: heap.length, heapAddress, memorySize };
  const headers = { "Made-By": MADE_BY, Layout: JSON.stringify({ ...layout, games }) };
  await (await caches.open(CACHE)).put(KEY, new Response(new Blob([head, heap]), { headers }));
}

function usedParts(whole, memorySize) {
  const words = new Uint32Array(whole.buffer);
  function pastZeros(start, step) {
    let index = start / 4;
    while (words[step > 0 ? index : index - 1] === 0) index += step;
    return index * 4;
  }
  const heapStart = pastZeros(MID_STACK, +1);
  const headerLength = whole.length - memorySize;
  return {
    head: whole.subarray(0, pastZeros(MID_STACK, -1)),
    heap: whole.subarray(heapStart, pastZeros(whole.length, -1)),
    heapAddress: heapStart - headerLength,
  };
}
