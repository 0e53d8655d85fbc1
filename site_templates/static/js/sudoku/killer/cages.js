// The port of pipeline/games/sudoku/killer/cages.py: deductions about one cage, the step's `base`.

import { bitSet, countBits, createStep, members } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { digitsIn, fillings, sumOf } from "./fillings.js";

/** @import { Finder } from "../../logic/grader.js" */
/** @import { Position, Step, Unit } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */
/** @typedef {{empty: number[], lacking: number, fitting: number[], used: bigint, some: number, every: number}} Choices */

const ALL_DIGITS = 0x1ff;
// Multiplying a set of digits by this gives them in every cell.
const EVERY_CELL = bitSet(range(81).map((cell) => 9 * cell));

/** @param {number[]} cells */
export const candidatesIn = (cells) => bitSet(cells.map((cell) => 9 * cell)) * BigInt(ALL_DIGITS);

/** @param {bigint} bits @param {number} cell */
export const digitsAt = (bits, cell) => Number((bits >> BigInt(9 * cell)) & BigInt(ALL_DIGITS));

/** @param {bigint} placed */
export const totalOf = (placed) => sumOf(members(placed).map((candidate) => (candidate % 9) + 1));

/**
 * By cell, the digits that it takes in some arrangement of just these.
 * @param {number[]} options @param {number} digits
 * @param {Map<number, number[] | null>} [known] by the digits left, or nine cells would take seconds
 * @returns {number[] | null}
 */
function fits([first, ...others], digits, known = new Map()) {
  if (first === undefined) return [];
  const used = [0, ...others.map(() => 0)];
  for (let left = first & digits; left; left &= left - 1) {
    const later = digits ^ (left & -left);
    if (!known.has(later)) known.set(later, fits(others, later, known));
    const rest = known.get(later);
    for (const [at, taken] of rest ? [left & -left, ...rest].entries() : []) used[at] |= taken;
  }
  return used[0] ? used : null;
}

export class Cages {
  /** A step leaves most cages as they were. @type {{key: bigint, choices: Choices}[]} */
  #last = [];

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    /** @type {Unit[]} */
    this.units = layout.cages.map(({ cells }, number) => ({
      kind: "cage",
      number,
      bits: candidatesIn(cells),
    }));
  }

  /** @param {Unit} unit @param {Position} position @param {number} [needed] digits that the filling must have @returns {Choices} */
  choices({ number, bits }, { open, placed }, needed = 0) {
    const key = (open & bits) | ((placed & bits) << 729n);
    if (!needed && this.#last[number]?.key === key) return this.#last[number].choices;
    const { cells, total } = this.layout.cages[number];
    const empty = cells.filter((cell) => !digitsAt(placed, cell));
    const options = empty.map((cell) => digitsAt(open, cell));
    const lacking = total - totalOf(placed & bits);
    /** @type {Choices} */
    const choices = { empty, lacking, fitting: [], used: 0n, some: 0, every: ALL_DIGITS };
    for (const digits of fillings(empty.length, lacking)) {
      const fit = !(needed & ~digits) && fits(options, digits);
      if (!fit) continue;
      choices.fitting.push(digits);
      choices.some |= digits;
      choices.every &= digits;
      for (const [at, cell] of empty.entries()) choices.used |= BigInt(fit[at]) << BigInt(9 * cell);
    }
    choices.every &= choices.some;
    if (!needed) this.#last[number] = { key, choices };
    return choices;
  }

  /** What a step's reason gives in this position, which may be nothing. @param {Step} step @param {Position} position @returns {Step} */
  applied(step, position) {
    const [
      {
        technique,
        base: [unit],
        cover: [house],
        path,
      },
      { open },
    ] = [step, position];
    const own = unit.bits & open;
    const { used, some, every } = this.choices(unit, position, house ? 1 << (house.number % 9) : 0);
    if (technique === "cage-last") return { ...step, place: members(used).at(-1) ?? null };
    if (technique === "cage-sets") return { ...step, remove: own & ~(BigInt(some) * EVERY_CELL) };
    if (technique === "cage-fit") return { ...step, remove: own & ~used };
    const digit = (house?.number ?? path[0]) % 9;
    const everywhere = EVERY_CELL << BigInt(digit);
    if (house) {
      const out = house.bits & open & ~unit.bits ? 0n : own & (~used | (everywhere & ~house.bits));
      return { ...step, remove: out };
    }
    if (!(every & (1 << digit))) return { ...step, place: null, remove: 0n };
    const places = members(own & everywhere);
    const out = places.reduce((bits, place) => bits & this.layout.model.rivals[place], open);
    const isLast = places.length === 1;
    return { ...step, path: places, place: isLast ? places[0] : null, remove: isLast ? 0n : out };
  }

  /**
   * Of the steps that come to something, the first with the least `cost`.
   * @param {string} name @param {(unit: Unit, position: Position) => Partial<Step>[]} tries
   * @param {(choices: Choices) => number} [cost] @returns {Finder}
   */
  #finder(name, tries, cost = () => 0) {
    return (position) => {
      let [best, least] = [/** @type {Step | null} */ (null), ALL_DIGITS];
      for (const unit of this.units.filter(({ bits }) => bits & position.open)) {
        for (const parts of tries(unit, position)) {
          const price = cost(this.choices(unit, position));
          const step =
            price < least && this.applied(createStep(name, { base: [unit], ...parts }), position);
          if (step && (step.remove || step.place !== null)) [best, least] = [step, price];
        }
      }
      return best;
    };
  }

  /** @returns {Record<string, Finder>} */
  finders() {
    const { cages, model } = this.layout;
    /** @param {Unit} unit @param {Position} position */
    const ifLast = ({ bits, number }, { placed }) =>
      countBits(bits & placed) === cages[number].cells.length - 1 ? [{}] : [];
    /** @param {Unit} unit @param {Position} position */
    const sureDigits = (unit, position) =>
      digitsIn(this.choices(unit, position).every).map((digit) => ({ path: [digit - 1] }));
    return {
      "cage-last": this.#finder("cage-last", ifLast),
      "cage-sets": this.#finder(
        "cage-sets",
        () => [{}],
        ({ fitting }) => fitting.length,
      ),
      "cage-fit": this.#finder(
        "cage-fit",
        () => [{}],
        ({ empty }) => empty.length,
      ),
      "cage-must": this.#finder("cage-must", sureDigits),
      "cage-needs": (position) => {
        for (const house of model.units.slice(81)) {
          const places = house.bits & position.open;
          const unit = this.units.find(({ bits }) => places && !(places & ~bits));
          const step =
            unit &&
            this.applied(createStep("cage-needs", { base: [unit], cover: [house] }), position);
          if (step?.remove) return step;
        }
        return null;
      },
    };
  }
}
