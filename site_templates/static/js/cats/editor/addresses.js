// A board as its borders: a puzz.link address, or an SBN code. Each gives the squares' regions,
// and the count of stars.

import { ReadingError, unescaped } from "../../editor/pasted-text.js";
import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { LETTERS } from "../board.js";

/** @typedef {{regions: number[], stars: string}} Bordered */

const ADDRESS =
  /[?&]starbattle(?:_edit|_play)?\/(?:v:[^/]*\/)?(\d+)\/(\d+)\/(\d+)\/([0-9a-v]*)\/?=?(?:[&#]|\.?$)/i;
// The size twice, the stars, a flag and the borders. A player's marks may follow.
export const CODE = /^([5-9A-P])\1(\d)[We]([\w-]{7,})(?:~\S*)?$/;
const BASE_64 = `0123456789${LETTERS}${LETTERS.toLowerCase()}-_`;

const wrongLength = () =>
  new ReadingError(t("That link is cut short, or has something extra in it."));

/** It lists the borders between squares: first side by side, then one above another. @param {string} text @returns {Bordered} */
export function readAddress(text) {
  const match = unescaped(text).match(ADDRESS);
  if (!match) throw new ReadingError(t("That is not a complete Star Battle link."));
  const [size, height] = match.slice(1, 3).map(Number);
  if (size !== height || size < 2 || size > LETTERS.length)
    throw new ReadingError(
      t("The board has to be square, with up to {most} rows.", { most: LETTERS.length }),
    );
  const half = 5 * Math.ceil((size * (size - 1)) / 5);
  const bits = Array.from(match[4], (mark) =>
    Number.parseInt(mark, 32).toString(2).padStart(5, "0"),
  ).join("");
  if (bits.length !== 2 * half) throw wrongLength();
  return { regions: withinBorders(size, bits, bits.slice(half)), stars: match[3] };
}

/** It has six edges to a character, and goes down the columns for the second half. @param {string} code @returns {Bordered} */
export function readCode(code) {
  const [, side, stars, data] = code.match(CODE) ?? [];
  const size = BASE_64.indexOf(side);
  const half = size * (size - 1);
  const length = Math.ceil((2 * half) / 6);
  if (data.length < length) throw wrongLength();
  const bits = Array.from(data.slice(0, length), (mark) =>
    BASE_64.indexOf(mark).toString(2).padStart(6, "0"),
  )
    .join("")
    .slice(-2 * half);
  const byRows = range(half).map(
    (edge) => bits[half + (edge % size) * (size - 1) + Math.floor(edge / size)],
  );
  return { regions: withinBorders(size, bits, byRows.join("")), stars };
}

/** @param {number} size @param {string} beside @param {string} below */
function withinBorders(size, beside, below) {
  let regions = range(size * size);
  /** @param {number} one @param {number} other */
  function join(one, other) {
    const [from, to] = [regions[one], regions[other]];
    regions = regions.map((region) => (region === from ? to : region));
  }
  for (const edge of range(size * (size - 1))) {
    const left = edge + Math.floor(edge / (size - 1));
    if (beside[edge] === "0") join(left, left + 1);
    if (below[edge] === "0") join(edge, edge + size);
  }
  return regions;
}
