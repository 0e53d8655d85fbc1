// The port of pipeline/logic/model.py. Sets of candidates are BigInts, with bit i for candidate i.

import { range } from "../support/lists.js";

/** @typedef {{kind: string, number: number, bits: bigint}} Unit */
/** @typedef {{open: bigint, placed: bigint}} Position */
/** @typedef {{candidates: number, units: Unit[], rivals: bigint[]}} Model */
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
  const reach = range(candidates).map(() => 0n);
  for (const group of [...units.map((unit) => unit.bits), ...clashes]) {
    for (const candidate of members(group)) reach[candidate] |= group;
  }
  return { candidates, units, rivals: reach.map((bits, candidate) => bits ^ bit(candidate)) };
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
  const own = bit(candidate);
  return { open: position.open & ~(model.rivals[candidate] | own), placed: position.placed | own };
}

/** @param {Model} model @param {Position} position @param {Step} step @returns {Position} */
export function applyStep(model, position, step) {
  if (step.place !== null) return place(model, position, step.place);
  return { open: position.open & ~step.remove, placed: position.placed };
}

/** @param {Model} model @param {Position} position */
export const isSolved = (model, position) =>
  model.units.every((unit) => unit.bits & position.placed);
