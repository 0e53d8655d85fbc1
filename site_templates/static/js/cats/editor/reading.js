// The formats of a cat board, as pipeline/games/cats/formats.py, grids.py and addresses.py have them.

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

/** @import { Format } from "../../editor/pasted-text.js" */

const ADDRESS =
  /[?&]starbattle(?:_edit|_play)?\/(?:v:[^/]*\/)?(\d+)\/(\d+)\/(\d+)\/([0-9a-v]*)\/?=?(?:[&#]|\.?$)/i;
const STARS = /stars\W{0,3}[:=]\s*(\d+)|^\d\d?x(\d)\.|^(\w)\3(\d)[We]\S{8,}$/i;
const NUMBERS = /^\s*\d\d?([\sx,]+\d\d?){0,2}\s*$/;
const LABEL = /^([\p{L}\p{N} ]{1,25}|\p{So})$/u;

/** @param {number | string} stars */
function refuseOtherStars(stars) {
  const count = Number(stars);
  if (count !== 1)
    throw new ReadingError(
      t(
        {
          one: "That puzzle has {count} star a row. Only one-star puzzles are supported.",
          other: "That puzzle has {count} stars a row. Only one-star puzzles are supported.",
        },
        { count },
      ),
    );
}

/** A puzz.link address lists the borders between squares: first side by side, then one above another. @param {string} text */
function readAddress(text) {
  const match = unescaped(text).match(ADDRESS);
  if (!match) throw new ReadingError(t("That is not the whole address of a Star Battle puzzle."));
  const [size, height, stars] = match.slice(1, 4).map(Number);
  refuseOtherStars(stars);
  if (size !== height || size < 2 || size > LETTERS.length)
    throw new ReadingError(
      t("The board has to be square, with up to {most} rows.", { most: LETTERS.length }),
    );
  const half = 5 * Math.ceil((size * (size - 1)) / 5);
  const bits = Array.from(match[4], (mark) =>
    Number.parseInt(mark, 32).toString(2).padStart(5, "0"),
  ).join("");
  if (bits.length !== 2 * half)
    throw new ReadingError(t("That address is cut short or has too much in it."));
  let regions = range(size * size);
  /** @param {number} one @param {number} other */
  function join(one, other) {
    const [from, to] = [regions[one], regions[other]];
    regions = regions.map((region) => (region === from ? to : region));
  }
  for (const edge of range(size * (size - 1))) {
    const left = edge + Math.floor(edge / (size - 1));
    if (bits[edge] === "0") join(left, left + 1);
    if (bits[half + edge] === "0") join(edge, edge + size);
  }
  return regions;
}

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
    throw new ReadingError(t("A board has from 2 to {most} rows.", { most: LETTERS.length }));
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
  if (stray !== undefined) throw new ReadingError(t("“{text}” names no colour.", { text: stray }));
  // Some sources use W and w for two regions, while people who type mix cases freely.
  const capitals = labels.map((label) => label.toUpperCase());
  const reading = new Set(labels).size === size ? labels : capitals;
  const names = [...new Set(reading)];
  if (names.length !== size)
    throw new ReadingError(
      t(
        {
          one: "That board has {count} colour, but {size} rows need {size}.",
          other: "That board has {count} colours, but {size} rows need {size}.",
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
const fromSlashed = (text) =>
  isBoard(text)
    ? text
    : fromRows(
        text
          .split("/")
          .filter((row) => row.trim())
          .map(labelsOf),
      );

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
    row.length === size && /^[._-]*[^._-]?[._-]*$/.test(row);
  const answer = lines
    .slice(size, 2 * size)
    .map((line) => charactersOf(line).join(""))
    .filter(isAnswer);
  lines.splice(0, answer.length === size ? 2 * size : size);
  return board ? [board] : [];
}

/** @type {Format} */
function sizedGrid(lines, last) {
  const start = lines[0].startsWith("pzprv3") ? 2 : 0;
  const end = lines.findIndex((line, at) => at >= start && !NUMBERS.test(line));
  const board = end > start && gridAt(lines.slice(end));
  if (!board) return [];
  const [size, ...others] = lines.slice(start, end).join(" ").match(/\d+/g) ?? [];
  const stars = others.find((number) => /^[23]$/.test(number) && number !== size);
  if (stars && Number(size) === sizeOf(board)) refuseOtherStars(stars);
  lines.splice(0, end);
  const boards = grid(lines, last);
  if (start) lines.length = 0;
  return boards;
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
  if (isExtra || below) throw new ReadingError(t("That grid has a row too many."));
  return [fromRows(rows.filter((one) => Math.abs(one.length - row.length) <= 2))];
}

/** @param {string} text */
function stars(text) {
  const said = text.match(STARS);
  if (said) refuseOtherStars(said[1] ?? said[2] ?? said[4]);
  return [];
}

/** @param {string} text */
const links = (text) =>
  text.split(/[\s,;"'<>()]+/).flatMap((word) => {
    const linked = word.match(/[?&](?:board|edit)=([^&#]*)/)?.[1];
    if (linked !== undefined) return [fromSlashed(unescaped(linked))];
    return /puzz\.link|pzv\.jp|\?starbattle/i.test(word)
      ? [fromRows(inRows(readAddress(word).map(String)))]
      : [];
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
  const words = text.split(/[\s,;.:"']+/).filter((word) => [...word].length >= 16);
  const grids = words.map((word) =>
    word.includes("|") ? word.split("|").map((row) => [...row]) : inRows([...word]),
  );
  return (words.length ? grids : [inRows(labelsOf(text))])
    .filter((rows) => rows.length > 3)
    .flatMap(ifBoard);
}

/** @param {string} text */
function rowsAsWords(text) {
  const words = cellsOf(text).join(" ").split(/\s+/);
  const boards = words.flatMap(({ length }, at) => {
    const rows = words.slice(at, at + length);
    return length > 3 && new Set(rows).size > 1 ? ifBoard(rows.map((row) => [...row])) : [];
  });
  return boards.slice(0, 1);
}

export const readBoard = readerOf({
  advice: t("Paste rows of letters, one letter for each colour, or a puzz.link address."),
  formats: [
    sizedGrid,
    grid,
    ...[stars, links, slashedRows, runOfSquares, rowsAsWords].map(onOneLine),
    brokenGrid,
  ],
  fromRows,
  isKept: (line) => /^\s*#[0-9a-f]{6}[,;\s]+#/i.test(line),
});
