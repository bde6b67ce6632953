// The page's side of the service worker. It reports through two attributes of <html>:
//   data-offline   loading, ready (the whole release is cached), failed, needs-https, or
//                  unavailable (the browser allows no service worker)
//   data-update    ready, when `sawbonesOffline.update()` would open a newer release

(() => {
  "use strict";

  const root = document.documentElement;

  let registration;

  function ask(worker, request) {
    return new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = (event) => resolve(event.data);
      worker.postMessage(request, [channel.port2]);
    });
  }

  // Resolves once the worker is in none of these states.
  function outgrown(worker, ...states) {
    return new Promise((resolve) => {
      const check = () => states.includes(worker.state) || resolve();
      worker.addEventListener("statechange", check);
      check();
    });
  }

  async function report() {
    const { active, waiting, installing } = registration;
    if (!active) {
      root.dataset.offline = installing || waiting ? "loading" : "failed";
      return;
    }
    if (waiting) root.dataset.update = "ready";
    await outgrown(active, "activating");
    const status = await ask(active, { type: "status", release: root.dataset.release });
    root.dataset.offline = status.complete ? "ready" : "failed";
  }

  async function follow(worker) {
    if (!worker) return;
    const isFirst = !registration.active;
    await outgrown(worker, "parsed", "installing");
    // A first worker has nothing to wait for, and passes through "installed" by itself.
    if (isFirst) await outgrown(worker, "installed");
    if (isFirst && worker.state === "redundant") root.dataset.offline = "failed";
    else await report();
  }

  // Another tab took an update. This one plays on, and is offered the same.
  async function noticeTakeover() {
    const { controller } = navigator.serviceWorker;
    const { release } = await ask(controller, { type: "release" });
    if (release !== root.dataset.release) root.dataset.update = "ready";
  }

  async function register() {
    try {
      registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      registration.onupdatefound = () => follow(registration.installing);
      navigator.serviceWorker.oncontrollerchange = noticeTakeover;
      follow(registration.installing);
      // With no network this fails, which is no news.
      if (registration.active) registration.update().catch(() => {});
      await report();
    } catch (error) {
      const isForbidden = ["SecurityError", "NotSupportedError"].includes(error.name);
      root.dataset.offline = isForbidden ? "unavailable" : "failed";
    }
  }

  async function update() {
    const waiting = registration?.waiting;
    if (waiting) {
      waiting.postMessage({ type: "activate" });
      await outgrown(waiting, "installed", "activating");
    }
    location.reload();
  }

  window.sawbonesOffline = { update };
  if (!isSecureContext) {
    root.dataset.offline = "needs-https";
    return;
  }
  if (!navigator.serviceWorker) {
    root.dataset.offline = "unavailable";
    return;
  }
  root.dataset.offline = "loading";
  // After start-up, so that caching reuses its downloads instead of racing them.
  window.sawbonesBoot.settled.then(() => {
    register();
    // An installed app may stay open for weeks, so look again whenever it comes back.
    addEventListener("online", register);
    document.addEventListener("visibilitychange", () => document.hidden || register());
  });
})();
