// Painting regions, and the patches that their squares make, as plain values. A draft is a board
// with "." for each unpainted square.

import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { gridOf, LETTERS, needOf, sizeOf, withNeed } from "../board.js";

export const UNPAINTED = ".";
export const AUTO = "auto";
export const [SMALLEST_FOR_TWO, LARGEST_FOR_TWO] = [8, 14];

/** @param {number} size */
export const blankDraft = (size) =>
  range(size)
    .map(() => UNPAINTED.repeat(size))
    .join("/");

/** @param {string} text */
export function isDraft(text) {
  const size = sizeOf(text);
  const isSquare = gridOf(text)
    .split("/")
    .every((row) => row.length === size);
  const largest = needOf(text) === 2 ? LARGEST_FOR_TWO : LETTERS.length;
  return /^[A-Z./]+$/.test(gridOf(text)) && isSquare && size > 1 && size <= largest;
}

/** @param {string} draft */
export const lettersIn = (draft) => [...new Set(draft.match(/[A-Z]/g))];

/** @param {string} draft @returns {string | null} */
export function lacks(draft) {
  const [size, colours] = [sizeOf(draft), lettersIn(draft).length];
  const blanks = draft.split(UNPAINTED).length - 1;
  if (needOf(draft) === 2 && size < SMALLEST_FOR_TWO)
    return t("Two cats need a board of at least {size}×{size}.", { size: SMALLEST_FOR_TWO });
  if (!colours) return t("Drag over each region, or pick a colour and draw.");
  if (blanks)
    return t(
      {
        one: "{colours} of {size} colours, and {count} square to go.",
        other: "{colours} of {size} colours, and {count} squares to go.",
      },
      { colours, size, count: blanks },
    );
  return colours === size
    ? null
    : t(
        {
          one: "This board has {count} colour, and needs {size}.",
          other: "This board has {count} colours, and needs {size}.",
        },
        { count: colours, size },
      );
}

/**
 * The automatic brush gives a stroke from a blank square a new colour, and lets it run over
 * painted squares without harm. A stroke from a painted square spreads that colour.
 * @param {string} draft @param {string} brush a letter, UNPAINTED or AUTO @param {number[]} cells
 */
export function painted(draft, brush, cells) {
  const size = sizeOf(draft);
  const marks = [...gridOf(draft)];
  const places = cells.map((cell) => cell + Math.floor(cell / size));
  const isNewRegion = brush === AUTO && marks[places[0]] === UNPAINTED;
  const used = lettersIn(draft);
  const fresh =
    used.length < size
      ? [...LETTERS].filter((letter) => !used.includes(letter))[0]
      : used.sort()[size - 1];
  const colour = brush === AUTO ? (isNewRegion ? fresh : marks[places[0]]) : brush;
  for (const place of places) if (!isNewRegion || marks[place] === UNPAINTED) marks[place] = colour;
  return withNeed(marks.join(""), needOf(draft));
}

/** The blank squares that are joined to this one. @param {string} draft @param {number} first */
export function blankPatch(draft, first) {
  const marks = gridOf(draft).replaceAll("/", "");
  return marks[first] === UNPAINTED ? patchOf(marks, first) : [first];
}

/** Whether only one colour is still to come. Mostly single squares are a drawing made by taps. @param {string} draft */
export function isOnLastColour(draft) {
  const letters = lettersIn(draft);
  return (
    letters.length === sizeOf(draft) - 1 &&
    draft.replace(/[^A-Z]/g, "").length > 1.3 * letters.length
  );
}

/** Colours that touch, even at a corner, become the first of them. @param {string} draft */
export function withStrokesJoined(draft) {
  // The slashes keep the ends of two rows apart.
  const size = sizeOf(draft);
  let joined = draft;
  for (const at of range(draft.length)) {
    for (const step of [1, size, size + 1, size + 2]) {
      const [first, second] = [joined[at], joined[at + step] ?? UNPAINTED].sort();
      if (LETTERS.includes(first)) joined = joined.replaceAll(second, first);
    }
  }
  return joined;
}

/** @param {number} square @param {number} size */
export function besideOf(square, size) {
  const across = [square % size ? square - 1 : -1, (square + 1) % size ? square + 1 : -1];
  return [square - size, square + size, ...across].filter((at) => at >= 0 && at < size * size);
}

/** The squares that are joined to this one, and like it. @param {ArrayLike<unknown>} marks by square @param {number} first */
export function patchOf(marks, first) {
  const [patch, size] = [new Set([first]), Math.sqrt(marks.length)];
  for (const square of patch) {
    for (const other of besideOf(square, size)) if (marks[other] === marks[first]) patch.add(other);
  }
  return [...patch];
}
