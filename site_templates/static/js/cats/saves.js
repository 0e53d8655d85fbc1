// What this game saves besides rounds and results, and what export and import need to know of it.

import { storage } from "../saves/storage.js";
import { isCount } from "../support/checks.js";

// Cat helps: one balance for the Journey and the Daily, which nothing refills.
const HELPS_KEY = "helps:cats";
export const STARTING_HELPS = 5;

/** @param {unknown} value */
const isBalance = (value) => isCount(value, STARTING_HELPS + 1);

/** @returns {number} */
export const helpsLeft = () => storage.read(HELPS_KEY, isBalance) ?? STARTING_HELPS;

export const spendHelp = () => storage.write(HELPS_KEY, Math.max(0, helpsLeft() - 1));

export { rules } from "./state.js";

export const entries = { [HELPS_KEY]: { isSound: isBalance, merge: Math.min } };

/** Free play keeps a round with hearts beside the one without. @param {import("../saves/places.js").Place} place */
export const resultPlace = (place) => ({ ...place, id: place.id.replace(/-hearts$/, "") });
