// Cat helps: one balance for the Journey and the Daily, which nothing refills.

import { storage } from "../saves/storage.js";
import { isCount } from "../support/checks.js";

export const HELPS_KEY = "helps:cats";
export const STARTING_HELPS = 5;

/** @param {unknown} value */
export const isBalance = (value) => isCount(value, STARTING_HELPS + 1);

/** @returns {number} */
export const helpsLeft = () => storage.read(HELPS_KEY, isBalance) ?? STARTING_HELPS;

export const spendHelp = () => storage.write(HELPS_KEY, Math.max(0, helpsLeft() - 1));
