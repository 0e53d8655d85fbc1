// Each game's overview.js, for the pages that cover all of the site's games.

import { GAMES } from "../support/site.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Result } from "../saves/outcomes.js" */
/**
 * @typedef {object} Overview
 * @property {(place: Place, puzzle: any) => [route: string, name: string] | null} wayBack to a
 *   round in one of the game's own decks, from the game's folder
 * @property {() => [label: string, detail: string]} nextStep for a player with no round under way
 * @property {(results: (Result & {place: Place})[]) => Record<string, number | string>} figures
 * @property {(result: Result & {place: Place}) => Promise<string | null>} lineOf the level under
 *   which the statistics chart it
 */

/** @returns {Promise<Record<string, Overview>>} */
export async function loadOverviews() {
  const load = async (/** @type {string} */ game) => [game, await import(`../${game}/overview.js`)];
  return Object.fromEntries(await Promise.all(Object.keys(GAMES).map(load)));
}
