// The deductions that Cat Sudoku allows, in their order.

import {
  confinedGroup,
  confinedGroups,
  confinedUnit,
  confinedUnits,
} from "../../logic/confinement.js";
import { unitsOf } from "../../logic/model.js";
import { commonRival, commonRivals, single, whatIf } from "../../logic/techniques.js";
import { LETTERS } from "../board.js";

/** @import { Pairing } from "../../logic/confinement.js" */
/** @import { Ladder } from "../../logic/grader.js" */
/** @import { Model, Position, Step } from "../../logic/model.js" */

export const MOST_FORCED_CATS = 2;
// A larger group rules out more, but nobody can take in a sentence that names eight colours.
const LARGEST_GROUP_HINTED = 4;

/** @param {Model} model @returns {Pairing[]} */
function pairingsOf(model) {
  const [regions, rows, columns] = ["region", "row", "column"].map((kind) => unitsOf(model, kind));
  return [
    [regions, rows],
    [regions, columns],
    [rows, regions],
    [columns, regions],
    [rows, columns],
    [columns, rows],
  ];
}

/** @param {Model} model @returns {Ladder} */
export function ladderOf(model) {
  const pairings = pairingsOf(model);
  const finders = [
    single("last-square", model.units),
    confinedUnit("region-in-line", pairings.slice(0, 2)),
    confinedUnit("line-in-region", pairings.slice(2, 4)),
    commonRival("squeeze", model),
    confinedGroup("locked-pair", pairings, 2, 2),
    confinedGroup("locked-group", pairings, 3, LETTERS.length),
    whatIf("what-if", model, MOST_FORCED_CATS),
  ];
  return { model, finders };
}

/**
 * The ladder's rungs that rule squares out at a glance, each giving all of its steps.
 * @param {Model} model @returns {[name: string, everyStep: (at: Position) => Iterable<Step>][]}
 */
export function deductionsOf(model) {
  const pairings = pairingsOf(model);
  return [
    ["region-in-line", (at) => confinedUnits("region-in-line", pairings.slice(0, 2), at)],
    ["line-in-region", (at) => confinedUnits("line-in-region", pairings.slice(2, 4), at)],
    ["squeeze", (at) => commonRivals("squeeze", model, at)],
    ["locked-pair", (at) => confinedGroups("locked-pair", pairings, 2, 2, at)],
    ["locked-group", (at) => confinedGroups("locked-group", pairings, 3, LARGEST_GROUP_HINTED, at)],
  ];
}
