// The formats of a Killer, as pipeline/games/sudoku/killer/reading.py has them.

import { cellsOf, ReadingError, unescaped, withoutComment } from "../../editor/pasted-text.js";
import { t } from "../../support/words.js";
import { checkRows, fromCells, fromRows, isInDoubt, rowOf, SPACING, straysIn } from "./grids.js";
import {
  cellsByLabel,
  NO_CLUES,
  NO_LABELS,
  placeOf,
  withListedSums,
  withNamedSums,
} from "./killer-labels.js";

/** @typedef {[label: string, total: number][]} NamedSums */

// Cages and sums; or, in a board that was cut off, what can only be the start of its cages.
const NOTATION =
  /:\s*(?:([A-Za-z][^:,;]{40,200}):\s*(\d{1,3}(?:(?:\s*[-–]\s*\d{1,3}\b)+|(?:[\s,+]+\d{1,3}\b){8,}))|(a[ab][a-c][a-d][a-e][A-Za-z]*|[A-Za-z]{81})(?!\w))/g;
const SUMS_HEADING = /^\W*(cage\W*)?(sums?|totals?)\b[\s:=,;]*/i;
const NAMED_SUM = /(\w{1,3})\s*(?:[=:]|->|→)\s*(\d{1,3})\b|\b([A-Za-z]\w{0,2})\W+(\d{1,3})\b/g;
const SUM_KEYS = ["sum", "total", "value", "target"];
const PLACE_KEYS = [
  ["row", "r", "y"],
  ["column", "col", "c", "x"],
];
const CLUE_KEYS = ["clues", "givens", "board", "puzzle", "grid"];

const noSums = () => new ReadingError(t("Those cages have no sums. Add them below, as a=12 b=7."));

/** @param {string} text */
const cluesIn = (text) => (text ? fromCells([...text.replace(SPACING, "")]) : NO_CLUES);

/** As a line, a field or a part of a link. @param {string} line */
export function killerInNotation(line) {
  const text = unescaped(line);
  return [...text.matchAll(NOTATION)].flatMap(({ 1: cages, 2: sums, 3: cut, index }) => {
    const [before] = text.slice(0, index).match(/[\d.\-*_xX?·\s/|]*$/) ?? [""];
    const words = before.trim().split(/\s+/);
    // A number before the board is no part of it.
    const run = words[words.length - 1].length > 40 ? words[words.length - 1] : words.join("");
    if (cut && run.length < 81) return [];
    if (cut) throw new ReadingError(t("That Killer is cut off before its sums."));
    return [withListedSums(cluesIn(run), labelsIn(cages), numbersIn(sums))];
  });
}

/** @param {string} text */
function labelsIn(text) {
  const words = text.match(/[^\s,;/|]+/g) ?? [];
  return words.length > 40 ? [...words] : [...words.join("")];
}

/** @param {string} text */
const numbersIn = (text) => (text.match(/\d{1,9}/g) ?? []).map(Number);

/** A row of labels or sums: in cells, spaced, or a character each. @param {string} line */
function rowIn(line) {
  const cells = cellsOf(withoutComment(line));
  while (cells.length > 9 && !cells.at(-1)) cells.pop();
  if (cells.length >= 8) return cells;
  const words = cells.join(" ").replace(SPACING, " ").trim().split(/ +/);
  const isRun = words.length === 1 || String(words.map(({ length }) => length)) === "3,3,3";
  return isRun ? [...words.join("")] : words;
}

/** The first lines, for as long as they pass. @param {string[]} lines @param {(row: string[]) => boolean} passes */
function leadingRows(lines, passes) {
  const rows = lines.map(rowIn);
  return rows.slice(0, [...rows.map(passes), false].indexOf(false));
}

/** Unlike digits or notes, many labels stand beside or above themselves. @param {string[][]} rows */
function areCages(rows) {
  const paired = rows.flatMap((row, down) =>
    row.filter((label, across) => [row[across + 1], rows[down + 1]?.[across]].includes(label)),
  );
  return new Set(paired).size >= 9 && new Set(straysIn(rows.flat())).size > 3;
}

