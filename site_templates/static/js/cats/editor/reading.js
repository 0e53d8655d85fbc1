// The formats of a cat board, as pipeline/games/cats/formats.py and grids.py have them.

import {
  cellsOf,
  DATE,
  onOneLine,
  ReadingError,
  readerOf,
  unescaped,
  withoutComment,
} from "../../editor/pasted-text.js";
import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { isBoard, LETTERS, sizeOf, writeBoard } from "../board.js";
import { CODE, readAddress, readCode } from "./addresses.js";
import { countedAs, withStarCount } from "./star-counts.js";

/** @import { Format } from "../../editor/pasted-text.js" */

// "2:" or "10x2.", and what follows.
const PREFIXED = /^(?:(\d\d?):|\d\d?x(\d)\.)?(.*)/s;
const RUN = /(?<![^\s,;.:"'])(?:(\d\d?):|\d\d?x(\d)\.)?([^\s,;.:"']{16,})/gu;
const NUMBERS = /^[\s,;]*\d\d?([\sx×,;]+\d\d?){0,2}[\s,;]*$/;
const LABEL = /^([\p{L}\p{N} ]{1,25}|\p{So})$/u;

/** @param {string} text */
function wordsOf(text) {
  const cells = cellsOf(text.replace(/[|│┃]/g, " ")).filter(Boolean);
  return (cells.length > 1 ? cells : (cells[0]?.split(/\s+/) ?? [])).map((word) =>
    word.replace(/^#/, ""),
  );
}

/** @param {string} text */
const charactersOf = (text) => [
  ...cellsOf(withoutComment(text))
    .join("")
    .replace(/[\s|│┃]/g, ""),
];

/** @param {string} [text] */
const labelsOf = (text = "") => (wordsOf(text).length > 2 ? wordsOf(text) : charactersOf(text));

/** @param {string[][]} rows */
function fromRows(rows) {
  const [size, labels] = [rows.length, rows.flat()];
  if (size < 2 || size > LETTERS.length)
    throw new ReadingError(t("A board needs between 2 and {most} rows.", { most: LETTERS.length }));
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd >= 0)
    throw new ReadingError(
      t(
        {
          one: "Row {row} has {count} square, but there are {size} rows.",
          other: "Row {row} has {count} squares, but there are {size} rows.",
        },
        { row: odd + 1, count: rows[odd].length, size },
      ),
    );
  const stray = labels.find((label) => !LABEL.test(label));
  if (stray !== undefined) throw new ReadingError(t("“{text}” is not a colour.", { text: stray }));
  // Some sources use W and w for two regions, while people who type mix cases freely.
  const capitals = labels.map((label) => label.toUpperCase());
  const reading = new Set(labels).size === size ? labels : capitals;
  const names = [...new Set(reading)];
  if (names.length !== size)
    throw new ReadingError(
      t(
        {
          one: "That board has {count} colour, but it needs {size}, one for each row.",
          other: "That board has {count} colours, but it needs {size}, one for each row.",
        },
        { count: names.length, size },
      ),
    );
  return writeBoard(reading.map((label) => names.indexOf(label)));
}

/** @param {string[][]} rows @returns {string[]} the board, if they are one */
function ifBoard(rows) {
  try {
    return [fromRows(rows)];
  } catch {
    return [];
  }
}

/** @template Square @param {Square[]} squares */
function inRows(squares) {
  const size = Math.floor(Math.sqrt(squares.length));
  return range(Math.ceil(squares.length / size) || 0).map((row) =>
    squares.slice(row * size, (row + 1) * size),
  );
}

/** The site's own notation keeps its letters, which are its colours. @param {string} text */
function fromSlashed(text) {
  const [, number, stars, grid] = text.match(PREFIXED) ?? [];
  const rows = grid.split("/").filter((row) => row.trim());
  return countedAs(isBoard(grid) ? grid : fromRows(rows.map(labelsOf)), number ?? stars);
}

/** @param {import("./addresses.js").Bordered} bordered */
const fromBorders = ({ regions, stars }) => countedAs(fromRows(inRows(regions.map(String))), stars);

/** @param {string[]} lines */
const gridAt = (lines) =>
  [wordsOf, charactersOf].flatMap((spelling) =>
    ifBoard(lines.slice(0, spelling(lines[0] ?? "").length).map(spelling)),
  )[0];

/** @type {Format} */
function grid(lines) {
  const board = gridAt(lines);
  const size = board ? sizeOf(board) : 0;
  const isAnswer = (/** @type {string} */ row) =>
    row.length === size && /^[._-]*(([^._-])([._-]+\2)?)?[._-]*$/.test(row);
  const answer = lines
    .slice(size, 2 * size)
    .map((line) => charactersOf(line).join(""))
    .filter(isAnswer);
  lines.splice(0, answer.length === size ? 2 * size : size);
  return board ? [board] : [];
}

/** It takes a line above a grid that starts with the grid's size, and may count its stars. @type {Format} */
function sizeLine(lines) {
  const end = lines.findIndex((line) => !NUMBERS.test(line));
  const board = end > 0 && gridAt(lines.slice(end));
  if (board && Number(lines[0].match(/\d+/)) === sizeOf(board)) lines.shift();
  return [];
}

/** Its name and type, then its rows, columns, stars and regions, a grid, and the player's marks. @type {Format} */
function pzprFile(lines) {
  const end = lines.findIndex((line, at) => at > 1 && !NUMBERS.test(line));
  const board = lines[0].trim().startsWith("pzprv3") && end > 4 && gridAt(lines.slice(end));
  return board ? [countedAs(board, lines.splice(0)[4].match(/\d+/)?.[0])] : [];
}

/** With "2:" before its first row. @type {Format} */
function prefixedGrid(lines, last) {
  const [, number, row] = lines[0].match(/^\s*(\d\d?):[\s,;]*([^/]+)$/) ?? [];
  const rest = [row, ...lines.slice(1)];
  const boards = number ? grid(rest, last) : [];
  lines.splice(0, lines.length - rest.length);
  return boards.map((board) => countedAs(board, number));
}

/** It takes nothing, but says what is wrong if the line is a row and not a title. @type {Format} */
function brokenGrid(lines, last) {
  const rows = lines.slice(0, LETTERS.length + 1).map(labelsOf);
  const [row, next = []] = rows;
  const below = gridAt(lines.slice(1));
  const known = new Set(below ? rows.slice(1, sizeOf(below) + 1).flat() : next);
  const unknown = new Set(row.filter((label) => !known.has(label))).size;
  const isWords = row.some((label) => label.length > 2);
  const isAlike = row.length > 2 + Number(isWords) && Math.abs(row.length - next.length) <= 1;
  const hasFewLabels = below ? unknown < 2 : known.size + unknown <= next.length + Number(!isWords);
  const above = labelsOf(last);
  const isExtra =
    !below &&
    above.length > 2 &&
    above.length === row.length &&
    new Set([...above, ...row]).size <= row.length;
  if (!isExtra && !(isAlike && hasFewLabels)) return [];
  if (isExtra || below) throw new ReadingError(t("That grid has one row too many."));
  return [fromRows(rows.filter((one) => Math.abs(one.length - row.length) <= 2))];
}

/** @param {string} text */
const codes = (text) =>
  text
    .split(/[\s,;"']+/)
    .filter((word) => CODE.test(word))
    .map((code) => fromBorders(readCode(code)));

/** @param {string} text */
const links = (text) =>
  text.split(/[\s,;"'<>()]+/).flatMap((word) => {
    const linked = word.match(/[?&](?:board|edit)=([^&#]*)/)?.[1];
    if (linked !== undefined) return [fromSlashed(unescaped(linked))];
    return /puzz\.link|pzv\.jp|\?starbattle/i.test(word) ? [fromBorders(readAddress(word))] : [];
  });

/** @param {string} text */
const slashedRows = (text) =>
  cellsOf(text).flatMap((cell) => {
    const words = cell.split(/\s+/).filter((word) => !word.includes("://") && !DATE.test(word));
    const slashed = words.filter((word) => /\/.*\/|^[A-Z]{2}\/[A-Z]{2}$/.test(word));
    const loose =
      words
        .filter((word) => !slashed.includes(word))
        .join("")
        .split("/").length - 1;
    return (loose > 2 ? [cell] : slashed).map(fromSlashed);
  });

/** @param {string} text */
function runOfSquares(text) {
  const runs = Array.from(text.matchAll(RUN), ([, number, stars, run]) => ({
    rows: run.includes("|") ? run.split("|").map((row) => [...row]) : inRows([...run]),
    stars: number ?? stars,
  }));
  return (runs.length ? runs : [{ rows: inRows(labelsOf(text)), stars: "" }])
    .filter(({ rows }) => rows.length > 3)
    .flatMap(({ rows, stars }) => ifBoard(rows).map((board) => countedAs(board, stars)));
}

/** @param {string} text */
function rowsAsWords(text) {
  const [, number, stars, rest] = text.replace(/^\d+:\s/, "").match(PREFIXED) ?? [];
  const words = cellsOf(rest).join(" ").split(/\s+/);
  const boards = words.flatMap(({ length }, at) => {
    const rows = words.slice(at, at + length);
    return length > 3 && new Set(rows).size > 1 ? ifBoard(rows.map((row) => [...row])) : [];
  });
  return boards.slice(0, 1).map((board) => countedAs(board, number ?? stars));
}

export const readBoard = readerOf({
  advice: t("Paste rows of letters, one letter for each colour, or a puzz.link address."),
  formats: [
    pzprFile,
    sizeLine,
    prefixedGrid,
    grid,
    ...[links, slashedRows, runOfSquares, codes, rowsAsWords].map(onOneLine),
    brokenGrid,
  ],
  fromRows,
  withRemarks: withStarCount,
  isKept: (line) => /^\s*#[0-9a-f]{6}[,;\s]+#/i.test(line),
});
