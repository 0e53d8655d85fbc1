// How far along the Journey a player is, derived from their results.

import { deckLength } from "../../play/decks.js";
import { resultsOf } from "../../saves/results.js";
import { CATALOG } from "../../support/site.js";

/** Each is earned by a chapter. */
export const COATS = ["ginger", "tuxedo", "Siamese", "calico"];

/** Each chapter's last level. A chapter is a run of levels of one size. */
export const chapterEnds = () => CATALOG.cats.chapters ?? [];

export const coatsEarned = () =>
  COATS.slice(0, chapterEnds().filter((last) => last <= highestWon("journey")).length);

export const journeyLength = () => deckLength("cats", "journey");

/**
 * The encore's levels are saved under their own numbers, so that a longer Journey moves no result.
 * @param {number} level @returns {import("../../saves/places.js").Place}
 */
export const levelPlace = (level) =>
  level > journeyLength()
    ? { game: "cats", deck: "encore", id: String(level - journeyLength()) }
    : { game: "cats", deck: "journey", id: String(level) };

/** @param {string} deck @param {number} number */
export const levelAt = (deck, number) => number + (deck === "encore" ? journeyLength() : 0);

/** @param {string} deck */
const highestWon = (deck) =>
  resultsOf("cats", deck).reduce((top, { place }) => Math.max(top, Number(place.id) || 0), 0);

/** The first level past all that have been won, so that replaying one unlocks nothing. */
export function currentLevel() {
  const deck = highestWon("journey") < journeyLength() ? "journey" : "encore";
  return levelAt(deck, highestWon(deck) + 1);
}

/** @param {string} deck */
export const hasLevels = (deck) => deck === "journey" || deck === "encore";
