// A wall that keeps a sure win: from the board's own proof if the game is still on it, or else
// from a search, or else by sealing the cat in.

import { Background } from "../../support/background.js";
import { CENTRE, catOptions, wallsOf } from "../board.js";
import { sealingWin, withPen } from "./pen.js";

/** @import { Position } from "../state.js" */
/** @import { Hint, Win } from "./pen.js" */

/** @typedef {{board: string, strategy: number[]}} Proof */

const SEARCH_MILLISECONDS = 5000;

export const searcher = new Background(new URL("./search-worker.js", import.meta.url));

/** @type {Map<string, Map<string, Win>>} */
const plans = new Map();

/** @param {Proof} proof @param {Position} position @returns {Promise<Hint | null>} */
export async function findHint({ board, strategy }, position) {
  const plan = plans.get(board) ?? (strategy.length ? readStrategy(board, strategy) : new Map());
  plans.set(board, plan);
  return (
    withPen(position, (walls, cat) => plan.get(positionKey(walls, cat))) ??
    (await searcher.ask(position, SEARCH_MILLISECONDS)) ??
    withPen(position, sealingWin)
  );
}

/**
 * The last position of a lost game from which a sure win is known. With a proof, there is one.
 * @param {Proof} proof @param {Position[]} positions
 */
export async function lastChance(proof, positions) {
  for (let turn = positions.length - 1; turn >= 0; turn--) {
    const hint = await findHint(proof, positions[turn]);
    if (hint) return { turn, hint };
  }
  return null;
}

/** The same walls in any order are the same position. @param {number[]} walls @param {number} cat */
export const positionKey = (walls, cat) => `${cat}:${walls.toSorted((a, b) => a - b)}`;

/**
 * The win from each position that a board's proved strategy reaches.
 * @param {string} board
 * @param {number[]} tree in preorder: a wall, then a subtree for each step open to the cat
 */
export function readStrategy(board, tree) {
  /** @type {Map<string, Win>} */
  const plan = new Map();
  let next = 0;
  /** @param {number[]} walls @param {number} cat @returns {number} */
  function read(walls, cat) {
    const wall = tree[next++];
    const after = [...walls, wall];
    const needed = 1 + Math.max(0, ...catOptions(after, cat).map((step) => read(after, step)));
    plan.set(positionKey(walls, cat), { wall, walls: needed });
    return needed;
  }
  read(wallsOf(board), CENTRE);
  return plan;
}
