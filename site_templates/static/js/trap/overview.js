// What the home page and the statistics need to know about this game. It has no way back to a
// random game, which lasts only as long as its tab.

import { encodedAt } from "../play/decks.js";
import { outcomesOf } from "../saves/outcomes.js";
import { isDated } from "../saves/places.js";
import { LEVEL_NAMES, t } from "../support/words.js";

/** @import { Overview } from "../pages/home.js" */

/** @type {Overview["figures"]} */
export const figures = (results) => ({
  others: results.filter(({ place }) => !isDated(place.deck)).length,
  pars: results.filter(
    (result) =>
      result.place.deck === "daily" &&
      outcomesOf([result]).some(({ won, moves, par }) => won && moves === par),
  ).length,
});

/** @type {Overview["lineOf"]} */
export async function lineOf({ place, first }) {
  const level = first.level ?? (await encodedAt(place))?.[1];
  return place.deck === "starter" ? t("Starter") : level ? LEVEL_NAMES[level] : null;
}
