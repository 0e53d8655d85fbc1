// The port of pipeline/games/sudoku/killer/sums.py: the rule of 45. In these steps `base` is an
// area's houses, and `cover` the empty cells whose sum it gives.

import { bit, createStep, members, union } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { candidatesIn, digitsAt, totalOf } from "./cages.js";
import { digitsIn, sumOf } from "./fillings.js";

/** @import { Finder } from "../../logic/grader.js" */
/** @import { Model, Position, Step, Unit } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */
/** @typedef {{houses: Unit[], cells: number[], total: number, isInside: boolean, terms: number[]}} Rest `terms` are what each cage counts for */

export const HOUSE_TOTAL = 45;
const MOST_LINES = 4;

/** The smallest first. @param {Layout} layout */
function areasOf({ houses }) {
  const [boxes, rows, columns] = ["box", "row", "column"].map((wanted) =>
    houses
      .filter(({ kind }) => kind === wanted)
      .map(({ kind, number, cells }) => ({ kind, number, bits: candidatesIn(cells) })),
  );
  const areas = [
    ...boxes.map((box) => [box]),
    ...boxes.flatMap((box, at) => ((at + 1) % 3 ? [[box, boxes[at + 1]]] : [])),
    ...boxes.slice(3).map((box, at) => [boxes[at], box]),
    ...[rows, columns].flatMap((lines) =>
      range(MOST_LINES).flatMap((more) =>
        lines.slice(more).map((_, at) => lines.slice(at, at + more + 1)),
      ),
    ),
  ];
  return areas
    .sort((one, other) => one.length - other.length)
    .map((area) => ({ area, has: range(81).map((cell) => digitsAt(union(area), cell) > 0) }));
}

export class Sums {
  #known = { placed: -1n, rests: /** @type {Rest[]} */ ([]) };

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.areas = areasOf(layout);
  }

  /** They depend on the digits alone. @param {bigint} placed */
  rests(placed) {
    if (this.#known.placed === placed) return this.#known.rests;
    const digits = range(81).map((cell) => totalOf(BigInt(digitsAt(placed, cell))));
    /** @param {number[]} cells */
    const filled = (cells) => sumOf(cells.map((cell) => digits[cell]));
    const rests = this.areas.flatMap(({ area, has }) => {
      const cages = this.layout.cages.flatMap(({ cells, total }) => {
        const sides = [true, false].map((side) => cells.filter((cell) => has[cell] === side));
        const empty = sides.map((side) => side.filter((cell) => !digits[cell]));
        const parts = { empty, within: filled(sides[0]), whole: total - filled(sides[1]) };
        return sides[0].length ? parts : [];
      });
      const crossing = cages.filter(({ empty }) => empty[0].length && empty[1].length);
      return [true, false].map((isInside) => {
        const terms = cages.map((cage) =>
          !cage.empty[0].length || (isInside && cage.empty[1].length) ? cage.within : cage.whole,
        );
        const over = sumOf(terms) - HOUSE_TOTAL * area.length;
        const cells = crossing
          .flatMap(({ empty }) => empty[Number(!isInside)])
          .sort((a, b) => a - b);
        return { houses: area, cells, total: isInside ? -over : over, isInside, terms };
      });
    });
    this.#known = { placed, rests };
    return rests;
  }

  /** The one that a step is about. @param {Step} step @param {Position} position */
  restOf({ base, cover }, { placed }) {
    const [own, isInside] = [this.rests(placed), Boolean(union(base) & cover[0].bits)];
    return own.filter((rest) => rest.houses === base && rest.isInside === isInside)[0];
  }

  /** What a step's reason gives in this position, which may be nothing. @param {Step} step @param {Position} position @returns {Step} */
  applied(step, position) {
    const { cells, total } = this.restOf(step, position);
    const open = position.open & union(step.cover);
    const used = usedBy(this.layout.model, cells, total, open);
    return used && cells.length === 1
      ? { ...step, place: members(used)[0] }
      : { ...step, remove: open ^ used };
  }

  /** @param {string} name @param {...number} sizes @returns {Finder} */
  finder(name, ...sizes) {
    return (position) => {
      for (const size of sizes) {
        for (const { houses, cells } of this.rests(position.placed)) {
          if (cells.length !== size) continue;
          const cover = cells.map((cell) => this.layout.model.units[cell]);
          const step = this.applied(createStep(name, { base: houses, cover }), position);
          if (step.remove || step.place !== null) return step;
        }
      }
      return null;
    };
  }
}

/** The candidates of every way to make the total. @param {Model} model @param {number[]} cells @param {number} total @param {bigint} open @returns {bigint} */
function usedBy(model, [cell, ...others], total, open) {
  let used = 0n;
  for (const digit of digitsIn(digitsAt(open, cell))) {
    const candidate = 9 * cell + digit - 1;
    const rest = others.length
      ? usedBy(model, others, total - digit, open & ~model.rivals[candidate])
      : 0n;
    if (rest || (!others.length && digit === total)) used |= rest | bit(candidate);
  }
  return used;
}
