// The deductions for two cats, in their order.

import { bit } from "../../logic/model.js";
import { Bands } from "./bands.js";
import { oneBlock, stripsOf, tooFewBlocks, twoBlocks } from "./blocks.js";
import { crampedUnit, fewWays, lastSquares, noRoom, refuted } from "./ways.js";

/** @import { Finder, Ladder } from "../../logic/grader.js" */
/** @import { Model, Position, Step } from "../../logic/model.js" */

/** A ladder remembers its counts from one hint to the next. @type {WeakMap<Model, Ladder & {deadEnds: Finder[]}>} */
const ladders = new WeakMap();

/** @param {Model} model */
export function ladderOf(model) {
  const ladder = ladders.get(model) ?? newLadder(model);
  ladders.set(model, ladder);
  return ladder;
}

/** @param {Model} model */
function newLadder(model) {
  const [strips, bands] = [stripsOf(model), new Bands(model)];
  /** @type {Finder[]} */
  const deadEnds = [crampedUnit(model), tooFewBlocks(strips), (at) => bands.miscounted(at)];
  /** @type {Finder[]} */
  const finders = [
    lastSquares(model),
    fewWays(model),
    noRoom(model),
    (at) => bands.wholeRegions(at),
    oneBlock(model, strips),
    twoBlocks(model, strips),
    (at) => bands.oneRegionsShare(at),
    (at) => refuted(model, deadEnds, at, at.open),
  ];
  return { model, finders, deadEnds };
}

/** Why a square cannot have a cat, if a what-if shows it. @param {Model} model @param {Position} position @param {number} square @returns {Step | null} */
export const whyNot = (model, position, square) =>
  refuted(model, ladderOf(model).deadEnds, position, bit(square));
