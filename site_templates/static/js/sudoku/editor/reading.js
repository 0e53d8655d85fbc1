// The formats of a Sudoku, as pipeline/games/sudoku/formats.py and grids.py have them.

import { DATE, onOneLine, ReadingError, readerOf, unescaped } from "../../editor/pasted-text.js";
import { t } from "../../support/words.js";
import { digitsOf, layoutOf } from "../board.js";
import { fromCells, fromRows, isInDoubt, MARK, rowOf, SPACING, straysIn } from "./grids.js";
import { killerGrid, killerInNotation, killerInParts } from "./killer-reading.js";
import { amongWords, isSmall, mayBeSmallRow, smallCells, smallGrid } from "./small-grids.js";

/** @import { Format } from "../../editor/pasted-text.js" */

const PUZZ_LINK = /[?&]sudoku(?:_edit|_play)?\/(?:v:[^/]*\/)?([469])\/\1\/([1-9g-z]+)/g;
const SHORTEST_ATTEMPT = 28;
const FEWEST_CLUES = 17;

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
  return [fromRows((mayBeRows && certain().length < 9 ? block : certain()).map(rowOf), 9)];
}

/** @type {Format} */
function pzprv3(lines) {
  if (!lines[0].startsWith("pzprv3")) return [];
  const size = /^\s*[46]\s*$/.test(lines[2]) ? Number(lines[2]) : 9;
  return [
    fromRows(
      lines
        .splice(0)
        .slice(3, 3 + size)
        .map(rowOf),
      size,
    ),
  ];
}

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
  Array.from(unescaped(text).matchAll(PUZZ_LINK), ([, size, cells]) =>
    fromCells(
      [...cells.replace(/[g-z]/g, (run) => ".".repeat(Number.parseInt(run, 36) - 15))],
      Number(size),
    ),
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
  // A 9×9 may have been broken up by spaces.
  const isWhole = rowOf(text).length === 81 && !straysIn(rowOf(text)).length;
  const small = runs.every(isSmall) && !isWhole ? amongWords(words) : [];
  const boards = small.length ? small : runs.map((run) => fromCells(run));
  return boards.filter((board) => !boards.some((other) => follows(board, other)));
}

/** @param {string} text */
function spacedCells(text) {
  if (/^\d([.,]\d+)?E\+\d\d$/i.test(text))
    throw new ReadingError(
      t("A spreadsheet has rounded those digits. Format the column as text and enter them again."),
    );
  return isAttempt(rowOf(text)) ? [fromCells(rowOf(text))] : [];
}

/** Of a Killer or a small board, only the solution follows. @param {string} board @param {string} before */
function follows(board, before) {
  const [clues, digits] = [digitsOf(before), digitsOf(board)];
  const keepsClues = clues.every((clue, at) => !clue || clue === digits[at]);
  if (board === before || board.length !== clues.length || !keepsClues) return false;
  if (before.length === 81) return clues.filter(Boolean).length >= FEWEST_CLUES;
  const { cages } = layoutOf(before);
  const isSum = (/** @type {import("../board.js").Cage} */ { cells, total }) =>
    cells.reduce((sum, cell) => sum + digits[cell], 0) === total;
  return !digits.includes(0) && cages.every(isSum);
}

export const readBoard = readerOf({
  advice: t("Paste 81, 36 or 16 digits, in one line or in rows, with a dot or 0 for each blank."),
  formats: [
    pzprv3,
    savedProgress,
    killerGrid,
    pencilMarks,
    wrappedRun,
    ...[killerInNotation, puzzLink, smallCells, runOfCells, spacedCells].map(onOneLine),
    smallGrid,
    grid,
  ],
  fromRows,
  fromRecord: killerInParts,
  isKept: (line, lines) => isInDoubt(line) || mayBeSmallRow(line, lines),
  follows,
});
