// The pen: the circles that a sealed-in cat can still reach.

import { CELLS, catOptions, isOnRing, NEIGHBOURS } from "../board.js";

/** @import { Position } from "../state.js" */
/** @typedef {{wall: number, walls: number}} Win the wall to build, and the most that the win takes with it */
/**
 * `pen` is where the win shuts the cat in if it takes its longest way, and `fence` the walls that
 * are then still to come.
 * @typedef {Win & {pen: number[], fence: number[]}} Hint
 */

/** Null if the cat can get out. @param {number[]} walls @param {number} cat */
export function penOf(walls, cat) {
  const [pen, walled] = [new Set([cat]), new Set(walls)];
  for (const cell of pen) {
    if (isOnRing(cell)) return null;
    for (const next of NEIGHBOURS[cell]) if (!walled.has(next)) pen.add(next);
  }
  return [...pen];
}

/**
 * The wall that leaves the smallest pen, if any leaves one. That is a sure win however large the
 * pen is, because each wall after it can take a circle away.
 * @param {number[]} walls @param {number} cat @returns {Win | undefined}
 */
export function sealingWin(walls, cat) {
  return CELLS.filter((cell) => cell !== cat && !walls.includes(cell))
    .map((wall) => ({ wall, walls: penOf([...walls, wall], cat)?.length ?? 0 }))
    .filter((win) => win.walls)
    .sort((a, b) => a.walls - b.walls)[0];
}

/**
 * Follows a win until the cat is sealed in.
 * @param {Position} position @param {(walls: number[], cat: number) => Win | undefined} winAt
 * @returns {Hint | null}
 */
export function withPen({ walls, cat }, winAt) {
  const first = winAt(walls, cat);
  if (!first) return null;
  const built = [...walls, first.wall];
  for (let at = cat; ; ) {
    const pen = penOf(built, at);
    if (pen) {
      const borders = (/** @type {number} */ wall) =>
        NEIGHBOURS[wall].some((cell) => pen.includes(cell));
      return { ...first, pen, fence: built.slice(walls.length + 1).filter(borders) };
    }
    const [longest] = catOptions(built, at)
      .flatMap((step) => {
        const win = winAt(built, step);
        return win ? [{ step, ...win }] : [];
      })
      .sort((a, b) => b.walls - a.walls);
    at = longest.step;
    built.push(longest.wall);
  }
}
