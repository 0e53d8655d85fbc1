// Regions and lines by name, and the one sentence that needs no hint behind it.

import { members } from "../logic/model.js";
import { COLOUR_NAMES, listed, numbered, t, tParts } from "../support/words.js";
import { LETTERS } from "./board.js";

/** @import { Model, Unit } from "../logic/model.js" */
/** @import { Part } from "../support/words.js" */

/** @typedef {(region: number) => Part} RegionNamer */

/** Then only letters tell the regions apart. @param {string[]} colours by region */
export const namesRepeat = (colours) =>
  new Set(colours.filter(Boolean).map((one) => COLOUR_NAMES[one])).size <
  colours.filter(Boolean).length;

/**
 * @param {{colours: string[], tones?: import("./colours.js").Tone[]}} colouring by region
 * @param {boolean} withLetters @returns {RegionNamer}
 */
export function regionNamer({ colours, tones }, withLetters) {
  return (region) => {
    const colour = colours[region];
    const letter = withLetters || namesRepeat(colours) ? ` ${LETTERS[region]}` : "";
    return { text: COLOUR_NAMES[colour] + letter, colour, tone: tones?.[region] };
  };
}

/** @param {Unit[]} units @param {RegionNamer} nameRegion @returns {Part[]} */
export function named(units, nameRegion) {
  const numbers = units.map((unit) => unit.number);
  if (units[0].kind === "region") return listed(numbers.map(nameRegion));
  return [numbered(units[0].kind, numbers)];
}

/**
 * Why the cat on one square rules out another.
 * @param {Model} model @param {number} cat @param {number} cell @param {RegionNamer} nameRegion
 * @returns {Part[]}
 */
export function explainClash(model, cat, cell, nameRegion) {
  const shared = model.units.find(({ bits }) =>
    [cat, cell].every((one) => members(bits).includes(one)),
  );
  if (!shared) return [t("Cats cannot touch, even at a corner.")];
  // Translators: a {unit} is a colour's name, such as "Purple", or a line's, such as "row 3".
  return tParts("{unit} has its cat already.", { unit: named([shared], nameRegion) });
}
