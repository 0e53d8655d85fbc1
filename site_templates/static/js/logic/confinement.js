// The port of pipeline/logic/confinement.py: when k units can only use k others, those others
// have room for nothing else.

import { range } from "../support/lists.js";
import { createStep, union } from "./model.js";

/** @import { Position, Step, Unit } from "./model.js" */
/** @import { Finder } from "./grader.js" */
/** @typedef {[bases: Unit[], covers: Unit[]]} Pairing */

/** @param {string} name @param {Pairing[]} pairings @param {Position} position */
export function* confinedUnits(name, pairings, position) {
  for (const [bases, covers] of pairings) {
    for (const base of bases) {
      const left = base.bits & position.open;
      const cover = left ? covers.find(({ bits }) => bits & left) : undefined;
      if (!cover || (cover.bits & left) !== left) continue;
      const remove = cover.bits & position.open & ~left;
      if (remove) yield createStep(name, { remove, base: [base], cover: [cover] });
    }
  }
}

/** @param {string} name @param {Pairing[]} pairings @returns {Finder} */
export const confinedUnit = (name, pairings) => (position) =>
  confinedUnits(name, pairings, position).next().value ?? null;

/**
 * The groups of `least` to `most` bases that rule something out.
 * @param {string} name @param {Pairing[]} pairings @param {number} least @param {number} most
 * @param {Position} position
 */
export function* confinedGroups(name, pairings, least, most, position) {
  for (const pairing of pairings) {
    for (const [base, cover] of tightGroups(pairing, position.open)) {
      if (base.length < least || base.length > most) continue;
      const remove = union(cover) & ~union(base) & position.open;
      if (remove) yield createStep(name, { remove, base, cover });
    }
  }
}

/**
 * The smallest of those groups.
 * @param {string} name @param {Pairing[]} pairings @param {number} least @param {number} most
 * @returns {Finder}
 */
export const confinedGroup = (name, pairings, least, most) => (position) => {
  /** @type {Step | null} */
  let best = null;
  for (const step of confinedGroups(name, pairings, least, most, position)) {
    if (step.base.length === least) return step;
    if (!best || step.base.length < best.base.length) best = step;
  }
  return best;
};

/**
 * For each base, the smallest group around it that touches only as many covers as it has bases.
 * @param {Pairing} pairing @param {bigint} open @returns {Pairing[]}
 */
function tightGroups(pairing, open) {
  const [bases, covers] = pairing.map((units) => units.filter((unit) => unit.bits & open));
  const touched = bases.map(({ bits }) => {
    const left = bits & open;
    return range(covers.length).filter((cover) => covers[cover].bits & left);
  });
  /** @type {number[]} */
  const owners = [];
  const isMatched = bases.every((_, base) => match(base, touched, owners, new Set()));
  if (!isMatched || bases.length < covers.length) return [];
  return bases.flatMap((_, first) => {
    const group = new Set([first]);
    for (const base of group) for (const cover of touched[base]) group.add(owners[cover]);
    if (group.size === bases.length) return [];
    /** @type {Pairing} */
    const tight = [
      bases.filter((_, base) => group.has(base)),
      covers.filter((_, cover) => group.has(owners[cover])),
    ];
    return [tight];
  });
}

/**
 * Give `base` a cover, moving earlier owners on if need be.
 * @param {number} base @param {number[][]} touched @param {number[]} owners
 * @param {Set<number>} tried @returns {boolean}
 */
function match(base, touched, owners, tried) {
  for (const cover of touched[base]) {
    if (tried.has(cover)) continue;
    tried.add(cover);
    if (owners[cover] === undefined || match(owners[cover], touched, owners, tried)) {
      owners[cover] = base;
      return true;
    }
  }
  return false;
}