/** Nine rows of labels, and below them the sums. @type {import("../../editor/pasted-text.js").Format} */
export function killerGrid(lines) {
  const gap = [...lines.slice(0, 9).map(isInDoubt), false].indexOf(false);
  const ahead = leadingRows(
    lines.slice(gap, gap + 10),
    (row) => Math.abs(row.length - 9) <= 1 && row.every((cell) => /^(\w{0,3}|[-.?*])$/.test(cell)),
  );
  const isWord = ahead.map((row) => /^[a-z]+$/i.test(row.join("")));
  const isTitle = ahead.length > 9 && isWord[0] && isWord[8] === isWord[9];
  const rows = ahead.slice(0, 9);
  if (isTitle || !areCages(rows)) return [];
  checkRows(rows, 9);
  const labels = rows.flat();
  const { size } = cellsByLabel(labels);
  lines.splice(0, gap + 9);
  while (lines.length && !/\d|^[.\s]+$/.test(lines[0])) lines.shift();
  const named = takeGridOfSums(lines, labels) ?? takeNamedSums(lines, labels);
  if (named.length) return [withNamedSums(takeClues(lines), labels, named)];
  const listed = takeListedSums(lines, size);
  if (!listed.length) throw noSums();
  return [withListedSums(takeClues(lines), labels, listed)];
}

/** Each stands in one cell of its cage, or in all. @param {string[]} labels @param {number[]} cells @returns {NamedSums} */
const sumsInCells = (labels, cells) =>
  cells.flatMap((total, at) => (total > 0 ? [[labels[at], total]] : []));

/** @param {string[]} lines @param {string[]} labels */
function takeGridOfSums(lines, labels) {
  const rows = leadingRows(
    lines.slice(0, 9),
    (row) =>
      row.length === 9 && row.every((cell) => NO_LABELS.includes(cell) || /^\d+$/.test(cell)),
  );
  if (rows.length < 8) return null;
  lines.splice(0, rows.length);
  return sumsInCells(labels, rows.flat().map(Number));
}

/** @param {string} [line] */
const withoutHeading = (line = "") => withoutComment(line.trim()).replace(SUMS_HEADING, "");

/** @param {string[]} lines @param {string[]} labels */
function takeNamedSums(lines, labels) {
  /** @type {NamedSums} */
  const sums = [];
  while (lines.length) {
    const pairs = namedSumsIn(withoutHeading(lines[0]));
    const isComplete = labels.every((label) => sums.some(([one]) => one === label));
    if (!pairs.length || (isComplete && !lines[0].includes("="))) break;
    sums.push(...pairs);
    lines.shift();
  }
  return sums;
}

