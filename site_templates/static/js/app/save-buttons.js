// Export, import and reset, in Settings.

import { storage } from "../saves/storage.js";
import { today } from "../support/calendar.js";
import { GAMES } from "../support/site.js";
import { counted } from "../support/words.js";
import { confirmed } from "../ui/confirm.js";
import { find, html } from "../ui/dom.js";

// Far more than a browser's storage holds.
const LARGEST_FILE_BYTES = 20_000_000;

/** @param {string} message */
function report(message) {
  find("#saves-status").textContent = message;
}

/** Only these buttons need every game's rules, so they are loaded when one is pressed. */
async function loadBackup() {
  const loading = Object.keys(GAMES).map(async (name) => [
    name,
    await import(`../${name}/saves.js`),
  ]);
  const [backup, games] = await Promise.all([import("../saves/backup.js"), Promise.all(loading)]);
  return { ...backup, games: Object.fromEntries(games) };
}

async function exportFile() {
  const { exportSaves, games } = await loadBackup();
  const href = URL.createObjectURL(
    new Blob([exportSaves(storage, games)], { type: "application/json" }),
  );
  html("a", { href, download: `puzzle-saves-${today("local")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  report("Your saves were downloaded as a file.");
}

/** @param {File} file */
async function importFile(file) {
  const { BackupError, importSaves, games } = await loadBackup();
  let leftOut = 0;
  try {
    leftOut = importSaves(storage, games, file.size > LARGEST_FILE_BYTES ? "" : await file.text());
  } catch (error) {
    const cause = error instanceof BackupError ? error.message : "That file could not be read.";
    report(`${cause} Nothing was changed.`);
    return;
  }
  report(
    leftOut
      ? `Imported. We left out ${counted(leftOut, "unfinished game")}, to keep what you are playing here.`
      : "Imported. They have joined the saves that were here.",
  );
  storage.changedOutside();
  find("#settings").addEventListener("close", () => location.reload());
}

async function reset() {
  const detail =
    "Every result, streak, unfinished game and setting on this device will be deleted.";
  if (!(await confirmed("Delete everything?", detail, "Delete"))) return;
  storage.removeEverything();
  location.reload();
}

export function bindSaveButtons() {
  const chooser = /** @type {HTMLInputElement} */ (find("#import-file"));
  find("#export-saves").addEventListener("click", exportFile);
  find("#import-saves").addEventListener("click", () => chooser.click());
  find("#reset-saves").addEventListener("click", reset);
  chooser.addEventListener("change", async () => {
    if (chooser.files?.[0]) await importFile(chooser.files[0]);
    chooser.value = "";
  });
}
