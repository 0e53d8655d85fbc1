// A wall that keeps a sure win: from the board's own proof if the game is still on it, or else
// from a search.

import { Background } from "../shell/background.js";
import { positionKey, readStrategy } from "./strategy.js";

/** @import { Position } from "./state.js" */

const SEARCH_MILLISECONDS = 5000;

export const searcher = new Background(new URL("./worker.js", import.meta.url));

/** @param {{board: string, strategy: number[]}} row */
export function hinterFor({ board, strategy }) {
  /** @type {Map<string, number> | undefined} */
  let plan;
  /** @param {Position} position @returns {Promise<number | null>} */
  return async ({ walls, cat }) => {
    plan ??= readStrategy(board, strategy);
    return plan.get(positionKey(walls, cat)) ?? searcher.ask({ walls, cat }, SEARCH_MILLISECONDS);
  };
}
