// The Export and Reload buttons of the failure message. They must work with no Python at all,
// and with no other file either, so the build puts this one inside the page.

(() => {
  "use strict";

  const CAMPAIGN = "sawbones:campaign:";
  const PAGE = "sawbones:page:";
  const DELETED = "sawbones:deleted:";
  const TEMPLATES = "sawbones:templates:";

  const say = (text) => (document.getElementById("boot-detail").textContent = text);

  // Every campaign of which anything is stored, even if only pages of its log.
  function storedIds() {
    const ours = Object.keys(localStorage).filter(
      (key) => key.startsWith(CAMPAIGN) || key.startsWith(PAGE),
    );
    return [...new Set(ours.map((key) => key.split(":")[2]))].sort();
  }

  function parses(text) {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  }

  // The same file that the app exports. Saves go in as stored, so no number is ever rounded.
  function backupText(ids) {
    const keys = Object.keys(localStorage).sort();
    const campaigns = [];
    const unreadable = {};
    for (const id of ids) {
      const key = CAMPAIGN + id;
      const save = localStorage.getItem(key) ?? "";
      const prefix = `${PAGE}${id}:`;
      const pageKeys = keys.filter((key) => key.startsWith(prefix));
      if (parses(save)) {
        const pages = pageKeys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]);
        campaigns.push(`{"save":${save},"pages":${JSON.stringify(Object.fromEntries(pages))}}`);
      } else {
        for (const part of [key, ...pageKeys]) unreadable[part] = localStorage.getItem(part) ?? "";
      }
    }

    const libraries = [];
    for (const key of keys.filter((key) => key.startsWith(TEMPLATES))) {
      const text = localStorage.getItem(key);
      if (parses(text)) libraries.push(`${JSON.stringify(key.slice(TEMPLATES.length))}:${text}`);
      else unreadable[key] = text;
    }

    const fields = ['"app":"sawbones"', `"campaigns":[${campaigns.join(",")}]`];
    if (libraries.length) fields.push(`"templates":{${libraries.join(",")}}`);
    if (Object.keys(unreadable).length) fields.push(`"unreadable":${JSON.stringify(unreadable)}`);
    return `{${fields.join(",")}}`;
  }

  // Returns what to tell the user.
  async function send(text) {
    const name = `sawbones-backup-${new Date().toISOString().slice(0, 10)}`;
    const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    // An app on an iPhone's home screen is reported to save nothing from a download link.
    if (isInstalled && navigator.share) {
      const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
      try {
        await navigator.share(navigator.canShare?.({ files }) ? { files } : { text });
        return "The backup was shared.";
      } catch (error) {
        if (error.name === "AbortError") return "The backup was not shared.";
        // With no other button to offer, a download is still worth trying.
      }
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${name}.json`;
    link.click();
    return "Look for the backup in your downloads. Sawbones can't tell whether it was saved.";
  }

  async function exportBackup() {
    try {
      const stored = storedIds();
      const ids = stored.filter((id) => localStorage.getItem(DELETED + id) === null);
      const bin = ids.length < stored.length ? " Campaigns in the bin are left out." : "";
      if (ids.length) say((await send(backupText(ids))) + bin);
      else say(bin ? `There is nothing to export.${bin}` : "No campaign is saved in this browser.");
    } catch (error) {
      say(`This browser's storage can't be read (${error.name}).`);
    }
  }

  document.getElementById("boot-export").addEventListener("click", exportBackup);
  // A waiting release may be the cure, so take it if there is one.
  document.getElementById("boot-reload").addEventListener("click", () => {
    if (window.sawbonesOffline) window.sawbonesOffline.update();
    else location.reload();
  });
})();
