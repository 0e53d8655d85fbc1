// The port of pipeline/games/sudoku/ladder.py.

import { shortestChain } from "../../logic/chains.js";
import { confinedGroup, confinedUnit } from "../../logic/confinement.js";
import { unitsOf } from "../../logic/model.js";
import { single } from "../../logic/techniques.js";
import { HOUSES, MODEL, NINE } from "../board.js";
import { CHAIN_SHAPES, nameChain, xyzWing } from "./shapes.js";

/** @import { Pairing } from "../../logic/confinement.js" */
/** @import { Finder, Ladder } from "../../logic/grader.js" */

const WING_LINKS = 3;
const MOST_LINKS = 10;

/** @param {string} kind @param {number} digit */
const digitUnits = (kind, digit) =>
  unitsOf(MODEL, kind).filter((unit) => unit.number % 9 === digit);

/** @param {...string[]} pairs @returns {Pairing[]} */
const byDigit = (...pairs) =>
  NINE.flatMap((digit) =>
    pairs.map(([a, b]) => /** @type {Pairing} */ ([digitUnits(a, digit), digitUnits(b, digit)])),
  );

/** @type {Pairing[]} */
const naked = HOUSES.map(({ kind, number, cells }) => [
  cells.map((cell) => MODEL.units[cell]),
  unitsOf(MODEL, kind).slice(9 * number, 9 * number + 9),
]);
const hidden = naked.map(([cells, digits]) => /** @type {Pairing} */ ([digits, cells]));
const fish = byDigit(["row", "column"], ["column", "row"]);

/** @param {string} name @param {Pairing[]} pairings @param {number} size */
const group = (name, pairings, size) => confinedGroup(name, pairings, size, size);

/** What each level adds. @type {Record<string, Finder[]>} */
export const RUNGS = {
  easy: [single("naked-single", MODEL.units.slice(0, 81))],
  normal: [single("hidden-single", MODEL.units.slice(81))],
  hard: [
    confinedUnit("pointing", byDigit(["box", "row"], ["box", "column"])),
    confinedUnit("claiming", byDigit(["row", "box"], ["column", "box"])),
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
    shortestChain(MODEL, WING_LINKS, nameChain, CHAIN_SHAPES),
    xyzWing,
    shortestChain(MODEL, MOST_LINKS, nameChain, CHAIN_SHAPES),
  ],
};

/** @type {Ladder} */
export const LADDER = { model: MODEL, finders: Object.values(RUNGS).flat() };
