// The port of pipeline/games/sudoku/killer/fillings.py. A filling is a set of digits that could
// fill a cage, with bit d for the digit d + 1.

import { range } from "../../support/lists.js";

const DIGITS = range(9).map((index) => index + 1);

/** @param {number} filling */
export const digitsIn = (filling) => DIGITS.filter((digit) => filling & (1 << (digit - 1)));

/** @param {number[]} digits */
export const sumOf = (digits) => digits.reduce((sum, digit) => sum + digit, 0);

/** By their count and sum. @type {Record<string, number[]>} */
const groups = {};
const asNumber = (/** @type {number} */ filling) => Number(digitsIn(filling).join(""));
for (const filling of range(1 << 9).sort((one, other) => asNumber(one) - asNumber(other))) {
  const key = `${digitsIn(filling).length} ${sumOf(digitsIn(filling))}`;
  groups[key] = [...(groups[key] ?? []), filling];
}

/** Those with the lowest digits come first. @param {number} cells @param {number} total */
export const fillings = (cells, total) => groups[`${cells} ${total}`] ?? [];
