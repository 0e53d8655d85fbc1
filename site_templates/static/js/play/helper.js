// A game's hints, which are loaded after its board, and from then on answer at once.

import { later } from "../support/later.js";
import { t } from "../support/words.js";
import { whileLoading } from "./frame.js";

/** @template Loaded */
export class Helper {
  /** @type {Loaded | null} */
  #loaded = null;
  #load;
  #retry = () => {};

  /** @param {() => Promise<Loaded>} load */
  constructor(load) {
    this.#load = later(async () => {
      this.#loaded = await load();
    });
  }

  /** Null if it is still on its way. The last `retry` runs when it has come. @param {() => void} retry */
  loadedOr(retry) {
    if (this.#loaded) return this.#loaded;
    this.#retry = retry;
    whileLoading(async () => {
      await this.#load();
      if (this.#retry === retry) retry();
    }, t("Hints could not be loaded. Check your connection."));
    return null;
  }
}
