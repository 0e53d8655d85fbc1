// Stores that live in memory, in place of a browser's.

import { Store } from "../../site_templates/static/js/saves/storage.js";

/** As in a browser, each entry is a property. */
export class MemoryStorage {
  room = Number.POSITIVE_INFINITY;

  get length() {
    return Object.keys(this).filter((name) => name !== "room").length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  removeItem(key) {
    delete this[key];
  }

  setItem(key, text) {
    if (!(key in this) && this.length >= this.room) throw new Error("The storage is full");
    this[key] = text;
  }
}

/** Stores on one `device` are tabs of one browser. */
export function newStore(entries = {}, device = new MemoryStorage()) {
  const store = new Store(() => device, "site:");
  for (const [key, value] of Object.entries(entries)) store.write(key, value);
  return store;
}

export const entriesOf = (store) =>
  Object.fromEntries(store.keys().map((key) => [key, JSON.parse(store.readText(key)).value]));
