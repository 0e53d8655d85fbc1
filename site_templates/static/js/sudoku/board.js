// The port of pipeline/games/sudoku/board.py. A board is 16, 36 or 81 characters, and a Killer is
// CLUES:CAGES:SUMS. With n digits, candidate n * cell + d is the digit d + 1 in that cell, and the
// unit for that digit in a house (a row, column or box) is numbered n * house + d.

import { bitSet, createModel } from "../logic/model.js";
import { range } from "../support/lists.js";

/** @typedef {{kind: string, number: number, cells: number[]}} House */
/** @typedef {{cells: number[], total: number}} Cage */
/**
 * All of a board's rules, and none of its clues.
 * @typedef {object} Layout
 * @property {number} size
 * @property {number} boxHeight
 * @property {number} boxWidth
 * @property {number[]} cells
 * @property {number[]} digits from 1
 * @property {Record<string, (cell: number) => number>} houseOf by kind
 * @property {House[]} houses the boxes, the rows and then the columns
 * @property {number[][]} peers by cell: the others in its row, column, box and cage
 * @property {Cage[]} cages
 * @property {import("../logic/model.js").Model} model a cage's sum is no part of it
 * @property {(candidate: number) => number} cellOf
 * @property {(candidate: number) => number} digitOf
 */

export const CAGE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** @type {Map<string, Layout>} */
const layouts = new Map();

/** @param {string} board */
export const cluesOf = (board) => board.split(":")[0];

/** @param {string} board */
export const sizeOf = (board) => Math.sqrt(cluesOf(board).length);

/** @param {string} board */
export function layoutOf(board) {
  const [, letters = "", sums] = board.split(":");
  const key = [sizeOf(board), letters, sums].join();
  const layout = layouts.get(key) ?? createLayout(sizeOf(board), cagesOf(letters, sums));
  layouts.set(key, layout);
  return layout;
}

/** @param {string} letters @param {string} [sums] @returns {Cage[]} */
const cagesOf = (letters, sums) =>
  (sums?.split("-") ?? []).map((total, number) => ({
    cells: range(letters.length).filter((cell) => letters[cell] === CAGE_LETTERS[number]),
    total: Number(total),
  }));

/** @param {number} size @param {Cage[]} cages @returns {Layout} */
function createLayout(size, cages) {
  const boxHeight = size === 9 ? 3 : 2;
  const boxWidth = size / boxHeight;
  const [cells, indices] = [range(size * size), range(size)];
  const divided = (/** @type {number} */ number) => Math.floor(number / size);
  /** @type {Layout["houseOf"]} */
  const houseOf = {
    box: (cell) =>
      Math.floor(divided(cell) / boxHeight) * boxHeight + Math.floor((cell % size) / boxWidth),
    row: divided,
    column: (cell) => cell % size,
  };
  const houses = Object.entries(houseOf).flatMap(([kind, numberOf]) =>
    indices.map((number) => ({
      kind,
      number,
      cells: cells.filter((at) => numberOf(at) === number),
    })),
  );
  const peers = cells.map((cell) => {
    const own = [...houses, ...cages].filter((group) => group.cells.includes(cell));
    const shared = new Set(own.flatMap((group) => group.cells));
    return cells.filter((other) => other !== cell && shared.has(other));
  });
  /** @type {Layout["model"] | undefined} */
  let model;
  return {
    ...{ size, boxHeight, boxWidth, cells, houseOf, houses, peers, cages },
    digits: indices.map((index) => index + 1),
    // Only hints need it, and it is most of the work.
    get model() {
      model ??= modelOf(size, houses, cages);
      return model;
    },
    cellOf: divided,
    digitOf: (candidate) => (candidate % size) + 1,
  };
}

/** @param {number} size @param {House[]} houses @param {Cage[]} cages */
function modelOf(size, houses, cages) {
  const indices = range(size);
  /** @param {number[]} cells @param {number[]} digits from 0 */
  const bitsOf = (cells, digits) =>
    bitSet(cells.flatMap((cell) => digits.map((index) => size * cell + index)));
  const units = [
    ...range(size * size).map((cell) => ({
      kind: "cell",
      number: cell,
      bits: bitsOf([cell], indices),
    })),
    ...houses.flatMap(({ kind, number, cells }) =>
      indices.map((index) => ({
        kind,
        number: size * number + index,
        bits: bitsOf(cells, [index]),
      })),
    ),
  ];
  const clashes = cages.flatMap(({ cells }) => indices.map((index) => bitsOf(cells, [index])));
  return createModel(size ** 3, units, clashes);
}

/** @param {Layout} layout @param {number} cell */
export const housesOf = ({ houses }, cell) => houses.filter(({ cells }) => cells.includes(cell));

/** By cell, with 0 for a blank. @param {string} board */
export const digitsOf = (board) => Array.from(cluesOf(board), (mark) => Number(mark) || 0);

/** @param {number[]} digits @param {string} [like] a board whose cages it keeps */
export const writeBoard = (digits, like = "") =>
  digits.map((digit) => digit || ".").join("") + like.slice(digits.length);

/** @param {number[]} digits one for each cell */
export const candidatesOf = (digits) =>
  digits.flatMap((digit, cell) => (digit ? [Math.sqrt(digits.length) * cell + digit - 1] : []));

/** @param {number[]} digits @param {number} count of them @param {number} total @returns {boolean} */
const canMake = (digits, count, total) =>
  count
    ? digits.some((digit, at) => canMake(digits.slice(at + 1), count - 1, total - digit))
    : !total;

/** Whether other digits can bring a cage to its sum. @param {Layout} layout @param {Cage} cage @param {number[]} digits */
export function canAddUp(layout, { cells, total }, digits) {
  const placed = cells.flatMap((cell) => digits[cell] || []);
  const unused = layout.digits.filter((digit) => !placed.includes(digit));
  return canMake(
    unused,
    cells.length - placed.length,
    placed.reduce((rest, digit) => rest - digit, total),
  );
}

/** The cells whose digits repeat among peers, or spoil a cage's sum. @param {Layout} layout @param {number[]} digits */
export function clashingCells(layout, digits) {
  const spoiled = layout.cages.flatMap((cage) =>
    canAddUp(layout, cage, digits) ? [] : cage.cells,
  );
  const repeats = (/** @type {number} */ cell) =>
    layout.peers[cell].some((peer) => digits[peer] === digits[cell]);
  return layout.cells.filter((cell) => digits[cell] && (repeats(cell) || spoiled.includes(cell)));
}

/**
 * A puzzle as the pipeline encodes it: the solution, with the letters a to i for digits not given.
 * @param {[cells: string, level: string, cages?: string]} encoded
 */
export const decode = ([cells, level, cages]) => ({
  board: cells.replace(/[a-i]/g, ".") + (cages ? `:${cages}` : ""),
  solution: cells.replace(/[a-i]/g, (letter) => String(CAGE_LETTERS.indexOf(letter) + 1)),
  level,
});
