// The ladder for a board's rules. That for two cats is loaded only when such a board comes up.

import { loaded } from "../../support/later.js";
import { ladderOf } from "./ladder.js";

/** @import { Model } from "../../logic/model.js" */

/** @type {(typeof import("../two/ladder.js") & typeof import("../two/words.js")) | null} */
let two = null;

/** @param {Model} model */
const takesTwo = (model) => model.units[0].need === 2;

/** Null for one cat. For two, `loadLadder` must have finished. @param {Model} model */
export const forTwo = (model) => (takesTwo(model) ? two : null);

/** @param {Model} model */
export const ladderFor = (model) => forTwo(model)?.ladderOf(model) ?? ladderOf(model);

export async function loadForTwo() {
  const parts = Promise.all([import("../two/ladder.js"), import("../two/words.js")]);
  const [ladder, words] = await loaded(parts);
  two = { ...ladder, ...words };
}

/** @param {Model} model */
export async function loadLadder(model) {
  if (takesTwo(model)) await loadForTwo();
  return ladderFor(model);
}
