// Everything that is saved, as one file.

import { SAVE_VERSION } from "./storage.js";

/** @import { Store } from "./storage.js" */

export const FORMAT = "purrzle-saves";

/** The best that can be done without the games' rules. @param {string} key */
const unchecked = (key) => (key.startsWith("damaged:") ? null : { isSound: () => true });

/**
 * @param {Store} store
 * @param {(key: string) => {isSound: (value: any) => boolean} | null} [kindOf]
 */
export function exportSaves(store, kindOf = unchecked) {
  /** @type {Record<string, unknown>} */
  const entries = {};
  for (const key of store.keys()) {
    const kind = kindOf(key);
    const value = kind && store.read(key, kind.isSound);
    if (value !== null) entries[key] = value;
  }
  // What could not be read goes along as it is, in case someone can mend it.
  const others = store.keys().filter((key) => !(key in entries));
  const unread = Object.fromEntries(others.map((key) => [key, store.readText(key)]));
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, entries, unread });
}
