// A Sudoku's cells and rows, as pipeline/games/sudoku/grids.py has them.

import { cellsOf, ReadingError, withoutComment } from "../../editor/pasted-text.js";
import { t } from "../../support/words.js";

export const MARK = /^[\d.\-*_xX?·]?$/;
export const SPACING = /[\s|:!"'[\]/\u2500-\u257f]/g;
export const BARS = /[|!│┃║]/;
export const SMALL_SIZES = [4, 6];

/** @param {Iterable<string>} cells */
export const straysIn = (cells) => [...cells].filter((cell) => !MARK.test(cell));

/** @param {string[]} cells @param {number} [size] */
export function fromCells(cells, size = 9) {
  const [stray] = straysIn(cells);
  if (stray) throw new ReadingError(t("“{text}” is neither a digit nor a blank.", { text: stray }));
  if (cells.length !== size ** 2)
    throw new ReadingError(
      t(
        {
          one: "That has {count} cell, but a {size}×{size} needs {cells}.",
          other: "That has {count} cells, but a {size}×{size} needs {cells}.",
        },
        { count: cells.length, size, cells: size ** 2 },
      ),
    );
  const digit = cells.find((cell) => Number(cell) > size);
  if (digit)
    throw new ReadingError(
      t("That looks like a {size}×{size}, but it has the digit {digit}. Is it part of a 9×9?", {
        size,
        digit,
      }),
    );
  return cells.map((cell) => (/[1-9]/.test(cell) ? cell : ".")).join("");
}

/** @param {string[][]} rows @param {number} size */
export function checkRows(rows, size) {
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd >= 0)
    throw new ReadingError(
      t(
        {
          one: "Row {row} has {count} cell, not {size}.",
          other: "Row {row} has {count} cells, not {size}.",
        },
        { row: odd + 1, count: rows[odd].length, size },
      ),
    );
}

/** Without a size, it is small only if it is square, but for a slip. @param {string[][]} rows @param {number} [stated] */
export function fromRows(rows, stated) {
  const widest = Math.max(...rows.map(({ length }) => length));
  const isSmall = SMALL_SIZES.includes(rows.length) && Math.abs(widest - rows.length) <= 1;
  const size = stated ?? (isSmall ? rows.length : 9);
  checkRows(rows, size);
  return fromCells(rows.flat(), size);
}

/** @param {string} text */
export const betweenBars = (text) =>
  text
    .trim()
    .split(BARS)
    .slice(1, -1)
    .map((box) => box.trim());

/** @param {string} line */
export function rowOf(line) {
  const text = withoutComment(line);
  const [boxes, cells] = [betweenBars(text), cellsOf(text)];
  if (boxes.length === 9) return boxes;
  if (cells.length < 9 || cells.filter((cell) => cell.length > 2).length > 1)
    return [...cells.join("").replace(SPACING, "")];
  while (cells.length > 9 && cells.length !== 81 && !cells.at(-1)) cells.pop();
  return cells;
}

/** Nine dashes, or nine empty cells: an empty row, or only a divider. @param {string} line */
export const isInDoubt = (line) =>
  !/^\s*#/.test(line) && /^([-*]?)(,\1){8}$/.test(String(rowOf(line)));
