// What the pipeline wrote into the page.

const page = { ...document.documentElement.dataset, ...document.body.dataset };

export const ROOT = new URL(page.root ?? "./", location.href);
export const ASSETS = new URL("../../", import.meta.url);
export const FIRST_DAILY = page.firstDaily ?? "";

/** @type {Record<string, {shardRows: number, decks: Record<string, number>}>} */
export const CATALOG = JSON.parse(page.catalog ?? "{}");

/** In the site's order. @type {Record<string, {title: string, zone: import("./calendar.js").Zone}>} */
export const GAMES = Object.fromEntries(JSON.parse(page.games ?? "[]"));

/** @param {string} route from the site's root */
export const linkTo = (route) => new URL(route, ROOT).href;

/** @param {string} name */
export const queryParameter = (name) => new URLSearchParams(location.search).get(name);

export const isReload = () =>
  performance
    .getEntriesByType("navigation")
    .some((entry) => Reflect.get(entry, "type") === "reload");

/**
 * Make the address say what is on the page, without a new entry in the history.
 * @param {Record<string, string>} parameters
 */
export function setQuery(parameters) {
  const query = String(new URLSearchParams(parameters));
  const search = query && `?${query}`;
  if (search !== location.search) history.replaceState(null, "", location.pathname + search);
}
