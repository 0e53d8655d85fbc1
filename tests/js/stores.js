// Stores that live in memory, in place of a browser's.

import { Store } from "../../site_templates/static/js/saves/storage.js";

export class MemoryStorage {
  entries = new Map();
  room = Number.POSITIVE_INFINITY;

  get length() {
    return this.entries.size;
  }

  key = (index) => [...this.entries.keys()][index];
  getItem = (key) => this.entries.get(key) ?? null;
  removeItem = (key) => this.entries.delete(key);

  setItem(key, text) {
    if (!this.entries.has(key) && this.length >= this.room) throw new Error("The storage is full");
    this.entries.set(key, text);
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
