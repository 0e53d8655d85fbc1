// A wall that keeps a sure win: from the board's own proof if the game is still on it, or else
// from a search.

import { Background } from "../support/background.js";
import { positionKey, readStrategy } from "./strategy.js";

/** @import { Win } from "./strategy.js" */
/** @import { Position } from "./state.js" */

const SEARCH_MILLISECONDS = 5000;

export const searcher = new Background(new URL("./worker.js", import.meta.url));

/** @type {WeakMap<object, Map<string, Win>>} */
const plans = new WeakMap();

/**
 * @param {{board: string, strategy: number[]}} row @param {Position} position
 * @returns {Promise<Win | null>}
 */
export async function findHint(row, { walls, cat }) {
  const plan = plans.get(row) ?? readStrategy(row.board, row.strategy);
  plans.set(row, plan);
  return plan.get(positionKey(walls, cat)) ?? searcher.ask({ walls, cat }, SEARCH_MILLISECONDS);
}
