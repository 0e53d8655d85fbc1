// The port of model_with_sums in pipeline/games/sudoku/killer/fillings.py, for counting solutions.

import { bitSet, createModel } from "../../logic/model.js";
import { fillings } from "./fillings.js";

/** A cage has one filling, and each digit is either in one of its cells or not in that. @param {import("../board.js").Layout} layout */
export function modelWithSums({ size, digits, cages, model }) {
  const units = [...model.units];
  let first = model.candidates;
  for (const [number, { cells, total }] of cages.entries()) {
    const own = fillings(cells.length, total).map((set, at) => ({ set, candidate: first + at }));
    units.push({ kind: "cage", number, bits: bitSet(own.map(({ candidate }) => candidate)) });
    for (const index of digits.keys()) {
      const lacking = own.flatMap(({ set, candidate }) => (set & (1 << index) ? [] : candidate));
      const places = cells.map((cell) => size * cell + index);
      units.push({ kind: "cage", number, bits: bitSet([...lacking, ...places]) });
    }
    first += own.length;
  }
  return createModel(first, units);
}
