// What the pipeline wrote into the page.

const page = { ...document.documentElement.dataset, ...document.body.dataset };

export const ROOT = new URL(page.root ?? "./", location.href);
/** Where this language's pages are. */
export const HOME = new URL(page.home ?? ROOT, location.href);
export const ASSETS = new URL("../../", import.meta.url);
/** The date of each series' first board, and the date that this site calls Daily #1. */
export const { firstSlot: FIRST_SLOT = "", firstDaily: FIRST_DAILY = "" } = page;
/** Whether a date is within the days that a site with `daily.ahead` has published. @param {string} date */
export const hasArrived = (date, last = page.lastDaily) => !last || date <= last;
/** The series or the pack that this page plays. */
export const DECK = page.deck ?? "";
export const IS_EMBEDDED = "embed" in page;

/** @type {Record<string, {shardRows: number, decks: Record<string, number>, chapters?: number[]}>} */
export const CATALOG = JSON.parse(page.catalog ?? "{}");

/** @typedef {{title: string, zone: import("./calendar.js").Zone}} About */
/** @typedef {{game: string, name: string, title: string, label: string, deck: string, route: string}} Series */

/** In the site's order. @type {Record<string, About>} */
export const GAMES = Object.fromEntries(JSON.parse(page.games ?? "[]"));

/** By game, its module of one name. @param {string} file @returns {Promise<Record<string, any>>} */
export async function importFromGames(file) {
  const loading = Object.keys(GAMES).map(async (game) => [
    game,
    await import(`../${game}/${file}`),
  ]);
  return Object.fromEntries(await Promise.all(loading));
}

/** Each game's Daily, which has no name, and then its others. @type {Series[]} */
export const SERIES = /** @type {string[][]} */ (JSON.parse(page.series ?? "[]")).map(
  ([game, name, title, label]) => {
    const [deck, folder] = name ? [`daily-${name}`, `daily/${name}`] : ["daily", "daily"];
    return { game, name, title, label, deck, route: `${game}/${folder}/` };
  },
);

/** @param {{game: string, deck: string}} place */
export const seriesAt = ({ game, deck }) =>
  SERIES.find((series) => series.game === game && series.deck === deck);

/** @param {string} route from this language's home page */
export const linkTo = (route) => new URL(route, HOME).href;

/** @type {string | null} */
let pinnedQuery = null;

/** For a page whose plain address could deal another board later. @param {string} query */
export function pinBoard(query) {
  pinnedQuery = query;
}

/** The query that brings the board in play back. */
export const boardQuery = () => pinnedQuery ?? location.search;

/** @param {string} name */
export const queryParameter = (name) => new URLSearchParams(location.search).get(name);

/** With its "?", and as readable as it can be. @param {Record<string, string>} parameters */
export function queryText(parameters) {
  const query = String(new URLSearchParams(parameters))
    .replace(/%2F|%3A/g, decodeURIComponent)
    .replace(/=(?=&|$)/g, "");
  return query && `?${query}`;
}

/** This page with another query. An embedded one stays so. @param {Record<string, string>} parameters */
export const addressWith = (parameters) =>
  location.pathname + queryText(IS_EMBEDDED ? { ...parameters, embed: "" } : parameters);

/**
 * Make the address say what is on the page, without a new entry in the history.
 * @param {Record<string, string>} parameters
 */
export function setQuery(parameters) {
  const address = addressWith(parameters);
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}
