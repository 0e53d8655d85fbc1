// Looks for a sure win from any position, as pipeline/games/trap/guarantee.py does from the start.

import { CELLS } from "../board.js";
import {
  count,
  ESCAPES,
  evaluate,
  flip,
  has,
  options,
  SPOT_OF,
  spotSet,
  within,
} from "./evaluate.js";
import { withPen } from "./pen.js";

/** @import { Win } from "./pen.js" */

const MOST_WALLS = 24;
const WIDTHS = [2, 3, 5, 8, 14, 28, 60];
const NODE_BUDGET = 12_000;
const WALL_RANGE = 4;
const ROOM_ALLOWANCE = 5;
const MOST_REMEMBERED = 200_000;

/**
 * Wins outlast a search, so that a player who follows one hint gets the next from the same proof.
 * @type {Map<string, Win>}
 */
const wins = new Map();

/**
 * A wall that wins whichever way the cat turns. Null means only that none was found.
 * @param {number[]} walls @param {number} cat @returns {import("./pen.js").Hint | null}
 */
export function findSureWin(walls, cat) {
  const free = freeSpots(walls);
  const keyOf = (/** @type {number} */ spot) => positionKey(free, spot);
  /** The most walls with which each position has failed at this width. @type {Map<string, number>} */
  const failures = new Map();
  let nodes = NODE_BUDGET;

  /** The walls of a sure win that takes at most `most`, or 0. @param {number} spot @param {number} most @param {number} width @returns {number} */
  function search(spot, most, width) {
    const key = keyOf(spot);
    const known = wins.get(key)?.walls ?? Number.POSITIVE_INFINITY;
    if (known <= most) return known;
    if (nodes <= 0 || (failures.get(key) ?? 0) >= most) return 0;
    if (count(within(free, spot, 2)) > most + ROOM_ALLOWANCE) return 0;
    nodes--;
    for (const wall of bestWalls(free, spot, width)) {
      flip(free, wall);
      let needed = 1;
      for (const step of options(free, spot)) {
        const rest = needed && search(step, most - 1, width);
        needed = rest && Math.max(needed, rest + 1);
      }
      flip(free, wall);
      if (!needed) continue;
      wins.set(key, { wall, walls: needed });
      return needed;
    }
    failures.set(key, most);
    return 0;
  }

  const start = SPOT_OF[cat];
  if (wins.size > MOST_REMEMBERED && !wins.has(keyOf(start))) wins.clear();
  for (const width of WIDTHS) {
    failures.clear();
    if (search(start, MOST_WALLS, width)) break;
  }
  return withPen({ walls, cat }, (built, at) => {
    const win = wins.get(positionKey(freeSpots(built), SPOT_OF[at]));
    return win && { ...win, wall: SPOT_OF.indexOf(win.wall) };
  });
}

/** @param {number[]} walls */
const freeSpots = (walls) =>
  spotSet(CELLS.filter((cell) => !walls.includes(cell)).map((cell) => SPOT_OF[cell]));

/** @param {Int32Array} free @param {number} spot */
const positionKey = (free, spot) => `${spot} ${free[0]} ${free[1]} ${free[2]} ${free[3]}`;

/** @param {Int32Array} free @param {number} cat @param {number} width */
function bestWalls(free, cat, width) {
  const near = within(free, cat, WALL_RANGE);
  const ranked = [];
  for (const wall of SPOT_OF.filter((spot) => spot !== cat && has(near, spot))) {
    flip(free, wall);
    const value = evaluate(free, cat);
    flip(free, wall);
    if (value < ESCAPES) ranked.push({ wall, value });
  }
  ranked.sort((a, b) => a.value - b.value);
  return ranked.slice(0, width).map(({ wall }) => wall);
}

globalThis.onmessage = ({ data }) => postMessage(findSureWin(data.walls, data.cat));
