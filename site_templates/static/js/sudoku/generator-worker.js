// Makes a classic puzzle as the pipeline does: fill a grid, then remove clues in symmetric pairs while one
// solution remains. The ladder, not the clue count, says whether it has the level asked for.

import { walk } from "../logic/grader.js";
import { applyStep, startPosition } from "../logic/model.js";
import { range } from "../support/lists.js";
import { candidatesOf, housesOf, layoutOf, writeBoard } from "./board.js";
import { rungsOf } from "./hints/ladder.js";

const CLASSIC = layoutOf(".".repeat(81));
const { cells: CELLS, digits: DIGITS, houses: HOUSES, model: MODEL } = CLASSIC;
const RUNGS = rungsOf(CLASSIC);
const ALL_DIGITS = 0x1ff;
/** The lowest and highest clue floor that each level draws. @type {Record<string, number[]>} */
const FLOORS = { easy: [36, 41], normal: [24, 31], hard: [0, 0], expert: [0, 0] };
const HOUSES_OF = CELLS.map((cell) =>
  housesOf(CLASSIC, cell).map((house) => HOUSES.indexOf(house)),
);
const DIGITS_IN = range(ALL_DIGITS + 1).map((bits) => DIGITS.filter((_, at) => bits & (1 << at)));

/** @param {string} level */
function generate(level) {
  const [lowest, highest] = FLOORS[level];
  for (;;) {
    const solution = solved(CELLS.map(() => 0)) ?? [];
    const digits = dug(solution, lowest + Math.floor(Math.random() * (highest - lowest + 1)));
    if (hasLevel(digits, level)) {
      return { board: writeBoard(digits), solution: writeBoard(solution), level };
    }
  }
}

/** @param {number[]} solution @param {number} floor */
function dug(solution, floor) {
  let digits = solution;
  for (const cell of shuffled(range(41))) {
    const pair = [cell, 80 - cell];
    const fewer = digits.map((digit, at) => (pair.includes(at) ? 0 : digit));
    if (fewer.filter(Boolean).length < floor) continue;
    // Any new solution would have to differ in a removed cell.
    const isUnique = pair.every((at) => !solved(fewer, { cell: at, digit: solution[at] }));
    if (isUnique) digits = fewer;
  }
  return digits;
}

/** Whether the rungs up to this level finish it, and those below do not. @param {number[]} digits @param {string} level */
function hasLevel(digits, level) {
  let position = startPosition(MODEL, candidatesOf(digits));
  const ladder = { model: MODEL, finders: RUNGS.easy.slice(0, 0) };
  for (const [rung, finders] of Object.entries(RUNGS)) {
    ladder.finders.push(...finders);
    for (const { step } of walk(ladder, position)) position = applyStep(MODEL, position, step);
    if (rung === level || !position.open) return rung === level && !position.open;
  }
  return false;
}

/**
 * A random solution, or null. It always branches on the cell with fewest options.
 * @param {number[]} givens
 * @param {{cell: number, digit: number}} [banned]
 */
function solved(givens, banned) {
  const digits = [...givens];
  const used = new Int32Array(HOUSES.length);
  /** @param {number} cell @param {number} digit */
  function toggle(cell, digit) {
    for (const house of HOUSES_OF[cell]) used[house] ^= 1 << (digit - 1);
  }
  /** @returns {boolean} */
  function fill() {
    let tightest = -1;
    let options = DIGITS_IN[ALL_DIGITS];
    for (let cell = 0; cell < 81 && options.length > 1; cell++) {
      if (digits[cell]) continue;
      const houses = HOUSES_OF[cell];
      const ban = cell === banned?.cell ? 1 << (banned.digit - 1) : 0;
      const here =
        DIGITS_IN[ALL_DIGITS & ~(used[houses[0]] | used[houses[1]] | used[houses[2]] | ban)];
      if (tightest >= 0 && here.length >= options.length) continue;
      tightest = cell;
      options = here;
    }
    if (tightest < 0) return true;
    for (const digit of banned ? options : shuffled(options)) {
      digits[tightest] = digit;
      toggle(tightest, digit);
      if (fill()) return true;
      toggle(tightest, digit);
    }
    digits[tightest] = 0;
    return false;
  }
  for (const cell of CELLS) if (digits[cell]) toggle(cell, digits[cell]);
  return fill() ? digits : null;
}

/** @param {number[]} items */
const shuffled = (items) =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

globalThis.onmessage = ({ data: level }) => postMessage(generate(level));
