// Reads a pasted board: a grid of letters, digits or coloured squares, or a puzz.link address.

import { linesOf, ReadingError } from "../editor/pasted-text.js";
import { range } from "../support/lists.js";
import { counted } from "../support/words.js";
import { isBoard, LETTERS, writeBoard } from "./board.js";

/** @param {string} text @returns {string} the board, in the bank's notation */
export function readBoard(text) {
  const lines = linesOf(text);
  if (lines.length === 1 && lines[0].includes("/") && isBoard(lines[0])) return lines[0];
  if (/puzz\.link|pzv\.jp|starbattle/i.test(text)) return lettered(readAddress(text));
  const rows = lines
    .flatMap((line) => line.split("/"))
    .filter(Boolean)
    .map(labelsOf);
  if (rows.length < 2)
    throw new ReadingError("A board is rows of letters, one for each square’s colour.");
  checkSize(rows.length);
  const odd = rows.findIndex((row) => row.length !== rows.length);
  if (odd >= 0) {
    throw new ReadingError(
      `Row ${odd + 1} has ${counted(rows[odd].length, "square")}, but there are ${rows.length} rows.`,
    );
  }
  // Some sources use W and w for two regions, while people who type mix cases freely.
  const labels = rows.flat();
  return lettered(
    new Set(labels).size === rows.length ? labels : labels.map((label) => label.toUpperCase()),
  );
}

/** @param {string} row */
function labelsOf(row) {
  const words = row
    .replaceAll("\ufe0f", "")
    .trim()
    .split(/[\s,;]+/)
    .filter(Boolean);
  return words.length > 1 ? words : [...(words[0] ?? "")];
}

/** @param {number} size */
function checkSize(size) {
  if (size > LETTERS.length)
    throw new ReadingError(`A board can have up to ${LETTERS.length} rows.`);
}

/** @param {(string | number)[]} labels */
function lettered(labels) {
  const size = Math.sqrt(labels.length);
  const names = [...new Set(labels)];
  if (names.length !== size) {
    throw new ReadingError(
      `That board has ${counted(names.length, "colour")}, but ${size} rows need ${size}.`,
    );
  }
  return writeBoard(labels.map((label) => names.indexOf(label)));
}

/** The address lists the borders between squares: first side by side, then one above another. @param {string} text */
function readAddress(text) {
  const match = text.match(/\?starbattle(?:_edit)?\/(\d+)\/(\d+)\/(\d+)\/([0-9a-v]*)\/?\s*$/i);
  if (!match) throw new ReadingError("That is not the whole address of a Star Battle puzzle.");
  const [size, height, stars] = match.slice(1, 4).map(Number);
  if (stars !== 1) throw new ReadingError("Only one-star puzzles are supported.");
  if (size !== height || size < 2) throw new ReadingError("The board has to be square.");
  checkSize(size);
  const half = 5 * Math.ceil((size * (size - 1)) / 5);
  const bits = Array.from(match[4], (mark) =>
    Number.parseInt(mark, 32).toString(2).padStart(5, "0"),
  ).join("");
  if (bits.length !== 2 * half)
    throw new ReadingError("That address is cut short or has too much in it.");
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
