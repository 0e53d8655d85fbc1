// The port of pipeline/games/sudoku/shapes.py: the patterns that only Sudoku has a name for.

import { createStep, members } from "../../logic/model.js";

/** @import { Position, Step } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */

export const CHAIN_SHAPES = [
  ...["skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "w-wing"],
  ...["x-chain", "xy-chain", "alternating-chain"],
];

/** @param {Layout} layout @param {Step} chain */
export function nameChain(layout, { base, path }) {
  const kinds = base.map((unit) => unit.kind);
  const digits = path.map(layout.digitOf);
  const digitCount = new Set(digits).size;
  if (digitCount === 1) return kinds.length === 2 ? nameTwoLinks(layout, kinds, path) : "x-chain";
  if (digits[0] !== digits.at(-1)) return "alternating-chain";
  if (kinds.every((kind) => kind === "cell")) return kinds.length === 3 ? "xy-wing" : "xy-chain";
  const isBridged = kinds.length === 3 && kinds[0] === "cell" && kinds[2] === "cell";
  return isBridged && digitCount === 2 ? "w-wing" : "alternating-chain";
}

/** @param {Layout} layout @param {string[]} kinds @param {number[]} path */
function nameTwoLinks({ cellOf, houseOf }, kinds, path) {
  if (kinds.includes("box")) return "turbot-fish";
  if (kinds[0] !== kinds[1]) return "two-string-kite";
  const across = kinds[0] === "row" ? houseOf.column : houseOf.row;
  return across(cellOf(path[1])) === across(cellOf(path[2])) ? "skyscraper" : "turbot-fish";
}

/**
 * A cell holds x, y and z, and sees one with x and z and one with y and z. One of them is z.
 * @param {Layout} layout @param {Position} position
 */
export function xyzWing(layout, { open }) {
  const { size, peers, model } = layout;
  const options = layout.cells.map((cell) =>
    members(BigInt.asUintN(size, open >> BigInt(size * cell))),
  );
  for (const pivot of layout.cells.filter((cell) => options[cell].length === 3)) {
    const fitsPivot = (/** @type {number} */ digit) => options[pivot].includes(digit);
    const wings = peers[pivot].filter(
      (cell) => options[cell].length === 2 && options[cell].every(fitsPivot),
    );
    for (const one of wings) {
      for (const other of wings.filter((cell) => cell > one)) {
        const shared = options[one].filter((digit) => options[other].includes(digit));
        const cells = [one, pivot, other];
        const path = cells.map((cell) => size * cell + shared[0]);
        const remove = path.reduce((bits, candidate) => bits & model.rivals[candidate], open);
        if (shared.length > 1 || !remove) continue;
        return createStep("xyz-wing", {
          remove,
          base: cells.map((cell) => model.units[cell]),
          path,
        });
      }
    }
  }
  return null;
}
