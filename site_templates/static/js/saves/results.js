// Each puzzle's first and best outcome. Progress and personal bests are all derived from these.

import { today } from "../support/calendar.js";
import { GAMES } from "../support/site.js";
import { bestOf, isResult } from "./outcomes.js";
import { isDated, keyOf, placeOf } from "./places.js";
import { storage, tabStorage } from "./storage.js";

/** @import { Place } from "./places.js" */
/** @import { Outcome, Result } from "./outcomes.js" */
/** @typedef {Result & {place: Place}} Recorded */

/** @param {Place} place @returns {Result | null} */
export const readResult = (place) => storage.read(keyOf("result", place), isResult);

/** @param {string} game @param {string} [deck] */
export function resultsOf(game, deck) {
  return storage
    .keys(deck ? `result:${game}:${deck}:` : `result:${game}:`)
    .map(placeOf)
    .flatMap((place) => {
      const result = readResult(place);
      return result ? [{ place, ...result }] : [];
    });
}

/**
 * The first outcome is never replaced.
 * @param {Place} place @param {Omit<Outcome, "on">} figures
 * @param {number} satDownAt when the sitting began
 */
export function recordOutcome(place, figures, satDownAt) {
  const [now, { zone }] = [new Date(), GAMES[place.game]];
  const [on, began] = [now, new Date(satDownAt)].map((moment) => today(zone, moment));
  // Dates alone cannot tell a day that was missed from one that a flight skipped.
  const isTimed = zone === "local" && isDated(place.deck);
  const moment = isTimed && { at: +now, offset: now.getTimezoneOffset() };
  const outcome = { ...figures, on, ...(began !== on && { began }), ...moment };
  const earlier = readResult(place);
  const result = earlier
    ? { first: earlier.first, replay: bestOf([earlier.replay, outcome]) }
    : { first: outcome };
  storage.write(keyOf("result", place), result);
  // There is now something worth keeping. Some browsers ask the player, so it is not asked often.
  if (outcome.won && tabStorage.isFirstTime("persist"))
    navigator.storage?.persist?.().catch(() => {});
}
