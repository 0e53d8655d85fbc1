// The game from which a lesson was opened, remembered for as long as the tab is.

import { tabStorage } from "../saves/storage.js";
import { linkTo, queryParameter, ROOT } from "../support/site.js";

const KEY = "lesson-from";

/** @type {string | null} */
let pinnedQuery = null;

/** For a page whose plain address could deal another board by then. @param {string} query */
export function pinWayBack(query) {
  pinnedQuery = query;
}

/** A lesson's own practice board is not a game to go back to. */
export function rememberThisGame() {
  if (queryParameter("lesson") !== null) return;
  const route = location.pathname.slice(ROOT.pathname.length);
  tabStorage.write(KEY, route + (pinnedQuery ?? location.search));
}

/** @returns {import("./dom.js").Action[]} the link to it, if there is one */
export function backToTheGame() {
  const route = tabStorage.read(KEY, (value) => typeof value === "string");
  return route === null ? [] : [{ label: "Back to your game", href: linkTo(`./${route}`) }];
}
