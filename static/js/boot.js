// Everything before Python: the theme, the early screen, progress, and failure.
// A classic script in <head>, because it must run before the first paint, and on file:// too.
// The build puts it inside the page.

(() => {
  "use strict";

  const SLOW_AFTER_MS = 20_000;
  const REFUSAL_LINGERS_MS = 3_000;
  const PAINT_TAKES_AT_MOST_MS = 150;
  const KEPT_TAP = "sawbones:kept-tap";

  const root = document.documentElement;
  if (location.protocol === "file:") root.dataset.boot = "unbuilt";

  const theme = withStorage(() => localStorage.getItem("sawbones:theme"));
  if (theme === "dark" || theme === "light") root.dataset.theme = theme;

  if (["unbuilt", "too-old"].includes(root.dataset.boot)) return;

  const byId = (id) => document.getElementById(id);
  const isStarting = () => ["loading", "slow"].includes(root.dataset.boot);

  const address = new URL(location);
  const sample = address.searchParams.get("sample");
  // The players may be looking at this window, so it never shows the game master's own table.
  const isForPlayers = address.searchParams.get("view") === "players";
  if (isForPlayers) root.dataset.view = "players";

  let settle;
  const settled = new Promise((resolve) => (settle = resolve));
  const earlyTaps = window.sawbonesEarlyTaps({
    mayKeep: () => !isForPlayers && root.dataset.boot !== "failed",
    onKept: () => say("Starting… No need to tap again."),
    onRefused: refuseTap,
  });

  function withStorage(use) {
    try {
      return use();
    } catch {
      return null; // Storage is blocked.
    }
  }

  function say(text) {
    byId("boot-status").textContent = text;
  }

  function showLastTable() {
    const table = withStorage(() => localStorage.getItem("sawbones:last-table"));
    if (table && !isForPlayers) byId("app").innerHTML = table;
    byId("boot").classList.toggle("over-table", byId("app").hasChildNodes());
  }

  function showEarlyScreen() {
    if (isForPlayers || sample !== null || address.hash.startsWith("#patient=")) return;
    const keys = withStorage(() => Object.keys(localStorage)) ?? [];
    if (keys.some((key) => key.startsWith("sawbones:campaign:"))) return showLastTable();

    const firstScreen = byId("boot-first-screen");
    byId("app").append(firstScreen.content);
    Object.assign(byId("shell").dataset, { game: "", layout: firstScreen.dataset.layout });
    byId("boot").classList.add("over-table");
  }

  // The game that Python is about to need, or "" if there is no telling.
  function comingGame() {
    const inView = document.querySelector(".tap-kept") ?? byId("shell");
    const game = sample ?? inView?.closest("[data-game]")?.dataset.game ?? "";
    return /^\w{1,40}$/.test(game) ? game : ""; // A link may hold anything.
  }

  function progress(share) {
    const bar = byId("boot-progress");
    bar.value = Math.max(bar.value, share);
  }

  function fail(cause) {
    if (root.dataset.boot === "failed") return;
    console.error(cause);
    const what = isStarting() ? "could not start" : "has stopped";
    root.dataset.boot = "failed";
    root.dataset.python = "failed";
    earlyTaps.holdBackAgain();
    // An open modal dialog would keep taps from reaching Export.
    byId("dialog")?.remove();
    showLastTable();
    say(`Sawbones ${what}. Whatever was saved is still here, and Export makes a backup.`);
    // The last line of a Python traceback is the one that names the error.
    byId("boot-detail").textContent = String(cause?.message ?? cause).trim().split("\n").pop();
    dispatchEvent(new Event("sawbones:failed"));
    settle();
  }

  // In a new page, since the fast start may have left this one half changed.
  function startAgainAsStock(cause) {
    console.warn("The fast start failed, so the stock start takes over:", cause);
    withStorage(() => sessionStorage.setItem(KEPT_TAP, earlyTaps.kept() ?? ""));
    address.searchParams.set("start", "stock");
    location.replace(address);
  }

  function chooseStart() {
    root.dataset.start = address.searchParams.get("start") === "stock" ? "stock" : "fast";
    if (root.dataset.start === "fast") return;
    // The next visit tries the fast start again.
    address.searchParams.delete("start");
    history.replaceState(history.state, "", address);
    const kept = withStorage(() => sessionStorage.getItem(KEPT_TAP));
    withStorage(() => sessionStorage.removeItem(KEPT_TAP));
    if (kept) earlyTaps.keep(kept);
  }

  function admitSlowness() {
    if (!isStarting()) return;
    root.dataset.boot = "slow";
    say("Still loading. The connection may be slow, or something may be blocking Python.");
  }

  function becomeReady() {
    if (root.dataset.python !== "ready" || !isStarting()) return;
    root.dataset.boot = "done";
    byId("boot").classList.remove("refused");
    earlyTaps.letThrough();
    settle();
  }

  function refuseTap() {
    if (root.dataset.boot === "failed") {
      say("Sawbones is not running, so that tap was not taken. Export a backup, or reload.");
    } else if (!isStarting()) {
      say("That tap came too early, and was not taken. Sawbones is ready now.");
      byId("boot").classList.add("over-table", "refused");
      setTimeout(() => byId("boot").classList.remove("refused"), REFUSAL_LINGERS_MS);
    }
  }

  // Loading Python takes all of a phone's effort, so the early screen must be showing first.
  function firstPaint() {
    return new Promise((resolve) => {
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
      // A hidden tab never paints, and a browser need not report it when it does.
      if (document.hidden) resolve();
      else requestAnimationFrame(() => setTimeout(resolve, PAINT_TAKES_AT_MOST_MS));
    });
  }

  function preload(path) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: path });
    document.head.append(link);
  }

  async function loadPython() {
    const scripts = `./${root.dataset.release}/static/js`;
    const modules = root.dataset.modules.split(" ");
    const startsPython = (path) => path.includes("/static/js/runtime/");
    // The largest downloads are asked for first, so that they overlap with all the others.
    modules.filter(startsPython).forEach(preload);
    if (root.dataset.start === "fast") await import(`${scripts}/runtime/downloads.js`).catch(fail);
    modules.filter((path) => !startsPython(path)).forEach(preload);
    import(`${scripts}/runtime/${root.dataset.start}-start.js`).catch(fail);
    import(`${scripts}/offline.js`).catch(() => (root.dataset.offline = "failed"));
  }

  function start() {
    root.dataset.boot = "loading";
    showEarlyScreen();
    say("Starting…");
    chooseStart();

    new MutationObserver(becomeReady).observe(root, { attributeFilter: ["data-python"] });
    setTimeout(admitSlowness, SLOW_AFTER_MS);
    firstPaint().then(loadPython);
  }

  // `settled` resolves once start-up has ended, well or badly.
  window.sawbonesBoot = { comingGame, fail, isForPlayers, progress, settled, startAgainAsStock };
  // Fires when the body is parsed.
  document.addEventListener("readystatechange", start, { once: true });
})();
