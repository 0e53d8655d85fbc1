// The boards behind the player's results, which hold no level or size themselves.

import { isDated } from "../saves/places.js";
import { dailyIndex, daysBetween } from "../support/calendar.js";
import { FIRST_SLOT, hasArrived } from "../support/site.js";
import { deckLength, loadBoard } from "./decks.js";

/** Null if the site no longer has it, or it cannot be loaded. @param {import("../saves/places.js").Place} place */
export async function encodedAt({ game, deck, id }) {
  if (isDated(deck) && !hasArrived(id)) return null;
  const length = deckLength(game, deck);
  const index = isDated(deck)
    ? dailyIndex(daysBetween(FIRST_SLOT, id), length)
    : (+id - 1) % length;
  const entry = index >= 0 ? await loadBoard(game, deck, index).catch(() => null) : null;
  return entry?.encoded ?? null;
}
