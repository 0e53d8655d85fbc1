// The port of pipeline/games/sudoku/ladder.py.

import { shortestChain } from "../../logic/chains.js";
import { confinedGroup, confinedUnit } from "../../logic/confinement.js";
import { unitsOf } from "../../logic/model.js";
import { single } from "../../logic/techniques.js";
import { range } from "../../support/lists.js";
import { CHAIN_SHAPES, nameChain, xyzWing } from "./shapes.js";

/** @import { Pairing } from "../../logic/confinement.js" */
/** @import { Finder, Ladder } from "../../logic/grader.js" */
/** @import { Layout } from "../board.js" */

const WING_LINKS = 3;
const MOST_LINKS = 10;

/** @type {WeakMap<Layout, Ladder>} */
const ladders = new WeakMap();

/** The families that the techniques compare. @param {Layout} layout */
function pairingsOf({ size, houses, model }) {
  /** @param {string} kind @param {number} digit */
  const digitUnits = (kind, digit) =>
    unitsOf(model, kind).filter((unit) => unit.number % size === digit);

  /** @param {...string[]} pairs @returns {Pairing[]} */
  const byDigit = (...pairs) =>
    range(size).flatMap((digit) =>
      pairs.map(([a, b]) => /** @type {Pairing} */ ([digitUnits(a, digit), digitUnits(b, digit)])),
    );

  /** @type {Pairing[]} */
  const naked = houses.map(({ kind, number, cells }) => [
    cells.map((cell) => model.units[cell]),
    unitsOf(model, kind).slice(size * number, size * (number + 1)),
  ]);
  return {
    pointing: byDigit(["box", "row"], ["box", "column"]),
    claiming: byDigit(["row", "box"], ["column", "box"]),
    naked,
    hidden: naked.map(([cells, digits]) => /** @type {Pairing} */ ([digits, cells])),
    fish: byDigit(["row", "column"], ["column", "row"]),
  };
}

/** @param {string} name @param {Pairing[]} pairings @param {number} size */
const group = (name, pairings, size) => confinedGroup(name, pairings, size, size);

/** What each level adds. @param {Layout} layout @returns {Record<string, Finder[]>} */
export function rungsOf(layout) {
  const { model, cells } = layout;
  const { pointing, claiming, naked, hidden, fish } = pairingsOf(layout);
  /** @param {number} mostLinks */
  const chain = (mostLinks) =>
    shortestChain(model, mostLinks, (step) => nameChain(layout, step), CHAIN_SHAPES);
  return {
    easy: [single("naked-single", model.units.slice(0, cells.length))],
    normal: [single("hidden-single", model.units.slice(cells.length))],
    hard: [
      confinedUnit("pointing", pointing),
      confinedUnit("claiming", claiming),
      group("naked-pair", naked, 2),
    ],
    expert: [
      group("hidden-pair", hidden, 2),
      group("naked-triple", naked, 3),
      group("hidden-triple", hidden, 3),
      group("x-wing", fish, 2),
      group("swordfish", fish, 3),
      group("naked-quad", naked, 4),
      group("jellyfish", fish, 4),
      chain(WING_LINKS),
      (position) => xyzWing(layout, position),
      chain(MOST_LINKS),
    ],
  };
}

/** @param {Layout} layout @returns {Ladder} */
export function ladderOf(layout) {
  const ladder = ladders.get(layout) ?? {
    model: layout.model,
    finders: Object.values(rungsOf(layout)).flat(),
  };
  ladders.set(layout, ladder);
  return ladder;
}
