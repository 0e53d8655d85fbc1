// The port of pipeline/games/sudoku/shapes.py: the patterns that only Sudoku has a name for.

import { createStep, members } from "../../logic/model.js";
import { CELLS, cellOf, HOUSE_OF, MODEL, PEERS } from "../board.js";

/** @import { Finder } from "../../logic/grader.js" */
/** @import { Step } from "../../logic/model.js" */

export const CHAIN_SHAPES = [
  ...["skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "w-wing"],
  ...["x-chain", "xy-chain", "alternating-chain"],
];

/** @param {Step} chain */
export function nameChain({ base, path }) {
  const kinds = base.map((unit) => unit.kind);
  const digits = path.map((candidate) => candidate % 9);
  const digitCount = new Set(digits).size;
  if (digitCount === 1) return kinds.length === 2 ? nameTwoLinks(kinds, path) : "x-chain";
  if (digits[0] !== digits.at(-1)) return "alternating-chain";
  if (kinds.every((kind) => kind === "cell")) return kinds.length === 3 ? "xy-wing" : "xy-chain";
  const isBridged = kinds.length === 3 && kinds[0] === "cell" && kinds[2] === "cell";
  return isBridged && digitCount === 2 ? "w-wing" : "alternating-chain";
}

/** @param {string[]} kinds @param {number[]} path */
function nameTwoLinks(kinds, path) {
  if (kinds.includes("box")) return "turbot-fish";
  if (kinds[0] !== kinds[1]) return "two-string-kite";
  const across = kinds[0] === "row" ? HOUSE_OF.column : HOUSE_OF.row;
  return across(cellOf(path[1])) === across(cellOf(path[2])) ? "skyscraper" : "turbot-fish";
}

/**
 * A cell holds x, y and z, and sees one with x and z and one with y and z. One of them is z.
 * @type {Finder}
 */
export function xyzWing({ open }) {
  const options = CELLS.map((cell) => members((open >> BigInt(9 * cell)) & 0x1ffn));
  for (const pivot of CELLS.filter((cell) => options[cell].length === 3)) {
    const fitsPivot = (/** @type {number} */ digit) => options[pivot].includes(digit);
    const wings = PEERS[pivot].filter(
      (cell) => options[cell].length === 2 && options[cell].every(fitsPivot),
    );
    for (const one of wings) {
      for (const other of wings.filter((cell) => cell > one)) {
        const shared = options[one].filter((digit) => options[other].includes(digit));
        const cells = [one, pivot, other];
        const path = cells.map((cell) => 9 * cell + shared[0]);
        const remove = path.reduce((bits, candidate) => bits & MODEL.rivals[candidate], open);
        if (shared.length > 1 || !remove) continue;
        return createStep("xyz-wing", {
          remove,
          base: cells.map((cell) => MODEL.units[cell]),
          path,
        });
      }
    }
  }
  return null;
}
