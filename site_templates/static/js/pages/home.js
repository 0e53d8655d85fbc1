// The home page: today's dailies, the packs, and where the player left off. Nothing here insists on
// being found: an operator may have replaced any part, and a game's list of packs has only those.

import { standingOf, streakInWords, streaksIn, todayIn } from "../play/daily-progress.js";
import { drawPacks } from "../play/deck-progress.js";
import { deckLength } from "../play/decks.js";
import { isUnderWay, savedRounds } from "../saves/rounds.js";
import { formatDate, isDate, today } from "../support/calendar.js";
import { GAMES, importFromGames, SERIES, seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { findAll, patch } from "../ui/dom.js";
import { keepDrawn } from "./redraw.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Recorded } from "../saves/results.js" */
/**
 * What a game's overview.js offers, to this page and to the statistics.
 * @typedef {object} Overview
 * @property {(place: Place, puzzle: any) => [route: string, name: string] | null} [wayBack] to a
 *   round in one of the game's own decks, from the game's folder
 * @property {() => [label: string, detail: string]} nextStep for a player with no round under way
 * @property {(results: Recorded[]) => Record<string, number | string>} figures
 * @property {(result: Recorded) => Promise<string | null>} lineOf the level under which it is charted
 */

/** @type {Record<string, Overview>} */
const overviews = await importFromGames("overview.js");

/** @param {string} selector @param {string} text @param {ParentNode} [within] */
function write(selector, text, within) {
  for (const element of findAll(selector, within)) element.textContent = text;
}

/** The way back to a round and what to call it, if the site still has it. @param {Place} place @param {any} puzzle */
function wayBack(place, puzzle) {
  const { game, deck, id } = place;
  const series = seriesAt(place);
  if (!Object.hasOwn(GAMES, game)) return null;
  if (series && isDate(id)) {
    const date = formatDate(id);
    const name = series.name ? t("{series}, {date}", { series: series.title, date }) : date;
    return [`${series.route}?date=${id}`, name];
  }
  if (deck === "custom")
    return [
      `${game}/custom/?${new URLSearchParams({ ...puzzle.query, board: puzzle.board })}`,
      t("your own board"),
    ];
  if (deck.startsWith("pack-") && deckLength(game, deck)) {
    const number = Number.parseInt(id, 10);
    return [
      `${game}/packs/${deck.slice(5)}/?number=${number}`,
      t("board {number} of a pack", { number }),
    ];
  }
  const own = overviews[game].wayBack?.(place, puzzle);
  return own && [`${game}/${own[0]}`, own[1]];
}

function nextStep() {
  for (const { place, save } of savedRounds()) {
    const way = isUnderWay(save) && wayBack(place, save.puzzle);
    if (way) return [place.game, way[0], t("Pick up where you left off"), way[1]];
  }
  const [game] = Object.keys(GAMES);
  return [game, `${game}/`, ...overviews[game].nextStep()];
}

keepDrawn(() => {
  write("#today", formatDate(today("local"), { weekday: "long", day: "numeric", month: "long" }));
  const [game, href, label, what] = nextStep();
  for (const link of findAll("#resume")) patch(link, { href });
  write("#resume b", label);
  write("#resume small", t("{game}, {detail}", { game: GAMES[game].title, detail: what }));
  for (const series of SERIES) {
    const { state, words } = standingOf(series, todayIn(series));
    const { current } = streaksIn(series);
    for (const link of findAll(`.card [href="${series.route}"]`)) {
      patch(link, { "data-standing": state });
      write(".state", words, link);
      write(".streak", current ? streakInWords(current).join("") : "", link);
    }
  }
  drawPacks();
});
