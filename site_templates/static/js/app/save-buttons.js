// Export, import and reset, in Settings.

import { removeEverything } from "../saves/storage.js";
import { today } from "../support/calendar.js";
import { counted } from "../support/words.js";
import { confirmed } from "../ui/confirm.js";
import { find, html } from "../ui/dom.js";

// Far more than a browser's storage holds.
const LARGEST_FILE_BYTES = 20_000_000;

/** @param {string} message */
function report(message) {
  find("#saves-status").textContent = message;
}

async function exportFile() {
  const { exportSaves } = await import("../saves/backup.js");
  const href = URL.createObjectURL(new Blob([exportSaves()], { type: "application/json" }));
  html("a", { href, download: `puzzle-saves-${today("local")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  report("Your saves were downloaded as a file.");
}

/** @param {File} file */
async function importFile(file) {
  const { BackupError, importSaves } = await import("../saves/backup.js");
  let leftOut = 0;
  try {
    leftOut = importSaves(file.size > LARGEST_FILE_BYTES ? "" : await file.text());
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
  // The page follows its saves as it does when another tab writes them.
  dispatchEvent(new StorageEvent("storage"));
  find("#settings").addEventListener("close", () => location.reload());
}

async function reset() {
  const detail =
    "Every result, streak, unfinished game and setting on this device will be deleted.";
  if (!(await confirmed("Delete everything?", detail, "Delete"))) return;
  removeEverything();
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
