// The player's settings, and the few other things that the site remembers for them.

import { isObject } from "../support/checks.js";
import { storage } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  sound: true,
  hideTimer: false,
  keepAwake: false,
  controls: "taps",
  autoCross: true,
  dragMarking: true,
  regionLetters: false,
  noHearts: false,
  markMistakes: true,
  clashesOnly: false,
  digitFirst: false,
  moreMarks: false,
  largeDigits: false,
  sudokuKind: "9",
  showRoutes: false,
  aimFirst: false,
  trapDeck: "",
  trapTutorial: true,
  catsTutorial: true,
  catsPack: "free-7-normal",
  catsHearts: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, unknown[]>} */
const CHOICES = { theme: ["auto", "light", "dark"], controls: ["taps", "cycle", "tools"] };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {unknown} saved */
export const areSettings = (saved) =>
  isObject(saved) &&
  Object.entries(DEFAULTS).every(([name, fallback]) => {
    const value = name in saved ? saved[name] : fallback;
    return typeof value === typeof fallback && (CHOICES[name]?.includes(value) ?? true);
  });

/** @returns {Partial<Settings>} */
const chosen = () => storage.read("settings", areSettings) ?? {};

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...chosen() });

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  storage.write("settings", { ...chosen(), ...changes });
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onSettingsChange(listener) {
  listeners.push(listener);
  storage.onOutsideChange(listener);
}