/** @param {string} line @returns {NamedSums} */
function namedSumsIn(line) {
  const text = line.replace(/\bcage\b|["']/gi, "");
  const pair = text.match(/^\W*(\d\d?)[\s,;]+(\d\d?)\W*$/);
  if (pair) return [[pair[1], Number(pair[2])]];
  if (/\w/.test(text.replace(NAMED_SUM, ""))) return [];
  return Array.from(text.matchAll(NAMED_SUM), ([, a, first, b, second]) => [
    a ?? b,
    Number(first ?? second),
  ]);
}

/** @param {string[]} lines @param {number} count */
function takeListedSums(lines, count) {
  const sums = [];
  while (sums.length < count && /^\W*(\d{1,3}\b\W*)+$/.test(withoutHeading(lines[0])))
    sums.push(...numbersIn(withoutHeading(lines.shift())));
  return sums;
}

/** @param {string[]} lines */
function takeClues(lines) {
  while (lines.length && isInDoubt(lines[0])) lines.shift();
  if (!/^\W*(clues|givens)\W*$/i.test(lines[0] ?? "")) return NO_CLUES;
  return fromRows(lines.splice(0, 10).slice(1).map(rowOf), 9);
}

/** @param {any} value @returns {Record<string, any>} */
const lowered = (value) =>
  Object.fromEntries(Object.entries(value ?? {}).map(([key, item]) => [key.toLowerCase(), item]));

/** @param {any} value @param {string[]} keys */
const underAny = (value, keys) =>
  keys.map((key) => lowered(value)[key]).find((item) => item !== undefined);

/** @param {any} value */
const isCage = (value) => "cells" in lowered(value) && underAny(value, SUM_KEYS) !== undefined;

/** @param {any} value @param {string} empty @returns {string[]} */
const flat = (value, empty) =>
  [value].flat(Number.POSITIVE_INFINITY).map((item) => String(item ?? "") || empty);

/** The Killer that a value of JSON, or a table's row, has in parts. @param {any} value */
export function killerInParts(value) {
  const fields = Array.isArray(value) && value.every(isCage) ? { cages: value } : lowered(value);
  const { cages, sums = fields.totals } = fields;
  const given = CLUE_KEYS.map((key) => flat(fields[key], ".").join(""));
  if (Object.keys(cages ?? {}).length < 8 || given.some((text) => text.match(NOTATION)))
    return null;
  const clues = cluesIn(given.find((text) => text.length > 40) ?? "");
  if (sums === undefined && typeof cages !== "string") {
    const parts = Object.values(cages).map(cellsAndSum);
    const labels = labelsOfCells(parts.map(([cells]) => cells));
    return withNamedSums(clues, labels, numbered(parts.map(([, total]) => total)));
  }
  const areLists = Array.isArray(cages) && cages.length > 9 && cages.length < 81;
  const labels = areLists ? labelsOfCells(cages) : labelsIn(flat(cages, ".").join(" "));
  if (!sums) throw noSums();
  if (areLists && Array.isArray(sums)) return withNamedSums(clues, labels, numbered(sums));
  const isKeyed = typeof sums === "object" && !Array.isArray(sums);
  const text = isKeyed ? Object.entries(sums).map((pair) => pair.join("=")) : flat(sums, "0");
  const [named, numbers] = [namedSumsIn(text.join(" ")), numbersIn(text.join(" "))];
  if (named.length) return withNamedSums(clues, labels, named);
  return numbers.length === 81
    ? withNamedSums(clues, labels, sumsInCells(labels, numbers))
    : withListedSums(clues, labels, numbers);
}

/** @param {any[]} sums @returns {NamedSums} */
const numbered = (sums) => sums.map((total, index) => [String(index + 1), Number(total)]);

const badCage = () =>
  new ReadingError(t("Each cage needs its sum, and its cells as [row, column] in a 9×9."));

/** @param {any} cage */
function cellsAndSum(cage) {
  if (isCage(cage)) return [lowered(cage).cells, underAny(cage, SUM_KEYS)];
  const parts = Array.isArray(cage) && cage.length === 2 ? cage : [];
  const found = [parts.find(Array.isArray), parts.find(Number.isInteger)];
  if (found.includes(undefined)) throw badCage();
  return found;
}

/** A cell is a number, [row, column] or "r1c1". They may count from 0 or from 1. @param {any[]} cages */
function labelsOfCells(cages) {
  const places = cages.map((cells) =>
    (Array.isArray(cells) ? cells : String(cells).split(/[\s,]+/)).map((cell) => {
      const isObject = typeof cell === "object" && !Array.isArray(cell);
      const text = String(isObject ? PLACE_KEYS.map((keys) => underAny(cell, keys)) : cell);
      if (!/^(\d\d?(,\d\d?)?|r\dc\d)$/i.test(text)) throw badCage();
      return numbersIn(text);
    }),
  );
  const first = places.flat(2).includes(0) ? 0 : 1;
  const labels = Array(81).fill("");
  for (const [index, own] of places.entries()) {
    for (const place of own) {
      if (Math.max(...place) - first >= (place.length > 1 ? 9 : 81)) throw badCage();
      const cell = place.reduce((sum, number) => 9 * sum + number - first, 0);
      if (labels[cell])
        throw new ReadingError(t("The cell at {place} is in two cages.", placeOf(cell)));
      labels[cell] = String(index + 1);
    }
  }
  return labels;
}
