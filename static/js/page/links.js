// A link does its work once. Afterwards the plain address reopens whatever was last in use.

import { command } from "./commands.js";
import { wasLeftShowing } from "./show-the-table.js";

const OUR_LINKS = /^#(patient|rules)=/;
const CARDS = '[data-page="card"], [data-page="rules_arriving"]';

let fragment = "";

export function takeLink() {
  const address = new URL(location);
  const sample = address.searchParams.get("sample") ?? "";
  fragment = address.hash || history.state?.card || "";
  address.searchParams.delete("sample");
  address.hash = "";
  history.replaceState(history.state, "", address);
  return JSON.stringify([sample, fragment, wasLeftShowing()]);
}

// The card that a link opens is stored nowhere, so its history entry holds it in case the tab is dropped.
export function keepCard() {
  if (fragment && !document.querySelector(CARDS)) fragment = "";
  if ((history.state?.card ?? "") === fragment) return;
  history.replaceState({ ...history.state, card: fragment }, "");
}

addEventListener("hashchange", () => {
  const isReady = document.documentElement.dataset.python === "ready";
  if (!isReady || !OUR_LINKS.test(location.hash)) return;
  takeLink();
  command("link", fragment);
});
