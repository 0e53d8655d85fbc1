// Reads pasted text, by offering its lines to one format after another. It is the port of
// pipeline/reading/, and the two are tested on the same files.

import { range } from "../support/lists.js";
import { sentences, t } from "../support/words.js";

/** Its message is a sentence for the player. */
export class ReadingError extends Error {}

/**
 * A format takes the lines that are its own off the front of the list, and gives their boards or
 * throws. Otherwise it steps aside.
 * @typedef {(lines: string[], last: string) => string[]} Format
 */
/**
 * @typedef {object} Notation
 * @property {string} advice a form that works
 * @property {Format[]} formats
 * @property {(rows: string[][]) => string} fromRows
 * @property {(value: any) => string | null} [fromRecord] the board that JSON or a table has in parts
 * @property {(text: string, lines: string[]) => boolean} [isKept] a line that looks like ruling or a comment, and is not
 * @property {(board: string, before: string) => boolean} [follows] it is the one before, played on
 * @property {(board: string, above: string[], below: string[]) => string} [withRemarks] the board, as the
 *   lines around it would have it. Those above end with its first
 */

const LONGEST_TEXT = 20_000;
export const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(19|20)?\d\d)$/;
const RULE = /^([-–—=+*~|:!,;\s\u2500-\u257f]*|\s*[.']-[-.'+]*\s*)$/;
const COMMENT = /^\s*(#(?!\d)|\/\/|```)/;
const BOARD_NAMES = [
  "board",
  "puzzle",
  "quizzes",
  "quiz",
  "regions",
  "grid",
  "boards",
  "puzzles",
  "problem",
];
const ABOUT_KEYS = ["meta", "metadata", "info", "config", "settings", "options", "rules"];
const STAR_NAMES = ["stars", "num_stars", "numstars", "star_count", "starcount", "stars_per_row"];

/** What a phone or a Japanese keyboard makes of plain keys. @type {Record<string, string>} */
const AS_TYPED = {
  "—": "--",
  "。": ".",
  "・": ".",
  "、": ",",
  ー: "-",
  "−": "-",
};

/** Full-width characters become plain too. After kana, ー is part of a colour's name. @param {string} text */
const asTyped = (text) =>
  text.replace(
    /[\xa0…‥—−\u3000-\u3002・\uff01-\uff5e]|(?<![\u3041-\u30fa])ー/g,
    (mark) => AS_TYPED[mark] ?? mark.normalize("NFKC"),
  );

/** @param {string} text */
export const withoutComment = (text) => text.split(/ #(?!\d|[0-9a-f]{6}\b)/i)[0];

/** @param {string} link */
export const unescaped = (link) => link.replace(/%2F/gi, "/").replace(/%3A/gi, ":");

/** Those of a spreadsheet's row, or of a list in source code. @param {string} text */
export function cellsOf(text) {
  const bare = text.replace(/^\s*[[({]+|[\])}]+[,;]?\s*$/g, "");
  const [delimiter] = [",", ";", "\t"].sort((a, b) => bare.split(b).length - bare.split(a).length);
  return bare
    .split(delimiter)
    .map((cell) => cell.replace(/^[\s"']+|[\s"']+$/g, "").replace(/^(\d\d?)\.0$/, "$1"));
}

/** @param {(text: string) => string[]} boardsIn @returns {Format} */
export const onOneLine = (boardsIn) => (lines) => {
  const boards = boardsIn(withoutComment(lines[0].trim()));
  if (boards.length) lines.shift();
  return boards;
};

/** @param {Notation} notation @returns {(text: string) => string} gives the one board in a text, as a bank writes it */
export const readerOf = (notation) => (text) => {
  if (text.length > LONGEST_TEXT)
    throw new ReadingError(t("That is far too long to be one board."));
  const typed = asTyped(fromJson(notation, text) ?? fromTable(notation, text) ?? text)
    .replace(/\u200b|\ufe0f|\ufeff/g, "")
    .split(/[\r\n]+/);
  const lines = typed.filter(
    (line) => notation.isKept?.(line, typed) || !(RULE.test(line) || COMMENT.test(line)),
  );
  /** @type {string[]} */
  const boards = [];
  let start = 0;
  for (let last = ""; lines.length; ) {
    const before = [...lines];
    const found = takeBoards(notation, lines, last);
    if (lines.length === before.length) lines.shift();
    if (found.length) start = typed.indexOf(before[0]) + 1;
    boards.push(...found.filter((board) => !notation.follows?.(board, boards.at(-1) ?? "")));
    last = before[before.length - lines.length - 1];
  }
  if (boards.length > 1)
    throw new ReadingError(
      t(
        {
          one: "We found {count} board. Paste just one.",
          other: "We found {count} boards. Paste just one.",
        },
        { count: boards.length },
      ),
    );
  if (!boards.length)
    throw new ReadingError(sentences(t("We found no board in that."), notation.advice));
  return notation.withRemarks?.(boards[0], typed.slice(0, start), typed.slice(start)) ?? boards[0];
};

/** @param {Notation} notation @param {string[]} lines @param {string} last */
function takeBoards(notation, lines, last) {
  const count = lines.length;
  const top = Math.max(
    0,
    lines.findIndex((line) => cellsOf(line).some(Boolean)),
  );
  const columns = cellsOf(lines[top].replace(/[,;\s]+$/, "")).slice(1);
  const rows = lines.slice(top + 1, top + columns.length + 1).map(cellsOf);
  const isHeaded = columns.length > 3 && rows.length === columns.length && counts(columns);
  if (isHeaded && counts(rows.map(([heading]) => heading))) {
    lines.splice(0, top + rows.length + 1);
    const isSquare = (/** @type {string} */ cell, /** @type {number} */ at) =>
      at > 0 && (cell || at <= columns.length);
    return [notation.fromRows(rows.map((row) => row.filter(isSquare)))];
  }
  for (const take of notation.formats) {
    const boards = take(lines, last);
    if (lines.length < count) return boards;
  }
  return [];
}

/** Whether they go 0, 1, 2… or 1, 2, 3… or a, b, c… @param {string[]} cells */
const counts = (cells) =>
  [0, 1, 10].some((first) => {
    const run = range(cells.length).map((step) => (first + step).toString(first > 1 ? 36 : 10));
    return String(run) === String(cells).toLowerCase();
  });

/** A table's board column, and its stars, as lines. Null if it is no table. @param {Notation} notation @param {string} text */
function fromTable(notation, text) {
  const lines = text
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/\s*[\r\n]+/g, "/"))
    .split(/[\r\n]+/);
  const namesIn = (/** @type {string} */ line) => cellsOf(line).map((name) => name.toLowerCase());
  const at = lines.findIndex((line) => namesIn(line).some((name) => BOARD_NAMES.includes(name)));
  const rows = lines.slice(at + 1).map((line) => {
    const cells = cellsOf(line.replace(/"[^"]*"/g, (quoted) => quoted.replace(/[,;\t]/g, " ")));
    return Object.fromEntries(
      namesIn(lines[at] ?? "").map((name, column) => [name, cells[column]]),
    );
  });
  const held = rows.filter((row) => BOARD_NAMES.some((name) => row[name]?.length >= 16));
  return held.length && namesIn(lines[at]).length > 1 ? linesFor(notation, held) : null;
}

/** The same for JSON, which may stand among comments or in a fence. @param {Notation} notation @param {string} text */
function fromJson(notation, text) {
  try {
    const [json] = text.match(/^[^\S\r\n]*[[{].*[\]}](?=\s*$)/ms) ?? [""];
    const value = JSON.parse(json.trim());
    return text.replace(json, () => linesFor(notation, value));
  } catch (error) {
    if (error instanceof ReadingError) throw error;
    return null;
  }
}

/** The rows of a board whose regions list their squares as [row, column]. @param {any[]} regions */
function rowsOfRegions(regions) {
  const isSquare = (/** @type {any} */ one) => one?.length === 2 && one[0] === Number(one[0]);
  const areLists = regions.every((region) => Array.isArray(region) && region.every(isSquare));
  if (!areLists || regions.length < 2 || regions.every(({ length }) => length < 3)) return null;
  const first = Math.min(...regions.flat(2));
  const rows = regions.map(() => regions.map(() => "?"));
  for (const [index, region] of regions.entries())
    for (const [row, column] of region) rows[row - first][column - first] = `R${index}`;
  return regions.flat().length === regions.length ** 2 ? rows.join("\n") : "";
}

/** @param {any} value */
const namesABoard = (value) =>
  new RegExp(`"(${BOARD_NAMES.join("|")}|cages)":`, "i").test(JSON.stringify(value));

/** @param {Notation} notation @param {any} value @returns {string} */
function linesFor(notation, value) {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const rows = notation.fromRecord?.(value) ?? rowsOfRegions(Object.values(value));
  if (rows !== null) return rows;
  if (Array.isArray(value)) {
    const isRow = value.every((cell) => String(cell ?? "").length < 4 || /^[#a-z]/.test(cell));
    const isFlat = value.every((cell) => typeof cell !== "object" || cell === null);
    return value.map((part) => linesFor(notation, part)).join(isFlat && isRow ? "," : "\n");
  }
  const fields = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]),
  );
  const name = BOARD_NAMES.find((key) => JSON.stringify(fields[key] ?? "").length > 16);
  const part = name && fields[name];
  const isKeyed = /^(board|puzzle)s$/.test(name ?? "") && part.length === undefined;
  const keys = Object.keys(fields).filter((key) => !/^(solution|answer)s?$/.test(key));
  let parts = name ? [part] : keys.map((key) => fields[key]).filter(namesABoard);
  if (isKeyed && !namesABoard(part)) parts = Object.values(part);
  const about = Object.assign({}, ...ABOUT_KEYS.map((key) => fields[key]), fields);
  const stars = STAR_NAMES.filter((key) => key in about).map((key) => `stars: ${about[key]}`);
  return [...stars, ...parts.map((part) => linesFor(notation, part))].join("\n");
}
