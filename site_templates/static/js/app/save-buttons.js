// The buttons in Settings that export, import and reset the saves. Exporting must work even when
// nothing more can be loaded.

import { exportSaves } from "../saves/export.js";
import { storage, tabStorage } from "../saves/storage.js";
import { today } from "../support/calendar.js";
import { importFromGames } from "../support/site.js";
import { t } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { confirmed } from "../ui/notices.js";

/** @param {string} message */
function report(message) {
  find("#saves-status").textContent = message;
}

/**
 * Only these buttons need every game's rules, so they are loaded when one is pressed. That fails
 * with no connection, or after a new version has been deployed, unless the site is kept offline.
 */
const loadImporter = () =>
  Promise.all([import("../saves/import.js"), importFromGames("saves.js")]).catch(() => []);

async function exportFile() {
  const [importer, games] = await loadImporter();
  const text = exportSaves(storage, importer && ((key) => importer.kindOf(key, games)));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `puzzle-saves-${today("local")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  report(t("Your saves were downloaded as a file."));
}

/** @param {File} file */
async function importFile(file) {
  const [importer, games] = await loadImporter();
  if (!importer)
    return report(t("Part of the site could not be loaded. Reload the page, and try again."));
  const { isImported, message } = await importer.importFile(storage, games, file);
  report(message);
  if (!isImported) return;
  storage.changedOutside();
  find("#settings").addEventListener("close", () => location.reload());
}

async function reset() {
  const detail = t(
    "Every result, streak, unfinished game and setting on this device will be deleted.",
  );
  if (!(await confirmed(t("Delete everything?"), detail, t("Delete")))) return;
  for (const store of [storage, tabStorage]) store.removeEverything();
  location.reload();
}

export function bindSaveButtons() {
  const chooser = /** @type {HTMLInputElement} */ (find("#import-file"));
  find("#export-saves").addEventListener("click", exportFile);
  find("#import-saves").addEventListener("click", () => chooser.click());
  find("#reset-saves").addEventListener("click", reset);
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await importFile(file);
    chooser.value = "";
  });
}
