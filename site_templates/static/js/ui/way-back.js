// The game from which a lesson was opened, remembered for as long as the tab is.

import { tabStorage } from "../saves/storage.js";
import { HOME, linkTo, queryParameter } from "../support/site.js";
import { t } from "../support/words.js";

const KEY = "lesson-from";

/** @type {string | null} */
let pinnedQuery = null;

/** For a page whose plain address could deal another board by then. @param {string} query */
export function pinWayBack(query) {
  pinnedQuery = query;
}

/** The query that brings the board in play back. */
export const boardQuery = () => pinnedQuery ?? location.search;

/** A lesson's own practice board is not a game to go back to. */
export function rememberThisGame() {
  if (queryParameter("lesson") !== null) return;
  tabStorage.write(KEY, location.pathname.slice(HOME.pathname.length) + boardQuery());
}

/** @returns {import("./dom.js").Action[]} the link to it, if there is one */
export function backToTheGame() {
  const route = tabStorage.read(KEY, (value) => typeof value === "string");
  return route === null ? [] : [{ label: t("Back to your game"), href: linkTo(`./${route}`) }];
}
