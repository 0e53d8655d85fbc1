// The port of pipeline/games/cats/two/bands.py: counting the cats of a few lines side by side.

import { bit, countBits, createStep, lacks, members, union, unitsOf } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { lackedBy } from "./blocks.js";
import { agreed, conclusion, ways } from "./ways.js";

/** @import { Model, Position, Step, Unit } from "../../logic/model.js" */
/** @typedef {{region: Unit, inside: bigint, outside: bigint, lacking: number, least: number, most: number}} Share */
/** @typedef {{lines: Unit[], spare: number, unclaimed: number, shares: Share[]}} Tally */

const WIDEST_BAND = 5;
const MOST_COUNTED = 6;

/** @param {Share[]} shares @param {"lacking" | "least" | "most"} count @returns {Unit[]} */
const counted = (shares, count) =>
  shares.flatMap((one) =>
    one[count] ? { ...one.region, bits: one.inside, need: one[count] } : [],
  );

/** @param {Unit[]} counts */
export const totalOf = (counts) => counts.reduce((sum, { need = 1 }) => sum + need, 0);

export class Bands {
  /** Most regions are the same from one position to the next. @type {Map<string, [least: number, most: number][]>} */
  #known = new Map();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.regions = unitsOf(model, "region");
    this.bands = range(WIDEST_BAND).flatMap((more) =>
      [unitsOf(model, "row"), unitsOf(model, "column")].flatMap((lines) =>
        lines.slice(more).map((_, start) => lines.slice(start, start + more + 1)),
      ),
    );
    this.masks = this.bands.map(union);
  }

  /** @param {bigint} squares */
  #capacity(squares) {
    if (!squares) return 0;
    return members(squares).some((one) => (squares & ~this.model.rivals[one]) !== bit(one)) ? 2 : 1;
  }

  /** @param {bigint} squares @param {bigint} cats */
  #bounds(squares, cats) {
    const key = `${squares.toString(32)} ${cats.toString(32)}`;
    const [lacking, whole] = [2 - countBits(cats), this.#capacity(squares)];
    const bounds =
      this.#known.get(key) ??
      this.masks.map((mask) => {
        const [held, inside] = [countBits(cats & mask), squares & mask];
        if (!inside) return /** @type {[number, number]} */ ([held, held]);
        const least = Math.max(0, lacking - this.#capacity(squares ^ inside));
        const most = Math.min(lacking, inside === squares ? whole : this.#capacity(inside));
        return /** @type {[number, number]} */ ([held + least, held + most]);
      });
    this.#known.set(key, bounds);
    return bounds;
  }

  /** @param {Position} position @param {number} below @returns {Generator<Tally>} */
  *#tallies(position, below) {
    const { open, placed } = position;
    const bounds = this.regions.map(({ bits }) => this.#bounds(bits & open, bits & placed));
    for (const [at, lines] of this.bands.entries()) {
      let [unclaimed, spare] = [2 * lines.length, -2 * lines.length];
      for (const region of bounds) {
        unclaimed -= region[at][0];
        spare += region[at][1];
      }
      if (spare < below || unclaimed < below)
        yield { lines, spare, unclaimed, shares: this.#shares(this.masks[at], position) };
    }
  }

  /** @param {bigint} mask @param {Position} position @returns {Share[]} */
  #shares(mask, { open, placed }) {
    return this.regions.flatMap((region) => {
      const [inside, outside] = [region.bits & open & mask, region.bits & open & ~mask];
      if (!inside) return [];
      const lacking = lacks(region, placed);
      const least = Math.max(0, lacking - this.#capacity(outside));
      const most = Math.min(lacking, this.#capacity(inside));
      return { region, inside, outside, lacking, least, most };
    });
  }

  /** @param {Position} position */
  wholeRegions(position) {
    for (const { lines, shares } of this.#tallies(position, 1)) {
      const crossing = shares.filter(({ outside }) => outside);
      /** @type {[name: string, whole: Share[], side: "inside" | "outside"][]} */
      const readings = [
        ["colours-fill-lines", shares.filter(({ outside }) => !outside), "inside"],
        ["lines-take-colours", shares, "outside"],
      ];
      for (const [name, whole, side] of crossing.length ? readings : []) {
        const cover = counted(whole, "lacking");
        if (totalOf(cover) !== lackedBy(lines, position.placed) || cover.length > MOST_COUNTED)
          continue;
        const remove = crossing.reduce((bits, share) => bits | share[side], 0n);
        return createStep(name, { remove, base: lines, cover });
      }
    }
    return null;
  }

  /** @param {Position} position */
  oneRegionsShare(position) {
    let [best, fewest] = [/** @type {Step | null} */ (null), MOST_COUNTED];
    for (const tally of this.#tallies(position, 2)) {
      for (const [name, counts, share, side, cats] of demands(tally)) {
        if (counts.length >= fewest || !side) continue;
        /** @type {import("./ways.js").Verdict} */
        const verdict =
          cats >= share.lacking
            ? [0n, (share.inside | share.outside) ^ side]
            : agreed(position, ways(this.model, position, side, 1));
        const cover = [...counts, { ...share.region, bits: side, need: cats }];
        const step = conclusion(name, verdict, { base: tally.lines, cover });
        if (step) [best, fewest] = [step, counts.length];
      }
    }
    return best;
  }

  /** @param {Position} position */
  miscounted(position) {
    for (const { lines, spare, shares } of this.#tallies(position, 0)) {
      const cover = counted(shares, spare < 0 ? "most" : "least");
      if (cover.length <= MOST_COUNTED) return createStep("what-if-band", { base: lines, cover });
    }
    return null;
  }
}

/** @param {Tally} tally @returns {Generator<[name: string, counts: Unit[], share: Share, side: bigint, cats: number]>} */
function* demands({ spare, unclaimed, shares }) {
  for (const share of shares) {
    const others = shares.filter((one) => one !== share);
    const [atLeast, atMost] = [share.most - spare, share.least + unclaimed];
    if (atLeast > share.least)
      yield ["make-up", counted(others, "most"), share, share.inside, atLeast];
    if (atMost < share.most)
      yield ["pushed-out", counted(others, "least"), share, share.outside, share.lacking - atMost];
  }
}
