// How many stars a text gives its board, as pipeline/games/cats/star_counts.py has it. A format
// puts "1:" or "2:" before a board that says so itself.

import { cellsOf, ReadingError } from "../../editor/pasted-text.js";
import { search } from "../../logic/judge.js";
import { startPosition } from "../../logic/model.js";
import { t } from "../../support/words.js";
import { modelOf, sizeOf, withNeed } from "../board.js";
import { LARGEST_FOR_TWO, SMALLEST_FOR_TWO } from "./painting.js";

const STATED = /star(?:s|_?count|s_per_row)\W{0,3}[:=]\W{0,3}(\d{1,9})|^\W*stars\W+(\d\d?)\W*$/i;
// "10 10 2", "10 2" or "10x2."
const SIZE_AND_STARS = /^(\d\d?)(?:[\sx×]+\1)?[\sx×]+(?!\1\b)(\d\d?)(?:\s+\1)?\.?$/;
// "2" or "2:" may as well number the puzzle, and "2 stars" may rate it.
const BARE = /^(\d{1,9})(?:$|:(?:\s|$))/;
const RATING = /\b(\d)[ -]?(?:stars?\b|★)/i;
const MOST_NODES = 20_000;

/** 0 if there are none. @param {(string | undefined)[]} counts */
function agreed(counts) {
  const needs = new Set(counts.filter(Boolean).map(Number));
  const count = [...needs].find((need) => need !== 1 && need !== 2);
  if (count !== undefined)
    throw new ReadingError(
      t(
        {
          one: "That puzzle has {count} star per row. We can only do one or two.",
          other: "That puzzle has {count} stars per row. We can only do one or two.",
        },
        { count },
      ),
    );
  if (needs.size > 1)
    throw new ReadingError(t("That says both one star and two stars. Which is it?"));
  return Math.max(0, ...needs);
}

/** The board under a count that came with it, if one did. @param {string} board @param {string} [stars] */
export function countedAs(board, stars) {
  const [grid, own] = board.split(":").reverse();
  return stars ? `${agreed([own, stars])}:${grid}` : board;
}

/** @param {string} board @param {string[]} above the lines down to its first @param {string[]} below */
export function withStarCount(board, above, below) {
  const [grid, own] = board.split(":").reverse();
  const size = sizeOf(grid);
  const stated = [...above, ...below].map((line) => statedIn(textOf(line), size));
  const need = agreed([own, ...stated]) || guessed(grid, above.map(textOf));
  if (need === 2 && size > LARGEST_FOR_TWO)
    throw new ReadingError(
      t("A two-cat board can have at most {most} rows.", { most: LARGEST_FOR_TWO }),
    );
  return withNeed(grid, need);
}

/** @param {string} line */
const textOf = (line) => cellsOf(line).join(" ").trim();

/** @param {string} text @param {number} size */
function statedIn(text, size) {
  const [said, header] = [text.match(STATED), text.match(SIZE_AND_STARS)];
  if (said) return said[1] ?? said[2];
  return header && Number(header[1]) === size && Number(header[2]) < size && size > 3
    ? header[2]
    : "";
}

/** A bare 2 counts stars, and any other doubt the board settles. @param {string} grid @param {string[]} texts */
function guessed(grid, texts) {
  const size = sizeOf(grid);
  if (size < SMALLEST_FOR_TWO) return 1;
  const [bare, rated] = [BARE, RATING].map((form) => texts.map((text) => text.match(form)?.[1]));
  if (bare.includes("2")) return 2;
  const count = [...bare, ...rated].find(
    (number) => Number(number) >= 2 && Number(number) <= Math.max(3, size / 4),
  );
  if (!count) return 1;
  const model = modelOf(grid);
  return search(model, startPosition(model, []), MOST_NODES)?.length === 1 ? 1 : agreed([count]);
}
