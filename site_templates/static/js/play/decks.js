// Loads boards, one small file at a time.

import { LoadError } from "../support/later.js";
import { ASSETS, CATALOG } from "../support/site.js";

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

/** @typedef {{encoded: any, title?: string, author?: string}} Entry for the game's row.js to decode */

/** @param {string} game @param {string} deck @param {number} index from 0 @returns {Promise<Entry>} */
export async function loadBoard(game, deck, index) {
  const { shardRows } = CATALOG[game];
  const shard = await loadData(`${game}/${deck}/${Math.floor(index / shardRows)}`);
  const entry = shard[index % shardRows];
  return Array.isArray(entry) ? { encoded: entry } : entry;
}
