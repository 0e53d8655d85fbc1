// The port of pipeline/logic/techniques.py. A test holds the two to the very same steps.

import { bit, createStep, isSingle, members, place } from "./model.js";

/** @import { Model, Position, Step, Unit } from "./model.js" */
/** @import { Finder } from "./grader.js" */

/**
 * A unit's last open candidate must hold.
 * @param {string} name @param {Unit[]} units @returns {Finder}
 */
export const single = (name, units) => (position) => {
  const unit = units.find(({ bits }) => isSingle(bits & position.open));
  if (!unit) return null;
  return createStep(name, { place: members(unit.bits & position.open)[0], base: [unit] });
};

/**
 * A rival of everything left in a unit would empty that unit, so it is out.
 * @param {string} name @param {Model} model @param {Position} position
 */
export function* commonRivals(name, model, position) {
  const unsettled = model.units
    .map((unit) => ({ unit, left: members(unit.bits & position.open) }))
    .filter(({ left }) => left.length)
    .sort((a, b) => a.left.length - b.left.length);
  for (const { unit, left } of unsettled) {
    const remove = left.reduce(
      (bits, candidate) => bits && bits & model.rivals[candidate],
      position.open,
    );
    if (remove) yield createStep(name, { remove, base: [unit] });
  }
}

/** @param {string} name @param {Model} model @returns {Finder} */
export const commonRival = (name, model) => (position) =>
  commonRivals(name, model, position).next().value ?? null;

/**
 * A candidate is out if it, and a few singles that it forces, leave some unit empty.
 * @param {string} name @param {Model} model @param {number} mostForced @returns {Finder}
 */
export const whatIf = (name, model, mostForced) => (position) => {
  for (let forced = 1; forced <= mostForced; forced++) {
    for (const candidate of members(position.open)) {
      const end = deadEnd(model, place(model, position, candidate), forced);
      if (end)
        return { ...end, technique: name, remove: bit(candidate), path: [candidate, ...end.path] };
    }
  }
  return null;
};

/**
 * At most `forced` singles (`path`), their units (`cover`) and the unit that they empty (`base`).
 * @param {Model} model @param {Position} position @param {number} forced @returns {Step | null}
 */
export function deadEnd(model, position, forced) {
  /** @type {Map<bigint, Unit>} */
  const singles = new Map();
  for (const unit of model.units) {
    if (unit.bits & position.placed) continue;
    const left = unit.bits & position.open;
    if (!left) return createStep("", { base: [unit] });
    if (forced && isSingle(left) && !singles.has(left)) singles.set(left, unit);
  }
  for (const [left, unit] of singles) {
    const [candidate] = members(left);
    const rest = deadEnd(model, place(model, position, candidate), forced - 1);
    if (rest) return { ...rest, path: [candidate, ...rest.path], cover: [unit, ...rest.cover] };
  }
  return null;
}
