// A board as a puzz.link address.

import { ReadingError } from "../editor/pasted-text.js";
import { range } from "../support/lists.js";
import { t } from "../support/words.js";
import { LETTERS } from "./board.js";

/** @param {number | string} stars */
export function refuseOtherStars(stars) {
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

/** The address lists the borders between squares: first side by side, then one above another. @param {string} text */
export function readAddress(text) {
  const match = text.match(/\?starbattle(?:_edit)?\/(\d+)\/(\d+)\/(\d+)\/([0-9a-v]*)\/?\s*$/i);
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
