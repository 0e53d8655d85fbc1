// What every page does: the theme, the dialogs, Settings and offline play.

import { changeSettings, onSettingsChange, settings } from "../saves/settings.js";
import { IS_EMBEDDED } from "../support/site.js";
import { find, findAll, patch } from "../ui/dom.js";
import { ignoreSecondTaps } from "../ui/second-tap.js";
import { bindSaveButtons } from "./save-buttons.js";
import { watchStorage } from "./saves.js";

// Without early.js, saves would be read from, and written to, the wrong place.
if (!document.documentElement.dataset.storagePrefix) {
  find("#not-loaded").hidden = false;
  throw new Error("early.js has not run");
}

// The first board loads before the rest of the site does.
const OFFLINE_DELAY_MILLISECONDS = 1000;

const keepOffline = () => import("./offline.js").catch(() => {});
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const inputs = /** @type {HTMLInputElement[]} */ (findAll("input[data-setting]"));

function showSettings() {
  const current = settings();
  const isDark = current.theme === "auto" ? prefersDark.matches : current.theme === "dark";
  Object.assign(document.documentElement.dataset, {
    theme: isDark ? "dark" : "light",
    controls: current.controls,
    hideTimer: current.hideTimer,
    moreMarks: current.moreMarks,
    largeDigits: current.largeDigits,
    noHearts: current.noHearts,
  });
  const style = getComputedStyle(document.documentElement);
  const bar = style.getPropertyValue("--browser-bar") || style.getPropertyValue("--paper");
  patch(find('meta[name="theme-color"]'), { content: bar });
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
ignoreSecondTaps();
watchStorage();
bindSaveButtons();
if (!navigator.wakeLock) for (const row of findAll(':has(> [name="keepAwake"])')) row.hidden = true;
// A desktop's Chromium has the call, and nothing to shake.
const canBuzz = "vibrate" in navigator && navigator.maxTouchPoints > 0;
for (const words of findAll(':has(> [name="sound"]) small')) words.hidden = !canBuzz;
// Someone who passes a board on another site has not asked for the whole of this one.
if (IS_EMBEDDED) import("./embed.js");
else if (document.readyState === "complete") keepOffline();
else addEventListener("load", () => setTimeout(keepOffline, OFFLINE_DELAY_MILLISECONDS));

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
