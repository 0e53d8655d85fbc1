// A board's notation and rules. One that takes two cats in each unit starts with "2:".

import { bitSet, createModel } from "../logic/model.js";
import { range } from "../support/lists.js";

/** @import { Model } from "../logic/model.js" */

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** @param {string} board */
export const sizeOf = (board) => board.split("/").length;

/** The cats in each row, column and region. @param {string} board */
export const needOf = (board) => (board.startsWith("2:") ? 2 : 1);
/** @param {string} board */
export const gridOf = (board) => board.replace(/^2:/, "");
/** The same regions, for one cat or two. @param {string} board @param {number} need */
export const withNeed = (board, need) => (need === 2 ? "2:" : "") + gridOf(board);

/** Each square's region, as its letter's place in the alphabet. @param {string} board */
export const regionsOf = (board) =>
  Array.from(gridOf(board).replaceAll("/", ""), (letter) => LETTERS.indexOf(letter));

/** @param {number[]} regions */
export function writeBoard(regions) {
  const size = Math.sqrt(regions.length);
  const letters = regions.map((region) => LETTERS[region]).join("");
  return range(size)
    .map((row) => letters.slice(row * size, (row + 1) * size))
    .join("/");
}

/**
 * An SVG path along the borders, with squares of side 1.
 * @param {number[]} regions @param {(one: number, other: number) => boolean} [isWanted]
 */
export function borderPath(regions, isWanted = () => true) {
  const size = Math.sqrt(regions.length);
  const edges = regions.map((region, square) => {
    /** @param {number} other @param {string} line */
    const edge = (other, line) =>
      other !== region && isWanted(region, other)
        ? `M${square % size} ${Math.floor(square / size)}${line}`
        : "";
    const [left, top] = [square % size ? regions[square - 1] : region, regions[square - size]];
    return edge(left, "v1") + edge(top ?? region, "h1");
  });
  return edges.join("");
}

/** Whether it is n rows of n capital letters, with n regions. @param {unknown} board */
export function isBoard(board) {
  if (typeof board !== "string" || !/^(2:)?[A-Z/]+$/.test(board)) return false;
  const rows = gridOf(board).split("/");
  const isSquare = rows.every((row) => row.length === rows.length);
  return isSquare && new Set(rows.join("")).size === rows.length;
}

/** @param {string} board @returns {Model} */
export function modelOf(board) {
  const size = sizeOf(board);
  const regions = regionsOf(board);
  const squares = range(size * size);
  /** @param {string} kind @param {(square: number) => number} numberOf */
  const family = (kind, numberOf) =>
    [...new Set(squares.map(numberOf))]
      .sort((a, b) => a - b)
      .map((number) => {
        const inside = squares.filter((square) => numberOf(square) === number);
        return { kind, number, bits: bitSet(inside), need: needOf(board) };
      });
  const units = [
    ...family("region", (square) => regions[square]),
    ...family("row", (square) => Math.floor(square / size)),
    ...family("column", (square) => square % size),
  ];
  // Two squares touch exactly when they share a 2×2 block.
  const blocks = squares
    .filter((corner) => corner % size < size - 1 && corner < size * (size - 1))
    .map((corner) => bitSet([corner, corner + 1, corner + size, corner + size + 1]));
  return createModel(size * size, units, blocks);
}

/**
 * The same puzzle in one of its eight orientations: 1 to 3 are turns, and 4 to 7 mirror them.
 * @template {{board: string, solution: number[], starters: number[]}} Row
 * @param {Row} row @param {number} orientation @returns {Row}
 */
export function oriented(row, orientation) {
  const size = sizeOf(row.board);
  /** @param {number} square */
  function moved(square) {
    let [down, across] = [Math.floor(square / size), square % size];
    for (let turn = 0; turn < orientation % 4; turn++) [down, across] = [across, size - 1 - down];
    return down * size + (orientation % 8 < 4 ? across : size - 1 - across);
  }
  const regions = range(size * size);
  for (const [square, region] of regionsOf(row.board).entries()) regions[moved(square)] = region;
  const [solution, starters] = [row.solution, row.starters].map((cats) =>
    cats.map(moved).sort((a, b) => a - b),
  );
  return { ...row, board: withNeed(writeBoard(regions), needOf(row.board)), solution, starters };
}

/**
 * A board as the pipeline encodes it. The solution is a letter a cat, for its column.
 * @param {[board: string, columns: string, level: string, starters?: number[], colours?: string, name?: string]} encoded
 */
export function decode([board, columns, level, starters = [], colours, name]) {
  const solution = Array.from(
    columns,
    (letter, cat) => Math.floor(cat / needOf(board)) * sizeOf(board) + LETTERS.indexOf(letter),
  );
  /** @type {import("./colours.js").Look} */
  const look = { wishes: colours?.split(","), name };
  return { board, solution, starters, level, look };
}
