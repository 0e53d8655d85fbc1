// Everything that is saved goes through a store, one entry a thing, each as {version, value}.
// When the browser will not keep an entry, it lives in memory and the game goes on.

export const SAVE_VERSION = 1;
const DAMAGED = "damaged:";

/** @param {unknown} value */
export const entryText = (value) => JSON.stringify({ version: SAVE_VERSION, value });

export class Store {
  /** Called when the browser has not kept an entry. */
  onUnsaved = () => {};

  #backend;
  #changes = new EventTarget();
  /** Entries that the browser has not kept. Null is one that was removed. */
  #unsaved = /** @type {Map<string, string | null>} */ (new Map());
  /** Keys that a later release wrote, which this one must leave alone. */
  #fromLater = new Set();
  #isCleared = false;

  /** @param {() => Storage} backend which throws where storage is blocked @param {string} prefix */
  constructor(backend, prefix) {
    this.#backend = backend;
    this.prefix = prefix;
  }

  /** @param {string} key */
  readText(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) ?? null;
    try {
      return this.#backend().getItem(this.prefix + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key @param {string | null} text null removes the entry
   * @returns {boolean} whether the browser kept it
   */
  writeText(key, text) {
    this.#unsaved.set(key, text);
    if (this.#fromLater.has(key)) return false;
    try {
      if (text === null) this.#backend().removeItem(this.prefix + key);
      else this.#backend().setItem(this.prefix + key, text);
      return this.#unsaved.delete(key);
    } catch {
      return false;
    }
  }

  /**
   * An entry that fails `isSound` is set aside, and reads as missing.
   * @template Value
   * @param {string} key @param {(value: any) => boolean} isSound @returns {Value | null}
   */
  read(key, isSound) {
    const text = this.readText(key);
    if (text === null) return null;
    try {
      const { version, value } = JSON.parse(text);
      if (version === SAVE_VERSION && isSound(value)) return value;
      if (version > SAVE_VERSION) {
        this.#fromLater.add(key);
        return null;
      }
    } catch {
      // Text that does not parse, or that breaks its check, is damaged too.
    }
    this.remove(key);
    this.writeText(DAMAGED + key, text);
    return null;
  }

  /** @param {string} key @param {unknown} value */
  write(key, value) {
    if (!this.#isCleared && !this.writeText(key, entryText(value))) this.onUnsaved();
  }

  /** @param {string} key */
  remove(key) {
    this.writeText(key, null);
  }

  /** True the first time that it is asked, and false from then on. @param {string} key */
  isFirstTime(key) {
    const isFirst = this.readText(key) === null;
    this.write(key, true);
    return isFirst;
  }

  /** Nothing is written after this, or a round would save itself again as the page closes. */
  removeEverything() {
    this.#isCleared = true;
    this.#fromLater.clear();
    for (const key of this.keys()) this.remove(key);
  }

  /** @param {string} [start] */
  keys(start = "") {
    const names = new Set(this.#unsaved.keys());
    try {
      for (const name of Object.keys(this.#backend())) {
        if (name.startsWith(this.prefix)) names.add(name.slice(this.prefix.length));
      }
    } catch {
      // Blocked: there is only what is in memory.
    }
    return [...names].filter((key) => key.startsWith(start) && this.readText(key) !== null).sort();
  }

  /**
   * Hear when another tab or an import may have changed something.
   * @param {() => void} listener @param {AbortSignal} [signal]
   */
  onOutsideChange(listener, signal) {
    this.#changes.addEventListener("change", () => listener(), { signal });
  }

  changedOutside() {
    this.#changes.dispatchEvent(new Event("change"));
  }
}

const PREFIX = globalThis.document?.documentElement.dataset.storagePrefix ?? "";

/** This site's part of the browser's storage. app/saves.js joins it to the other tabs. */
export const storage = new Store(() => localStorage, PREFIX);

/** What outlasts a reload but not the tab. It is never exported. */
export const tabStorage = new Store(() => sessionStorage, PREFIX);
