// Reads 4×4 and 6×6 boards, and tells them from what is left of a 9×9, as
// pipeline/games/sudoku/small_grids.py does.

import { cellsOf, ReadingError, withoutComment } from "../../editor/pasted-text.js";
import { search } from "../../logic/judge.js";
import { startPosition } from "../../logic/model.js";
import { t } from "../../support/words.js";
import { candidatesOf, clashingCells, digitsOf, layoutOf } from "../board.js";
import {
  BARS,
  betweenBars,
  fromCells,
  fromRows,
  rowOf,
  SMALL_SIZES,
  SPACING,
  straysIn,
} from "./grids.js";

const BLANK = /[.0\-*_xX?·]/g;
const YEAR = /^\s*(19|20)\d\d\s*$/;

/** @param {{length: number}} marks */
export const isSmall = ({ length }) => SMALL_SIZES.includes(Math.sqrt(length));

/** @param {string} board */
const hasClash = (board) => clashingCells(layoutOf(board), digitsOf(board)).length > 0;

/** @param {string} board */
function isSound(board) {
  const { model } = layoutOf(board);
  const start = startPosition(model, candidatesOf(digitsOf(board)));
  return !hasClash(board) && search(model, start, Number.POSITIVE_INFINITY)?.length === 1;
}

/** It has to be a sound puzzle, or else something that no 9×9 starts with. @param {string} marks */
function fromRun(marks) {
  const size = Math.sqrt(marks.length);
  const board = fromCells([...marks], size);
  const isNumber = /^\d+$/.test(marks) || new Set(marks.match(BLANK)).size > 1;
  if (isSound(board) || (!isNumber && hasClash(board.padEnd(81, ".")))) return board;
  throw new ReadingError(
    t("That may be only part of a 9×9. If it really is a {size}×{size}, paste it as {size} rows.", {
      size,
    }),
  );
}

/** A line that is nothing but a small board's cells, perhaps grouped. @param {string} text */
export function smallCells(text) {
  const spaced = cellsOf(text).map((cell) => cell || ".");
  const groups = spaced
    .join(" ")
    .replace(SPACING, " ")
    .split(/[ ,;]+/);
  const marks = groups.join("");
  if (!isSmall(marks) || straysIn(marks).length) return [];
  const size = Math.sqrt(marks.length);
  const rows = text.split("/").map((row) => cellsOf(row).join("").replace(SPACING, ""));
  for (const parts of [rows, groups]) {
    const widths = parts.map(({ length }) => length).filter(Boolean);
    if (widths.every((width) => width === size)) return [fromCells([...marks], size)];
    if (widths.includes(9)) return [fromCells([...marks], 9)];
  }
  return [fromRun(marks)];
}

/** Beside other words, a run that is only digits is a number unless it is a sound puzzle. @param {string[]} words */
export const amongWords = (words) =>
  words.filter(isSmall).flatMap((word) => {
    const size = Math.sqrt(word.length);
    if (straysIn(word).length || [...word].some((mark) => Number(mark) > size)) return [];
    const board = fromCells([...word], size);
    const isMeant = /^[\d-]+$/.test(word) ? isSound(board) : board.replaceAll(".", "").length > 2;
    return isMeant && board.includes(".") ? [fromRun(word)] : [];
  });

/** As `rowOf`, where there are too few cells for a 9×9. @param {string} line */
function smallRow(line) {
  const text = withoutComment(line);
  const cells = SMALL_SIZES.includes(betweenBars(text).length) ? betweenBars(text) : cellsOf(text);
  if (cells.length < 4 || cells.length > 8 || cells.some((cell) => cell.length > 1))
    return rowOf(text);
  const hasWrittenBlanks = cells.join("").match(BLANK);
  while (!cells.at(-1) && (hasWrittenBlanks || SMALL_SIZES.includes(cells.length - 1))) cells.pop();
  return cells;
}

/** @param {string} line @param {number} size */
const isRow = (line, size) => smallRow(line).length === size && !straysIn(smallRow(line)).length;

/** A row with one cell too many, too few or wrong. "4x4" is a title. @param {string} line @param {number} size */
function isSlip(line, size) {
  const cells = smallRow(line);
  return Math.abs(cells.length - size) + straysIn(cells).length === 1 && cells[1] !== "x";
}

/** @param {string} line */
const isEmpty = (line) => /^([-*]?)(,\1)+$/.test(String(smallRow(line)));

/** Whether dashes or empty cells are a row, as they can be if the other rows have such blanks. @param {string} line @param {string[]} lines */
export function mayBeSmallRow(line, lines) {
  const { length, 0: blank } = smallRow(line);
  if (!SMALL_SIZES.includes(length) || !isEmpty(line)) return false;
  const rows = lines.filter((other) => isRow(other, length) && !isEmpty(other));
  return rows.length >= length / 2 && rows.some((row) => smallRow(row).includes(blank));
}

/** @type {import("../../editor/pasted-text.js").Format} */
export function smallGrid(lines, last) {
  for (const size of SMALL_SIZES) {
    const fits = lines.slice(0, size + 1).map((line) => isRow(line, size));
    const isTitle = fits.slice(1).filter(Boolean).length === size || !isSlip(lines[0], size);
    const areYears = lines.slice(0, size / 2 + 1).every((line) => YEAR.test(line));
    if (fits.slice(0, size).filter(Boolean).length < size / 2 || areYears) continue;
    if (!fits[0] && isTitle) continue;
    const end = lines.findIndex(
      (line, at) => !isRow(line, size) && !((at % size || !at) && isSlip(line, size)),
    );
    const count = end < 0 ? lines.length : end;
    if (count >= size - 1) return [readGrid(lines.splice(0, count), size, last)];
  }
  return [];
}

/** @param {string[]} block @param {number} size @param {string} above */
function readGrid(block, size, above) {
  const certain = block.filter((line) => !isEmpty(line));
  const lines = certain.length === size && block.length < 2 * size ? certain : block;
  if (above && !smallRow(lines[0]).some(Boolean))
    throw new ReadingError(
      t("We cannot tell whether the empty line is a row. Put a dot in each blank cell."),
    );
  const boxesOf = (/** @type {string} */ line) =>
    line.replace(/\s/g, "").split(BARS).filter(Boolean);
  if (lines.every((line) => String(boxesOf(line).map(({ length }) => length)) === "2,2,2"))
    throw new ReadingError(t("Those boxes are 2 cells wide, but our 6×6 boxes are 3 wide."));
  return fromRows(lines.map(smallRow), lines.length === 9 ? 9 : size);
}
