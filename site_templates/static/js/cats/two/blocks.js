// The port of pipeline/games/cats/two/blocks.py: two neighbouring lines, covered by 2×2 blocks.

import { countBits, createStep, lacks, members, union, unitsOf } from "../../logic/model.js";
import { agreed, conclusion, unfilled, ways } from "./ways.js";

/** @import { Finder } from "../../logic/grader.js" */
/** @import { Model, Position, Step, Unit } from "../../logic/model.js" */
/** @typedef {{lines: Unit[], rungs: bigint[]}} Strip */

/** @param {Unit[]} lines @param {bigint} placed */
export const lackedBy = (lines, placed) =>
  lines.reduce((sum, line) => sum + lacks(line, placed), 0);

/** @param {Model} model @returns {Strip[]} */
export function stripsOf(model) {
  const both = [unitsOf(model, "row"), unitsOf(model, "column")];
  return both.flatMap((all, way) =>
    all.slice(1).map((second, at) => {
      const lines = [all[at], second];
      return { lines, rungs: both[1 - way].map(({ bits }) => bits & union(lines)) };
    }),
  );
}

/** @param {bigint[]} rungs @param {bigint} open */
function blocksOn(rungs, open) {
  const found = [];
  for (let at = 0; at < rungs.length; at++)
    if (rungs[at] & open) found.push((rungs[at] | (rungs[++at] ?? 0n)) & open);
  return found;
}

/** @param {bigint[]} blocks @returns {Unit[]} */
const asCover = (blocks) => blocks.map((bits, number) => ({ kind: "block", number, bits }));

/** @param {Strip[]} strips @param {Position} position @returns {Generator<[lines: Unit[], blocks: Unit[]]>} */
function* tight(strips, { open, placed }) {
  for (const { lines, rungs } of strips) {
    const blocks = blocksOn(rungs, open);
    if (blocks.length !== lackedBy(lines, placed)) continue;
    yield [lines, asCover(blocks)];
    const other = blocksOn(rungs.toReversed(), open).reverse();
    if (other.some((block, at) => block !== blocks[at])) yield [lines, asCover(other)];
  }
}

/** @param {Model} model @param {Strip[]} strips @returns {Finder} */
export const oneBlock = (model, strips) => (position) => {
  let [best, fewest] = [/** @type {Step | null} */ (null), 5];
  for (const [base, cover] of tight(strips, position)) {
    for (const { bits } of cover) {
      if (countBits(bits) >= fewest) continue;
      const verdict = agreed(position, ways(model, position, bits, 1));
      const step = conclusion("blocks", verdict, { base, cover, path: members(bits) });
      if (step) [best, fewest] = [step, countBits(bits)];
    }
  }
  return best;
};

/** @param {Model} model @param {Strip[]} strips @returns {Finder} */
export const twoBlocks = (model, strips) => (position) => {
  for (const [lines, cover] of tight(strips, position)) {
    for (const [unit, squares, lacking] of unfilled(model, position)) {
      const inside = cover.filter(({ bits }) => !(bits & ~squares));
      const [remove, base] = [squares & ~union(inside), [...lines, unit]];
      if (inside.length === 2 && lacking === 2 && remove)
        return createStep("two-blocks", { remove, base, cover, path: members(union(inside)) });
    }
  }
  return null;
};

/** @param {Strip[]} strips @returns {Finder} */
export const tooFewBlocks = (strips) => (position) => {
  for (const { lines, rungs } of strips) {
    const blocks = blocksOn(rungs, position.open);
    if (blocks.length < lackedBy(lines, position.placed))
      return createStep("what-if-blocks", { base: lines, cover: asCover(blocks) });
  }
  return null;
};
