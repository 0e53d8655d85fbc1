// The game from which a lesson was opened, remembered for as long as the tab is.

import { tabStorage } from "../saves/storage.js";
import { boardQuery, HOME, linkTo, queryParameter } from "../support/site.js";
import { t } from "../support/words.js";

const KEY = "lesson-from";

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
