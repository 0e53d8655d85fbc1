// How far a deck has been played, and which board comes next. A deck that is worked through in
// order has a result saved under each board's number.

import { resultsOf } from "../saves/results.js";
import { storage } from "../saves/storage.js";
import { isIndexList } from "../support/checks.js";
import { range } from "../support/lists.js";
import { queryParameter } from "../support/site.js";
import { t } from "../support/words.js";
import { find, findAll } from "../ui/dom.js";
import { deckLength, loadBoard } from "./decks.js";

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

/** At random, and none twice until all have been dealt. @param {string} game @param {string} deck */
export async function dealUnplayed(game, deck) {
  const key = `dealt:${game}:${deck}`;
  const all = range(deckLength(game, deck));
  /** @type {number[]} */
  const saved = storage.read(key, isIndexList) ?? [];
  const dealt = new Set(saved);
  const unplayed = all.filter((index) => !dealt.has(index));
  // A new pass never opens with the board that ended the last.
  const choices = unplayed.length ? unplayed : all.filter((index) => index !== saved.at(-1));
  const index = choices[Math.floor(Math.random() * choices.length)] ?? 0;
  const { encoded } = await loadBoard(game, deck, index);
  storage.write(key, unplayed.length ? [...saved, index] : [index]);
  return encoded;
}

/** Show how far each pack that the page lists has been played. */
export function drawPacks() {
  for (const link of findAll("[data-pack]")) {
    const [game, deck] = String(link.dataset.pack).split(":");
    const { size } = numbersWon(game, deck);
    const solved =
      size < deckLength(game, deck) ? t("{number} solved", { number: size }) : t("Complete");
    find(".best", link).textContent = size ? solved : "";
  }
}
