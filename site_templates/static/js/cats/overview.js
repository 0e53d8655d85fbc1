// What the home page and the statistics need to know about this game.

import { deckLength, encodedAt } from "../play/decks.js";
import { isDated } from "../saves/places.js";
import { resultsOf } from "../saves/results.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { currentLevel, hasLevels, levelAt } from "./journey/progress.js";

/** @import { Overview } from "../pages/home.js" */

/** @type {NonNullable<Overview["wayBack"]>} */
export function wayBack({ deck, id }) {
  const number = Number.parseInt(id, 10);
  const level = levelAt(deck, number);
  if (hasLevels(deck)) return [`?level=${level}`, t("level {number}", { number: level })];
  if (deck === "gallery" && deckLength("cats", deck))
    return [`gallery/?number=${number}`, t("picture {number}", { number })];
  return deck.startsWith("free-") ? [`free/?pack=${deck}&number=${number}`, t("free play")] : null;
}

/** @type {NonNullable<Overview["nextStep"]>} */
export function nextStep(lastDaily) {
  const wins = ["journey", "encore"].flatMap((deck) => resultsOf("cats", deck));
  if (!wins.some(({ first }) => first.on >= lastDaily)) return null;
  return [t("Carry on with the Journey"), t("level {number}", { number: currentLevel() })];
}

/** @type {Overview["figures"]} */
export function figures(results) {
  const undated = results.filter(({ place }) => !isDated(place.deck));
  const journey = undated.filter(({ place }) => hasLevels(place.deck)).length;
  return { journey, free: undated.length - journey };
}

/** Only a round with hearts has a score. The two kinds of win are never compared. @param {{score?: number}} outcome */
export const hadHearts = ({ score }) => score !== undefined;

/** @type {Overview["lineOf"]} */
export async function lineOf({ place, first }) {
  const encoded = place.deck !== "journey" && (await encodedAt(place));
  // As board.js would decode them, which the home page has no other use for.
  if (!encoded) return null;
  const [board, , level] = encoded;
  const size = board.split("/").length;
  const rules = [board.startsWith("2:") && t("Two cats"), !hadHearts(first) && t("No hearts")];
  return [`${size}×${size} ${LEVEL_NAMES[level]}`, ...rules].filter(Boolean).join(" · ");
}
