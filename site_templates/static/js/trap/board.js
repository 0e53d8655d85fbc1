// The geometry and the cat's way of thinking. Both are frozen, because every par depends on them.

import { range } from "../support/lists.js";

export const SIZE = 11;
export const CELLS = range(SIZE * SIZE);
export const CENTRE = 60;

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / SIZE);

/** In a drawing, where circles are ten units apart. */
export const ROW_PITCH = 8.66;

/** @param {number} cell */
export const centreOf = (cell) => [
  10 * (cell % SIZE) + 5 * (rowOf(cell) % 2) + 5,
  Math.round(100 * (ROW_PITCH * rowOf(cell) + 5)) / 100,
];

/** @param {number} cell */
export const isOnRing = (cell) =>
  [rowOf(cell), cell % SIZE].some((at) => at === 0 || at === SIZE - 1);

/** By cell, in ascending order. Odd rows sit half a circle to the right. */
export const NEIGHBOURS = CELLS.map((cell) =>
  CELLS.filter((other) => {
    const down = rowOf(other) - rowOf(cell);
    const across = (other % SIZE) - (cell % SIZE) + ((rowOf(other) % 2) - (rowOf(cell) % 2)) / 2;
    return down === 0 ? Math.abs(across) === 1 : Math.abs(down) === 1 && Math.abs(across) === 0.5;
  }),
);

const RING = CELLS.filter(isOnRing);

/** @param {string} text */
export const isBoard = (text) => /^([.#]{11}\/){10}[.#]{11}$/.test(text);

/** @param {string} board */
export function wallsOf(board) {
  const marks = board.replaceAll("/", "");
  return CELLS.filter((cell) => marks[cell] === "#");
}

/** By cell: the steps to the ring, or Infinity. @param {number[]} walls @returns {number[]} */
export function distances(walls) {
  const distance = new Array(CELLS.length).fill(Number.POSITIVE_INFINITY);
  const isTaken = new Array(CELLS.length).fill(false);
  for (const wall of walls) isTaken[wall] = true;
  const queue = RING.filter((cell) => !isTaken[cell]);
  for (const cell of queue) [distance[cell], isTaken[cell]] = [0, true];
  for (const cell of queue) {
    for (const next of NEIGHBOURS[cell]) {
      if (isTaken[next]) continue;
      isTaken[next] = true;
      distance[next] = distance[cell] + 1;
      queue.push(next);
    }
  }
  return distance;
}

/**
 * The cat's free neighbours nearest to the ring, or all of them once it is sealed in.
 * @param {number[]} walls @param {number} cat
 */
export function catOptions(walls, cat, distance = distances(walls)) {
  const steps = NEIGHBOURS[cat].filter((cell) => !walls.includes(cell));
  const nearest = Math.min(...steps.map((cell) => distance[cell]));
  return steps.filter((cell) => distance[cell] === nearest);
}

/** Every step of every shortest route, as [from, to]. @param {number[]} walls @param {number} cat */
export function routeSteps(walls, cat) {
  const distance = distances(walls);
  const steps = [];
  const reached = new Set(Number.isFinite(distance[cat]) ? [cat] : []);
  for (const from of reached) {
    for (const to of distance[from] ? catOptions(walls, from, distance) : []) {
      steps.push([from, to]);
      reached.add(to);
    }
  }
  return steps;
}

/** @param {number} seed @param {number} turn */
export function tie(seed, turn) {
  let mixed = Math.imul(seed, 0x9e3779b1) + Math.imul(turn, 0x85ebca6b) + 1;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

// The first inner cell is "#", so that most cells take one byte.
const [FIRST_CODE, FIRST_CELL] = [35, 12];

/** @param {string} text */
const cellsIn = (text) =>
  Array.from(text, (mark) => (mark.charCodeAt(0) - FIRST_CODE + FIRST_CELL) % CELLS.length);

/**
 * A board as the pipeline encodes it, with one character for each cell in a list.
 * @param {[walls: string, level: string, guarantee: number, tree: string, tieSeed?: number, line?: string]} encoded
 */
export function decode([walls, level, guarantee, tree, tieSeed = 0, line = ""]) {
  const walled = cellsIn(walls);
  const marks = CELLS.map(
    (cell) => (cell && cell % SIZE === 0 ? "/" : "") + (walled.includes(cell) ? "#" : "."),
  );
  return {
    board: marks.join(""),
    level,
    guarantee,
    strategy: cellsIn(tree),
    tieSeed,
    parLine: cellsIn(line),
  };
}
