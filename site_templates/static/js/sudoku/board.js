// A board's notation and rules. Candidate 9 * cell + d is the digit d + 1 in that cell, and the
// unit for that digit in a house (a row, column or box) is numbered 9 * house + d.

import { bitSet, createModel } from "../logic/model.js";
import { range } from "../support/lists.js";

export const CELLS = range(81);
export const NINE = range(9);
export const DIGITS = NINE.map((index) => index + 1);

/** @type {Record<string, (cell: number) => number>} */
export const HOUSE_OF = {
  box: (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  row: (cell) => Math.floor(cell / 9),
  column: (cell) => cell % 9,
};

export const HOUSES = Object.entries(HOUSE_OF).flatMap(([kind, houseOf]) =>
  NINE.map((number) => ({ kind, number, cells: CELLS.filter((cell) => houseOf(cell) === number) })),
);

/** @param {number} cell */
export const housesOf = (cell) => HOUSES.filter(({ cells }) => cells.includes(cell));

/** By cell: the others in its row, column and box. */
export const PEERS = CELLS.map((cell) => {
  const shared = new Set(housesOf(cell).flatMap(({ cells }) => cells));
  return CELLS.filter((other) => other !== cell && shared.has(other));
});

/** @param {number} candidate */
export const cellOf = (candidate) => Math.floor(candidate / 9);

/** @param {number} candidate */
export const digitOf = (candidate) => (candidate % 9) + 1;

/** @param {string} kind @param {number} number @param {number[]} cells @param {number[]} indices of digits */
function unit(kind, number, cells, indices) {
  const candidates = cells.flatMap((cell) => indices.map((index) => 9 * cell + index));
  return { kind, number, bits: bitSet(candidates) };
}

export const MODEL = createModel(729, [
  ...CELLS.map((cell) => unit("cell", cell, [cell], NINE)),
  ...HOUSES.flatMap(({ kind, number, cells }) =>
    NINE.map((index) => unit(kind, 9 * number + index, cells, [index])),
  ),
]);

/** By cell, with 0 for a blank. @param {string} board */
export const digitsOf = (board) => Array.from(board, (mark) => Number(mark) || 0);

/** @param {number[]} digits */
export const writeBoard = (digits) => digits.map((digit) => digit || ".").join("");

/** @param {number[]} digits */
export const candidatesOf = (digits) =>
  digits.flatMap((digit, cell) => (digit ? [9 * cell + digit - 1] : []));

/** The cells whose digits repeat in a row, column or box. @param {number[]} digits */
export const clashingCells = (digits) =>
  CELLS.filter((cell) => digits[cell] && PEERS[cell].some((peer) => digits[peer] === digits[cell]));

const LETTERS = " abcdefghi";

/**
 * A puzzle as the pipeline encodes it: the solution, with the letters a to i for digits not given.
 * @param {[cells: string, level: string]} encoded
 */
export const decode = ([cells, level]) => ({
  board: cells.replace(/[a-i]/g, "."),
  solution: cells.replace(/[a-i]/g, (letter) => String(LETTERS.indexOf(letter))),
  level,
});
