// Loads boards, one small file at a time.

import { isDated } from "../saves/places.js";
import { dailyIndex, daysBetween } from "../support/calendar.js";
import { LoadError } from "../support/later.js";
import { ASSETS, CATALOG, FIRST_SLOT, hasArrived } from "../support/site.js";

/** @import { Place } from "../saves/places.js" */

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/** @param {Response} response */
const inflated = ({ body }) => new Response(body?.pipeThrough(new DecompressionStream("deflate")));

/** @param {URL} url */
function load({ href }) {
  const request =
    requests.get(href) ??
    fetch(href)
      .then((response) => (response.ok ? inflated(response).json() : Promise.reject()))
      .catch(() => {
        requests.delete(href);
        throw new LoadError(href);
      });
  requests.set(href, request);
  return request;
}

/** What all languages share. @param {string} path below the data folder, without its ending */
export const loadData = (path) => load(new URL(`data/${path}.bin`, ASSETS));

/** Data in the page's language, which lies among its scripts. @param {string} path */
export const loadWords = (path) => load(new URL(`../${path}.bin`, import.meta.url));

/** @param {string} game @param {string} deck */
export const deckLength = (game, deck) =>
  Object.hasOwn(CATALOG[game].decks, deck) ? CATALOG[game].decks[deck] : 0;

/** @typedef {{encoded: any, title?: string, author?: string}} Entry for the game's board.js to decode */

/** @param {string} game @param {string} deck @param {number} index from 0 @returns {Promise<Entry>} */
export async function loadBoard(game, deck, index) {
  const { shardRows } = CATALOG[game];
  const shard = await loadData(`${game}/${deck}/${Math.floor(index / shardRows)}`);
  const entry = shard[index % shardRows];
  return Array.isArray(entry) ? { encoded: entry } : entry;
}

/** The board of a date, or of a number from 1. @param {Place} place */
export function loadBoardAt({ game, deck, id }) {
  const length = deckLength(game, deck);
  const index = isDated(deck)
    ? dailyIndex(daysBetween(FIRST_SLOT, id), length)
    : (+id - 1) % length;
  return index >= 0 ? loadBoard(game, deck, index) : Promise.reject(new LoadError());
}

/** A result holds no level or size itself. Null if the site no longer has its board, or it cannot be loaded. @param {Place} place */
export async function encodedAt(place) {
  if (isDated(place.deck) && !hasArrived(place.id)) return null;
  return (await loadBoardAt(place).catch(() => null))?.encoded ?? null;
}
