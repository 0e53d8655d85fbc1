// Finds a Killer's solutions, sums included. Its model is too large for the search in logic/judge.js.

import { bitSet, members } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { fillings } from "./fillings.js";

/** @import { Position } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */

const FIRST_NODES = 500;

/**
 * The port of model_with_sums in pipeline/games/sudoku/killer/fillings.py: a cage has one filling,
 * and each digit is either in one of its cells or not in that.
 * @param {Layout} layout
 */
function modelWithSums({ size, cages, model }) {
  const units = model.units.map(({ bits }) => members(bits));
  let candidates = model.candidates;
  for (const { cells, total } of cages) {
    const sets = fillings(cells.length, total);
    const own = range(sets.length).map((at) => candidates + at);
    units.push(own);
    for (const index of range(size)) {
      const lacking = own.filter((_, at) => !(sets[at] & (1 << index)));
      units.push([...lacking, ...cells.map((cell) => size * cell + index)]);
    }
    candidates += own.length;
  }
  return { candidates, units };
}

/** @param {Layout} layout @returns {import("../../logic/judge.js").Search} */
export const searchFor = (layout) => (from, budget) => solutionsOf(layout, from, budget);

/**
 * Up to two, or null if the budget ends first. A unit that keeps running out of candidates is
 * tried sooner, and the search starts afresh with a growing budget, lest one early guess use it all.
 * @param {Layout} layout @param {Position} from @param {number} mostNodes
 */
function solutionsOf(layout, from, mostNodes) {
  const { candidates, units } = modelWithSums(layout);
  const unitsOf = range(candidates).map(() => /** @type {number[]} */ ([]));
  for (const [unit, own] of units.entries()) for (const one of own) unitsOf[one].push(unit);
  const left = Int32Array.from(units, ({ length }) => length);
  const [isFilled, failures] = [left.map(() => 0), left.map(() => 1)];
  const isOut = new Uint8Array(candidates);
  /** @type {Set<bigint>} */
  const found = new Set();
  let nodesLeft = 0;

  /** @param {number} candidate @param {0 | 1} out */
  function setOut(candidate, out) {
    isOut[candidate] = out;
    for (const unit of unitsOf[candidate]) left[unit] += out ? -1 : 1;
  }

  /** The unit to fill next, or -1 if all are filled. */
  function tightest() {
    let [best, least] = [-1, Number.POSITIVE_INFINITY];
    for (let unit = 0; unit < units.length; unit++) {
      if (isFilled[unit]) continue;
      if (!left[unit]) return unit;
      const cost = (left[unit] - 1) / failures[unit];
      if (cost < least) [best, least] = [unit, cost];
    }
    return best;
  }

  /** @param {number[]} placed */
  function search(placed) {
    const next = tightest();
    if (next < 0) found.add(bitSet(placed.filter((one) => one < layout.model.candidates)));
    else if (!left[next]) failures[next]++;
    for (const candidate of units[next] ?? []) {
      if (isOut[candidate] || found.size > 1 || --nodesLeft < 0) continue;
      const struck = [];
      for (const unit of unitsOf[candidate]) {
        isFilled[unit] = 1;
        for (const rival of units[unit]) {
          if (isOut[rival]) continue;
          setOut(rival, 1);
          struck.push(rival);
        }
      }
      placed.push(candidate);
      search(placed);
      placed.pop();
      for (const rival of struck) setOut(rival, 0);
      for (const unit of unitsOf[candidate]) isFilled[unit] = 0;
    }
  }

  const possible = new Set(members(from.open | from.placed));
  for (const one of range(layout.model.candidates)) if (!possible.has(one)) setOut(one, 1);
  for (let budget = FIRST_NODES; budget < mostNodes; budget *= 1.2) {
    nodesLeft = budget;
    search([]);
    if (nodesLeft >= 0) return [...found];
  }
  return null;
}
