// Everything that is saved goes through here, one entry a thing, each as {version, value}.
// When the browser will not keep an entry, it lives in memory and the game goes on.

import { toast } from "../ui/toast.js";

export const SAVE_VERSION = 1;
const DAMAGED = "damaged:";

const PREFIX = document.documentElement.dataset.storagePrefix ?? "";

/** Entries that are not in the browser's storage. Null is one that was removed. */
const unsaved = /** @type {Map<string, string | null>} */ (new Map());
/** Keys that a later release wrote, which this one must leave alone. */
const fromLater = new Set();
let hasWarned = false;

/** @param {string} key */
export function readText(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key @param {string | null} text null removes the entry
 * @returns {boolean} whether the browser kept it
 */
export function writeText(key, text) {
  unsaved.set(key, text);
  if (fromLater.has(key)) return false;
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return unsaved.delete(key);
  } catch {
    return false;
  }
}

/**
 * An entry that fails `isSound` is set aside, and reads as missing.
 * @template Value
 * @param {string} key @param {(value: any) => boolean} isSound @returns {Value | null}
 */
export function read(key, isSound) {
  const text = readText(key);
  if (text === null) return null;
  try {
    const { version, value } = JSON.parse(text);
    if (version === SAVE_VERSION && isSound(value)) return value;
    if (version > SAVE_VERSION) {
      fromLater.add(key);
      return null;
    }
  } catch {
    // Text that does not parse, or that breaks its check, is damaged too.
  }
  writeText(key, null);
  writeText(DAMAGED + key, text);
  return null;
}

/** @param {unknown} value */
export const entryText = (value) => JSON.stringify({ version: SAVE_VERSION, value });

/** @param {string} key @param {unknown} value */
export function write(key, value) {
  if (writeText(key, entryText(value)) || hasWarned) return;
  hasWarned = true;
  toast("Progress is not being saved, because this browser’s storage is blocked or full.");
}

/** @param {string} key */
export const remove = (key) => writeText(key, null);

export function removeEverything() {
  fromLater.clear();
  for (const key of keys()) remove(key);
}

/** @param {string} [start] */
export function keys(start = "") {
  const names = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) names.add(name.slice(PREFIX.length));
    }
  } catch {
    // Blocked: there is only what is in memory.
  }
  return [...names].filter((key) => key.startsWith(start) && readText(key) !== null).sort();
}

/**
 * Hear when another tab may have changed something, or did while this page was frozen.
 * @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onOutsideChange(listener, signal) {
  const isOurs = (/** @type {StorageEvent} */ event) => event.key?.startsWith(PREFIX) ?? true;
  addEventListener("storage", (event) => isOurs(event) && listener(), { signal });
  addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
}
