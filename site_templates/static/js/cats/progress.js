// How far along the Journey a player is, derived from their results.

import { deckLength, loadBoard } from "../shell/decks.js";
import { resultsOf } from "../shell/results.js";
import { oriented } from "./board.js";

export const journeyLength = () => deckLength("cats", "journey");

/** The first level past all that have been won, so that replaying one unlocks nothing. */
export const currentLevel = () =>
  resultsOf("cats", "journey").reduce((top, { place }) => Math.max(top, Number(place.id) || 0), 0) +
  1;

/** After the Journey come the encore's boards, and then the same again, turned and mirrored. @param {number} level */
export async function loadLevel(level) {
  if (level <= journeyLength()) return loadBoard("cats", "journey", level - 1);
  const index = level - journeyLength() - 1;
  const encores = deckLength("cats", "encore") || 1;
  return oriented(await loadBoard("cats", "encore", index % encores), Math.floor(index / encores));
}
