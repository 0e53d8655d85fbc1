// The sums that a player would do on the side: what could fill a cage, and what some cells add up
// to. They take the player's digits on trust, and never look at the solution.

import { t } from "../../support/words.js";
import { digitsIn, fillings, sumOf } from "./fillings.js";

/** @import { Cage, Layout } from "../board.js" */

/**
 * Those of its fillings that can be dealt out among its cells, beside the digits on the board.
 * @param {Layout} layout @param {Cage} cage @param {number[]} digits
 */
function setsLeft({ peers }, { cells, total }, digits) {
  /** @param {number} cell @param {number} digit */
  const fits = (cell, digit) =>
    digits[cell] ? digits[cell] === digit : peers[cell].every((peer) => digits[peer] !== digit);
  /** @param {number[]} set for the last of the cells @returns {boolean} */
  const canDeal = (set) =>
    !set.length ||
    set.some(
      (digit, at) => fits(cells[cells.length - set.length], digit) && canDeal(set.toSpliced(at, 1)),
    );
  return fillings(cells.length, total).map(digitsIn).filter(canDeal);
}

/**
 * How many of the cells have a known total, and that total. A cage's blanks count only all together.
 * @param {Layout} layout @param {number[]} selected @param {number[]} digits
 */
function knownTotal({ cages }, selected, digits) {
  const filled = selected.filter((cell) => digits[cell]);
  let [count, total] = [filled.length, sumOf(filled.map((cell) => digits[cell]))];
  for (const cage of cages) {
    const blanks = cage.cells.filter((cell) => !digits[cell]);
    if (!blanks.length || !blanks.every((cell) => selected.includes(cell))) continue;
    count += blanks.length;
    total += cage.total - sumOf(cage.cells.map((cell) => digits[cell]));
  }
  return { count, total };
}

/** @param {Layout} layout @param {number[]} selected @param {number[]} digits @returns {{title: string, text: string}} */
export function describeSelection(layout, selected, digits) {
  const cage = layout.cages.find(({ cells }) => selected.every((cell) => cells.includes(cell)));
  const { count, total } = knownTotal(layout, selected, digits);
  const isPartlyFilled = count > 1 && count === selected.length && count !== cage?.cells.length;
  if (cage && !isPartlyFilled) {
    const sets = setsLeft(layout, cage, digits).map((set) => set.join("+"));
    const title = t(
      { one: "{total} in {count} cell", other: "{total} in {count} cells" },
      { total: cage.total, count: cage.cells.length },
    );
    return { title, text: sets.join(", ") || t("Nothing fits this cage now. Check your digits.") };
  }
  const title = t({ one: "{count} cell", other: "{count} cells" }, { count: selected.length });
  if (!count) return { title, text: t("Select whole cages to add them up.") };
  if (count === selected.length) return { title, text: t("They add up to {total}.", { total }) };
  const text = t(
    {
      one: "They add up to {total}, not counting {count} unknown cell.",
      other: "They add up to {total}, not counting {count} unknown cells.",
    },
    { total, count: selected.length - count },
  );
  return { title, text };
}
