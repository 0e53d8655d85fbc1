// A deck that is worked through in order, with a result saved under each board's number.

import { resultsOf } from "../saves/results.js";
import { range } from "../support/lists.js";
import { queryParameter } from "../support/site.js";
import { deckLength } from "./decks.js";

/** @param {string} game @param {string} deck */
export const numbersWon = (game, deck) =>
  new Set(resultsOf(game, deck).map(({ place }) => Number(place.id)));

/** The next board not yet won, or simply the next once all are. @param {string} game @param {string} deck */
export function nextNumber(game, deck, after = 0) {
  const [length, won] = [deckLength(game, deck), numbersWon(game, deck)];
  const onward = range(length).map((step) => ((after + step) % length) + 1);
  return onward.find((candidate) => !won.has(candidate)) ?? onward[0];
}

/** The board that the address names, or else the next. @param {string} game @param {string} deck */
export function askedNumber(game, deck) {
  const asked = Number(queryParameter("number"));
  const exists = Number.isInteger(asked) && asked >= 1 && asked <= deckLength(game, deck);
  return exists ? asked : nextNumber(game, deck);
}
