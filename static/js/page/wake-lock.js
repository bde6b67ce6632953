// Keeps the screen on while a campaign is open. The browser drops the lock whenever the app is
// hidden, and may refuse it, as on a low battery or plain HTTP. <html> has data-may-sleep while a
// tap would help.

let wanted = false;
let lock = null;
let isAsking = false;

async function ask() {
  if (!wanted || isAsking || document.hidden || (lock && !lock.released)) return;
  isAsking = true;
  try {
    lock = await navigator.wakeLock?.request("screen");
  } catch {
    // The screen dims as usual, and the next tap asks again.
  }
  const needsATap = lock === null && navigator.userActivation?.hasBeenActive === false;
  document.documentElement.toggleAttribute("data-may-sleep", needsATap);
  isAsking = false;
}

export function stayAwake(now) {
  wanted = now;
  if (wanted) {
    ask();
  } else {
    lock?.release();
    lock = null;
  }
}

// Safari grants a page its first lock only during a tap, and nothing else asks in the players' window.
for (const type of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(type, ask);
