// The port of pipeline/games/cats/two/ways.py and what_if.py: the ways in which a unit's cats can
// fit, and what an imagined cat leads to.

import { bit, countBits, createStep, lacks, members, place } from "../../logic/model.js";

/** @import { Finder } from "../../logic/grader.js" */
/** @import { Model, Position, Step, Unit } from "../../logic/model.js" */
/** @typedef {[held: bigint, out: bigint]} Verdict */
/** @typedef {{position: Position, cats: number[], reasons: Unit[]}} Trial */

const MOST_WAYS = 6;
const MOST_SQUARES = 6;
const MOST_FORCED_CATS = 2;
const LARGEST_FORCING_UNIT = 5;

/** @param {Model} model @param {Position} position @returns {Generator<[unit: Unit, squares: bigint, lacking: number]>} */
export function* unfilled(model, { open, placed }) {
  for (const unit of model.units) {
    const lacking = lacks(unit, placed);
    if (lacking) yield [unit, unit.bits & open, lacking];
  }
}

/** @param {Model} model @param {Position} position @param {bigint} squares @param {number} cats @returns {Generator<Position>} */
export function* ways(model, position, squares, cats) {
  let later = squares;
  for (const first of members(squares)) {
    later ^= bit(first);
    const after = place(model, position, first);
    if (cats === 1) yield after;
    else for (const second of members(later & after.open)) yield place(model, after, second);
  }
}

/** @param {Model} model @param {Position} position @param {bigint} squares @param {number} cats */
const hasRoom = (model, position, squares, cats) =>
  cats === 1
    ? squares !== 0n
    : members(squares).some((first) => place(model, position, first).open & squares);

/** @param {Position} position @param {Iterable<Position>} outcomes @returns {Verdict} */
export function agreed({ open }, outcomes) {
  let [held, out] = [open, open];
  for (const after of outcomes) {
    held &= after.placed;
    out &= ~(after.open | after.placed);
    if (!(held | out)) break;
  }
  return [held, out];
}

/** Null if there is nothing to conclude. @param {string} name @param {Verdict} verdict @param {Partial<Step>} reason */
export function conclusion(name, [held, out], reason) {
  if (held) return createStep(name, { ...reason, place: members(held)[0] });
  return out ? createStep(name, { ...reason, remove: out }) : null;
}

/** @param {Model} model @returns {Finder} */
export const lastSquares = (model) => (position) => {
  for (const [unit, squares, lacking] of unfilled(model, position))
    if (countBits(squares) === lacking)
      return conclusion("last-squares", [squares, 0n], { base: [unit] });
  return null;
};

/** @param {Model} model @returns {Finder} */
export const fewWays = (model) => (position) => {
  let [best, most] = [/** @type {Step | null} */ (null), MOST_WAYS];
  for (const [unit, squares, lacking] of unfilled(model, position)) {
    if (countBits(squares) > MOST_SQUARES) continue;
    const found = [];
    for (const way of ways(model, position, squares, lacking)) if (found.push(way) > most) break;
    if (!found.length || found.length > most) continue;
    const verdict = agreed(position, found);
    const cover = found.map(({ placed }, at) => ({
      kind: "way",
      number: at,
      bits: placed & squares,
    }));
    const step = conclusion(verdict[0] ? "sure-square" : "every-way", verdict, {
      base: [unit],
      cover,
    });
    if (step) [best, most] = [step, found.length - 1];
  }
  return best;
};

/** @param {Model} model @returns {Finder} */
export const noRoom = (model) => (position) => {
  let [best, fewest] = [/** @type {Step | null} */ (null), model.candidates + 1];
  for (const [unit, squares, lacking] of unfilled(model, position)) {
    if (countBits(squares) >= fewest || !hasRoom(model, position, squares, lacking)) continue;
    const [, out] = agreed(position, ways(model, position, squares, lacking));
    if (out)
      [best, fewest] = [createStep("no-room", { remove: out, base: [unit] }), countBits(squares)];
  }
  return best;
};

/** @param {Model} model @returns {Finder} */
export const crampedUnit = (model) => (position) => {
  for (const [unit, squares, lacking] of unfilled(model, position))
    if (!hasRoom(model, position, squares, lacking))
      return createStep("what-if-room", { base: [unit] });
  return null;
};

/** @param {Model} model @param {Finder[]} deadEnds @param {Position} position @param {bigint} squares @returns {Step | null} */
export function refuted(model, deadEnds, position, squares) {
  /** @type {Trial[]} */
  let trials = members(squares).map((square) => ({
    position: place(model, position, square),
    cats: [square],
    reasons: [],
  }));
  for (let forced = 0; forced <= MOST_FORCED_CATS; forced++) {
    if (forced) trials = [...oneCatFurther(model, trials)];
    for (const deadEnd of deadEnds) {
      for (const { position: after, cats, reasons } of trials) {
        const end = deadEnd(after);
        if (end)
          return { ...end, remove: bit(cats[0]), base: [...reasons, ...end.base], path: cats };
      }
    }
  }
  return null;
}

/** @param {Model} model @param {Trial[]} trials @returns {Generator<Trial>} */
function* oneCatFurther(model, trials) {
  // As text, because engines hash a BigInt by its lowest bits alone.
  const seen = new Set();
  for (const { position, cats, reasons } of trials) {
    for (const [unit, squares, lacking] of unfilled(model, position)) {
      if (countBits(squares) > (lacking === 2 ? LARGEST_FORCING_UNIT : 1)) continue;
      const [held] = agreed(position, ways(model, position, squares, lacking));
      for (const cat of members(held & squares)) {
        const key = (position.placed | bit(cat)).toString(32);
        if (seen.has(key)) continue;
        seen.add(key);
        yield {
          position: place(model, position, cat),
          cats: [...cats, cat],
          reasons: [...reasons, unit],
        };
      }
    }
  }
}
