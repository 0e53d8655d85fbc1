// The formats of a Sudoku, as pipeline/games/sudoku/formats.py and grids.py have them.

import {
  cellsOf,
  DATE,
  onOneLine,
  ReadingError,
  readerOf,
  unescaped,
  withoutComment,
} from "../../editor/pasted-text.js";
import { t } from "../../support/words.js";

/** @import { Format } from "../../editor/pasted-text.js" */

const MARK = /^[\d.\-*_xX?·]?$/;
const SPACING = /[\s|:!"'[\]/\u2500-\u257f]/g;
const PUZZ_LINK = /[?&]sudoku(?:_edit|_play)?\/(?:v:[^/]*\/)?9\/9\/([1-9g-z]+)/g;
const SHORTEST_ATTEMPT = 28;
const FEWEST_CLUES = 17;

/** @param {Iterable<string>} cells */
const straysIn = (cells) => [...cells].filter((cell) => !MARK.test(cell));

/** @param {string[]} cells */
function fromCells(cells) {
  const [stray] = straysIn(cells);
  if (stray) throw new ReadingError(t("“{text}” is neither a digit nor a blank.", { text: stray }));
  if (cells.length !== 81)
    throw new ReadingError(
      t(
        {
          one: "That has {count} cell, and a Sudoku has 81.",
          other: "That has {count} cells, and a Sudoku has 81.",
        },
        { count: cells.length },
      ),
    );
  return cells.map((cell) => (/[1-9]/.test(cell) ? cell : ".")).join("");
}

/** @param {string[][]} rows */
function fromRows(rows) {
  const odd = rows.findIndex((row) => row.length !== 9);
  if (odd >= 0)
    throw new ReadingError(
      t(
        { one: "Row {row} has {count} cell, not 9.", other: "Row {row} has {count} cells, not 9." },
        { row: odd + 1, count: rows[odd].length },
      ),
    );
  return fromCells(rows.flat());
}

/** @param {string} line */
function rowOf(line) {
  const text = withoutComment(line);
  const [boxes, cells] = [
    text
      .trim()
      .split(/[|!│┃║]/)
      .slice(1, -1),
    cellsOf(text),
  ];
  if (boxes.length === 9) return boxes.map((box) => box.trim());
  if (cells.length < 9 || cells.filter((cell) => cell.length > 2).length > 1)
    return [...cells.join("").replace(SPACING, "")];
  while (cells.length > 9 && cells.length !== 81 && !cells.at(-1)) cells.pop();
  return cells;
}

/** Nine dashes, or nine empty cells: an empty row, or only a divider. @param {string} line */
const isInDoubt = (line) => !/^\s*#/.test(line) && /^([-*]?)(,\1){8}$/.test(String(rowOf(line)));

/** @param {string} line */
function isRow(line) {
  const cells = rowOf(line);
  const strays = straysIn(cells).length;
  const isLabel = cells.length !== 9 && (strays || DATE.test(line.trim()));
  const isTitle =
    cells.every((cell) => !cell || !MARK.test(cell)) && cells.some((cell) => cell.length > 3);
  return (
    !isTitle &&
    cells.length > 5 &&
    cells.length < SHORTEST_ATTEMPT &&
    strays <= 2 &&
    strays < new Set(cells).size &&
    !isLabel
  );
}

/** @type {Format} */
function grid(lines) {
  /** @type {string[]} */
  const block = [];
  const certain = () => block.filter((line) => !isInDoubt(line));
  while (lines.length && isRow(lines[0]) && certain().length < 9) block.push(...lines.splice(0, 1));
  if (!certain().length) return [];
  const blanks = block.filter(isInDoubt).map((line) => rowOf(line)[0]);
  const mayBeRows = certain().some((line) => rowOf(line).some((cell) => blanks.includes(cell)));
  return [fromRows((mayBeRows && certain().length < 9 ? block : certain()).map(rowOf))];
}

/** @type {Format} */
const pzprv3 = (lines) =>
  lines[0].startsWith("pzprv3") ? [fromRows(lines.splice(0).slice(3, 12).map(rowOf))] : [];

/** @type {Format} */
function savedProgress(lines) {
  if (/^\s*\[(state|pencilmarks|colou?rs|solution)\]/i.test(lines[0])) lines.length = 0;
  return [];
}

/** @type {Format} */
function pencilMarks(lines) {
  const cells =
    lines
      .slice(0, 9)
      .join(" ")
      .match(/[^\s|!:]+/g) ?? [];
  const areLists = cells.length === 81 && cells.every((cell) => /^[1-9]+$/.test(cell));
  if (areLists && cells.filter((cell) => cell.length > 1).length > 1) lines.splice(0, 9);
  return [];
}

/** @type {Format} */
function wrappedRun(lines) {
  const runOf = (/** @type {number} */ count) => [
    ...lines.slice(0, count).join("").replace(SPACING, ""),
  ];
  const count =
    [1, 2, 3, 4, 5].find((one) => runOf(one).length === 81 && !straysIn(runOf(one)).length) ?? 0;
  if (count < 2 || runOf(1).length <= 18) return [];
  const board = fromCells(runOf(count));
  lines.splice(0, count);
  return [board];
}

/** @param {string} text */
const puzzLink = (text) =>
  Array.from(unescaped(text).matchAll(PUZZ_LINK), ([, cells]) =>
    fromCells([...cells.replace(/[g-z]/g, (run) => ".".repeat(Number.parseInt(run, 36) - 15))]),
  );

/** @param {string[]} cells */
const isAttempt = (cells) => cells.length >= SHORTEST_ATTEMPT && new Set(straysIn(cells)).size <= 1;

/** @param {string} text */
function runOfCells(text) {
  const words = (text.includes("://") ? text.replaceAll("?", " ") : text).split(
    /[\s,;:|"'=/&<>()[\]#]+/,
  );
  const runs = words
    .map((word) => [...word])
    .filter((run) => isAttempt(run) && new Set(run).size > 1);
  const boards = runs.map(fromCells);
  return boards.filter((board) => !boards.some((other) => follows(board, other)));
}

/** @param {string} text */
function spacedCells(text) {
  if (/^\d([.,]\d+)?E\+\d\d$/i.test(text))
    throw new ReadingError(t("A spreadsheet has rounded that board. Keep its column as text."));
  return isAttempt(rowOf(text)) ? [fromCells(rowOf(text))] : [];
}

/** @param {string} board @param {string} before */
const follows = (board, before) =>
  before.replaceAll(".", "").length >= FEWEST_CLUES &&
  board !== before &&
  [...before].every((clue, at) => [".", board[at]].includes(clue));

export const readBoard = readerOf({
  advice: t("Paste 81 digits, in one line or nine, with a dot or 0 for each blank."),
  formats: [
    pzprv3,
    savedProgress,
    pencilMarks,
    wrappedRun,
    ...[puzzLink, runOfCells, spacedCells].map(onOneLine),
    grid,
  ],
  fromRows,
  isKept: isInDoubt,
  follows,
});
