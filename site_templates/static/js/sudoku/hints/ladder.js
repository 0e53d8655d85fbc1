// The port of pipeline/games/sudoku/ladder.py.

import { shortestChain } from "../../logic/chains.js";
import { confinedGroup, confinedUnit } from "../../logic/confinement.js";
import { unitsOf } from "../../logic/model.js";
import { single } from "../../logic/techniques.js";
import { loaded } from "../../support/later.js";
import { range } from "../../support/lists.js";
import { CHAIN_SHAPES, nameChain, xyzWing } from "./shapes.js";

/** @import { Pairing } from "../../logic/confinement.js" */
/** @import { Finder, Ladder } from "../../logic/grader.js" */
/** @import { Layout } from "../board.js" */

const WING_LINKS = 3;
const MOST_LINKS = 10;

/** @type {WeakMap<Layout, Ladder>} */
const ladders = new WeakMap();
/** Loaded only when a Killer comes up. @type {typeof import("../killer/ladder.js") | null} */
let killer = null;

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
const group = (name, pairings, size) => ({ [name]: confinedGroup(name, pairings, size, size) });

/** In order, by the technique that each finds. A chain is named once it is found. @param {Layout} layout @returns {Record<string, Finder>} */
function findersOf(layout) {
  const { model, cells } = layout;
  const { pointing, claiming, naked, hidden, fish } = pairingsOf(layout);
  /** @param {number} mostLinks */
  const chain = (mostLinks) =>
    shortestChain(model, mostLinks, (step) => nameChain(layout, step), CHAIN_SHAPES);
  return {
    "naked-single": single("naked-single", model.units.slice(0, cells.length)),
    "hidden-single": single("hidden-single", model.units.slice(cells.length)),
    pointing: confinedUnit("pointing", pointing),
    claiming: confinedUnit("claiming", claiming),
    ...group("naked-pair", naked, 2),
    ...group("hidden-pair", hidden, 2),
    ...group("naked-triple", naked, 3),
    ...group("hidden-triple", hidden, 3),
    ...group("x-wing", fish, 2),
    ...group("swordfish", fish, 3),
    ...group("naked-quad", naked, 4),
    ...group("jellyfish", fish, 4),
    "short chain": chain(WING_LINKS),
    "xyz-wing": (position) => xyzWing(layout, position),
    "long chain": chain(MOST_LINKS),
  };
}

/** What each level adds, without cages. @param {Layout} layout @returns {Record<string, Finder[]>} */
export function rungsOf(layout) {
  const [naked, hidden, ...rest] = Object.values(findersOf(layout));
  return { easy: [naked], normal: [hidden], hard: rest.slice(0, 3), expert: rest.slice(3) };
}

/** A Killer's needs `loadKiller` to have finished. @param {Layout} layout @returns {Ladder} */
export function ladderOf(layout) {
  if (layout.cages.length && !killer) throw new Error("Killer's ladder has not been loaded");
  const ladder =
    ladders.get(layout) ??
    (killer && layout.cages.length
      ? new killer.KillerLadder(layout, findersOf(layout))
      : { model: layout.model, finders: Object.values(findersOf(layout)) });
  ladders.set(layout, ladder);
  return ladder;
}

/** Null for a board without cages. @param {Layout} layout */
export function killerLadderOf(layout) {
  const ladder = ladderOf(layout);
  return killer && ladder instanceof killer.KillerLadder ? ladder : null;
}

export async function loadKiller() {
  killer = await loaded(import("../killer/ladder.js"));
}

/** @param {Layout} layout */
export async function loadLadder(layout) {
  if (layout.cages.length) await loadKiller();
  return ladderOf(layout);
}
