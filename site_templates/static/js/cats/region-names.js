// Regions and lines by name, and the one sentence that needs no hint behind it.

import { bit, bitSet, lacks, members } from "../logic/model.js";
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
 * Why the cats on some squares rule out another.
 * @param {Model} model @param {number[]} cats @param {number} cell @param {RegionNamer} nameRegion
 * @returns {{sentence: Part[], reason: number[]}}
 */
export function explainClash(model, cats, cell, nameRegion) {
  const full = model.units.find((unit) => unit.bits & bit(cell) && lacks(unit, bitSet(cats)) <= 0);
  const reason = [...members(bitSet(cats) & (full?.bits ?? model.rivals[cell])), cell];
  if (!full) return { sentence: [t("Cats cannot touch, even at a corner.")], reason };
  const unit = named([full], nameRegion);
  const sentence =
    full.need === 2
      ? tParts("{unit} has both its cats already.", { unit })
      : // Translators: a {unit} is a colour's name, such as "Purple", or a line's, such as "row 3".
        tParts("{unit} has its cat already.", { unit });
  return { sentence, reason };
}
