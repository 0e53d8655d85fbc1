// The port of pipeline/logic/model.py. Sets of candidates are BigInts, with bit i for candidate i.

import { range } from "../support/lists.js";

/** @typedef {{kind: string, number: number, bits: bigint, need?: number}} Unit it needs one, unless it says */
/** @typedef {{open: bigint, placed: bigint}} Position */
/** @typedef {{candidates: number, units: Unit[], rivals: bigint[], roomy: Unit[][]}} Model `roomy` has each candidate's units that need more than one */
/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {number | null} place
 * @property {bigint} remove
 * @property {Unit[]} base
 * @property {Unit[]} cover
 * @property {number[]} path
 */

/** @param {number} candidate */
export const bit = (candidate) => 1n << BigInt(candidate);

/** @param {number[]} candidates */
export const bitSet = (candidates) => candidates.reduce((bits, one) => bits | bit(one), 0n);

/** @param {Unit[]} units */
export const union = (units) => units.reduce((bits, unit) => bits | unit.bits, 0n);

/** @param {bigint} bits */
export const isSingle = (bits) => bits !== 0n && (bits & (bits - 1n)) === 0n;

/**
 * The candidates in a set, in ascending order.
 * @param {bigint} bits
 */
export function members(bits) {
  const found = [];
  for (let offset = 0, rest = bits; rest; offset += 32, rest >>= 32n) {
    for (let word = Number(rest & 0xffffffffn) | 0; word; word &= word - 1) {
      found.push(offset + 31 - Math.clz32(word & -word));
    }
  }
  return found;
}

/** @param {bigint} bits */
export function countBits(bits) {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1n) count++;
  return count;
}

/**
 * @param {number} candidates
 * @param {Unit[]} units
 * @param {bigint[]} [clashes] sets of which at most one may hold
 * @returns {Model}
 */
export function createModel(candidates, units, clashes = []) {
  const rivals = range(candidates).map(() => 0n);
  const roomy = range(candidates).map(() => /** @type {Unit[]} */ ([]));
  const groups = [...clashes];
  for (const unit of units) {
    if (lacks(unit, 0n) === 1) groups.push(unit.bits);
    else for (const candidate of members(unit.bits)) roomy[candidate].push(unit);
  }
  for (const group of groups) for (const candidate of members(group)) rivals[candidate] |= group;
  return { candidates, units, roomy, rivals: rivals.map((bits, one) => bits & ~bit(one)) };
}

/** @param {Unit} unit @param {bigint} placed */
export const lacks = ({ bits, need = 1 }, placed) => need - countBits(bits & placed);

/**
 * What a candidate rules out: its rivals, and the units that are full.
 * @param {Model} model @param {bigint} placed which includes it @param {number} candidate
 */
export function reach(model, placed, candidate) {
  let bits = model.rivals[candidate];
  for (const unit of model.roomy[candidate]) if (lacks(unit, placed) <= 0) bits |= unit.bits;
  return bits;
}

/** @param {Model} model @param {string} kind */
export const unitsOf = (model, kind) => model.units.filter((unit) => unit.kind === kind);

/**
 * @param {string} technique
 * @param {Partial<Step>} parts
 * @returns {Step}
 */
export function createStep(technique, parts) {
  return { technique, place: null, remove: 0n, base: [], cover: [], path: [], ...parts };
}

/** @param {Model} model @param {number[]} givens @returns {Position} */
export function startPosition(model, givens) {
  const blank = { open: bit(model.candidates) - 1n, placed: 0n };
  return givens.reduce((position, given) => place(model, position, given), blank);
}

/** @param {Model} model @param {Position} position @param {number} candidate @returns {Position} */
export function place(model, position, candidate) {
  const placed = position.placed | bit(candidate);
  return { open: position.open & ~(reach(model, placed, candidate) | placed), placed };
}

/** @param {Model} model @param {Position} position @param {Step} step @returns {Position} */
export function applyStep(model, position, step) {
  if (step.place !== null) return place(model, position, step.place);
  return { open: position.open & ~step.remove, placed: position.placed };
}

/** @param {Model} model @param {Position} position */
export const isSolved = (model, position) =>
  model.units.every((unit) => !lacks(unit, position.placed));
