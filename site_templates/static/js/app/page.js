// What every page does: the theme, the dialogs, Settings and offline play.

import { changeSettings, onSettingsChange, settings } from "../saves/settings.js";
import { storage } from "../saves/storage.js";
import { find, findAll, patch } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { startOffline } from "./offline.js";
import { bindSaveButtons } from "./save-buttons.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const inputs = /** @type {HTMLInputElement[]} */ (findAll("input[data-setting]"));

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(storage.prefix) ?? true) storage.changedOutside();
});
// A page that comes back from the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && storage.changedOutside());
storage.onUnsaved = () => {
  storage.onUnsaved = () => {};
  toast("Progress is not being saved, because this browser’s storage is blocked or full.");
};

function showSettings() {
  const current = settings();
  const isDark = current.theme === "auto" ? prefersDark.matches : current.theme === "dark";
  Object.assign(document.documentElement.dataset, {
    theme: isDark ? "dark" : "light",
    controls: current.controls,
  });
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  patch(find('meta[name="theme-color"]'), { content: paper });
  for (const input of inputs) {
    const value = Reflect.get(current, input.name);
    input.checked = input.type === "radio" ? input.value === value : value;
  }
}

for (const input of inputs) {
  input.addEventListener("change", () => {
    changeSettings({ [input.name]: input.type === "radio" ? input.value : input.checked });
  });
}
onSettingsChange(showSettings);
prefersDark.addEventListener("change", showSettings);
showSettings();
bindSaveButtons();
startOffline();

for (const dialog of /** @type {HTMLDialogElement[]} */ (findAll("dialog"))) {
  // The dialog's content fills it, so a click on the element itself is on the backdrop.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("[data-closes]"))) {
      dialog.close();
    }
  });
  for (const opener of findAll(`[data-opens="${dialog.id}"]`)) {
    opener.addEventListener("click", () => {
      dialog.dispatchEvent(new Event("opening"));
      dialog.showModal();
    });
  }
}
