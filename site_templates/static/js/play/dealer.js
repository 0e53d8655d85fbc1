// Deals a deck's boards at random, and none twice until all have been dealt.

import { storage } from "../saves/storage.js";
import { isIndexList } from "../support/checks.js";
import { range } from "../support/lists.js";
import { deckLength, loadBoard } from "./decks.js";

/** @param {string} game @param {string} deck */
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
