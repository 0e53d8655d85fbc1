// How far along the Journey a player is, derived from their results.

import { deckLength } from "../shell/decks.js";
import { resultsOf } from "../shell/results.js";

export const journeyLength = () => deckLength("cats", "journey");

/** The first level past all that have been won, so that replaying one unlocks nothing. */
export const currentLevel = () =>
  resultsOf("cats", "journey").reduce((top, { place }) => Math.max(top, Number(place.id) || 0), 0) +
  1;
