// Makes a Killer of each cell's cage label and the sums, or names what is wrong with them, as
// pipeline/games/sudoku/killer/labels.py does.

import { ReadingError } from "../../editor/pasted-text.js";
import { cellPlace, t } from "../../support/words.js";
import { CAGE_LETTERS } from "../board.js";

/** @typedef {Map<string, number[]>} Cages by label, in order of first appearance */

export const NO_CLUES = ".".repeat(81);
export const NO_LABELS = ["", ".", "-", "_", "?", "*"];
const GRAND_TOTAL = 405;

/** @param {number} cell */
export const placeOf = (cell) => ({ place: cellPlace(cell, 9) });

/** @param {string[]} labels @returns {Cages} */
export function cellsByLabel(labels) {
  if (labels.length !== 81)
    throw new ReadingError(
      t("A Killer’s cages must cover 81 cells, but these cover {number}.", {
        number: labels.length,
      }),
    );
  /** @type {Cages} */
  const cages = new Map();
  for (const [cell, label] of labels.entries()) {
    if (NO_LABELS.includes(label))
      throw new ReadingError(t("The cell at {place} is in no cage.", placeOf(cell)));
    cages.set(label, [...(cages.get(label) ?? []), cell]);
  }
  for (const cells of cages.values()) {
    if (cells.length > 9)
      throw new ReadingError(t("The cage at {place} has more than 9 cells.", placeOf(cells[0])));
    if (!isConnected(cells))
      throw new ReadingError(t("The cage at {place} is not in one piece.", placeOf(cells[0])));
  }
  if (cages.size > CAGE_LETTERS.length) throw new ReadingError(t("That has more than 52 cages."));
  return cages;
}

/** @param {number[]} cells */
function isConnected(cells) {
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    const beside = [cell - 9, cell + 9, cell % 9 > 0 && cell - 1, cell % 9 < 8 && cell + 1];
    for (const other of cells) if (beside.includes(other)) reached.add(other);
  }
  return reached.size === cells.length;
}

/** A cage's sum may be given more than once. @param {string} clues @param {string[]} labels @param {[string, number][]} sums */
export function withNamedSums(clues, labels, sums) {
  const [cages, totals] = [cellsByLabel(labels), new Map(sums)];
  for (const [label, total] of sums) {
    if (!cages.has(label))
      throw new ReadingError(t("There is a sum for “{text}”, but no such cage.", { text: label }));
    if (totals.get(label) !== total)
      throw new ReadingError(
        t("The cage at {place} has two sums.", placeOf(labels.indexOf(label))),
      );
  }
  const fault = faultIn(cages, totals);
  if (fault) throw new ReadingError(fault);
  const seen = [...cages.keys()];
  const letters = labels.map((label) => CAGE_LETTERS[seen.indexOf(label)]).join("");
  return [clues, letters, seen.map((label) => totals.get(label)).join("-")].join(":");
}

/**
 * In the order in which the cages appear, or that of their labels if only that is possible.
 * @param {string} clues @param {string[]} labels @param {number[]} sums
 */
export function withListedSums(clues, labels, sums) {
  const cages = cellsByLabel(labels);
  if (sums.length !== cages.size)
    throw new ReadingError(
      t("Each cage needs one sum. Cages: {cages}. Sums: {sums}.", {
        cages: cages.size,
        sums: sums.length,
      }),
    );
  const seen = [...cages.keys()];
  const sorted = [(/** @type {string} */ label) => label, swapCase].map((key) =>
    seen.toSorted((a, b) => a.length - b.length || (key(a) < key(b) ? -1 : 1)),
  );
  /** @param {string[]} order @returns {[string, number][]} */
  const named = (order) => order.map((label, at) => [label, sums[at]]);
  const orders = sorted.map(String).includes(String(seen)) ? [] : [seen, ...sorted];
  const possible = orders.map(named).filter((pairs) => !faultIn(cages, new Map(pairs)));
  const [board, other] = new Set(possible.map((pairs) => withNamedSums(clues, labels, pairs)));
  if (other)
    throw new ReadingError(
      t("We cannot tell which sum goes with which cage. Write them like a=12."),
    );
  return board ?? withNamedSums(clues, labels, named(seen));
}

/** @param {string} label */
const swapCase = (label) =>
  label.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 32));

/** @param {Cages} cages @param {Map<string, number>} totals */
function faultIn(cages, totals) {
  for (const [label, { length, 0: first }] of cages) {
    const total = totals.get(label);
    if (total === undefined) return t("The cage at {place} has no sum.", placeOf(first));
    const least = (length * (length + 1)) / 2;
    const most = 10 * length - least;
    if (!(total >= least && total <= most))
      return t("The cage at {place} cannot add up to {total}, only to {least}–{most}.", {
        ...placeOf(first),
        ...{ total, least, most },
      });
  }
  const total = [...totals.values()].reduce((sum, one) => sum + one);
  return total !== GRAND_TOTAL && t("The sums add up to {total}, not 405.", { total });
}
