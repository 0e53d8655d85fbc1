// The proved strategy that comes with a board: a wall, then a subtree for each step open to the cat.

import { CENTRE, catOptions, wallsOf } from "./board.js";

/** @typedef {{wall: number, walls: number}} Win the wall to build, and the most that the win takes with it */

/** The same walls in any order are the same position. @param {number[]} walls @param {number} cat */
export const positionKey = (walls, cat) => `${cat}:${walls.toSorted((a, b) => a - b)}`;

/**
 * The win from each position that the tree reaches.
 * @param {string} board @param {number[]} tree in preorder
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
