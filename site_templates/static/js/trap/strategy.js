// The proved strategy that comes with a board: a wall, then a subtree for each step open to the cat.

import { CENTRE, catOptions, wallsOf } from "./board.js";

/** The same walls in any order are the same position. @param {number[]} walls @param {number} cat */
export const positionKey = (walls, cat) => `${cat}:${walls.toSorted((a, b) => a - b)}`;

/**
 * The wall to build in each position that the tree reaches.
 * @param {string} board @param {number[]} tree in preorder
 */
export function readStrategy(board, tree) {
  /** @type {Map<string, number>} */
  const plan = new Map();
  let next = 0;
  /** @param {number[]} walls @param {number} cat */
  function read(walls, cat) {
    const wall = tree[next++];
    plan.set(positionKey(walls, cat), wall);
    const after = [...walls, wall];
    for (const step of catOptions(after, cat)) read(after, step);
  }
  read(wallsOf(board), CENTRE);
  return plan;
}
