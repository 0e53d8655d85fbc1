// The home page: today's dailies, the packs, and where the player left off. Nothing here insists on
// being found, because an operator may have replaced any part.

import { standingOf, todayIn } from "../play/daily-progress.js";
import { drawPacks } from "../play/deck-progress.js";
import { deckLength } from "../play/decks.js";
import { dailyPlace, placeOf } from "../saves/places.js";
import { isUnderWay, readSave, savedRounds } from "../saves/rounds.js";
import { storage } from "../saves/storage.js";
import { formatDate, isDate, today } from "../support/calendar.js";
import { giveWay } from "../support/later.js";
import { GAMES, importFromGames, SERIES, seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { findAll, patch } from "../ui/dom.js";
import { drawCard, write } from "./home-cards.js";
import { inOrder, roundLeads } from "./home-order.js";
import { keepDrawn } from "./redraw.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Recorded } from "../saves/results.js" */
/** @import { Series } from "../support/site.js" */
/** @import { Daily } from "./home-order.js" */
/**
 * What a game's overview.js offers, to this page and to the statistics.
 * @typedef {object} Overview
 * @property {(place: Place, puzzle: any) => [route: string, name: string] | null} [wayBack] to a
 *   round in one of the game's own decks, from the game's folder
 * @property {(lastDaily: string) => [label: string, detail: string] | null} [nextStep] at the game's
 *   own page, for a player who has won there on or after the date of their last daily
 * @property {(results: Recorded[]) => Record<string, number | string>} figures
 * @property {(result: Recorded) => Promise<string | null>} lineOf the level under which it is charted
 */

/** Today's boards can do without them. @type {Record<string, Overview | undefined>} */
const overviews = await importFromGames("overview.js").catch(() => ({}));

/** In the site's order. */
const cards = findAll(".cards > .card").flatMap((card) =>
  SERIES.filter(({ route }) => route === card.getAttribute("href")).map((series) => ({
    card,
    series,
  })),
);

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
  const own = overviews[game]?.wayBack?.(place, puzzle);
  return own && [`${game}/${own[0]}`, own[1]];
}

/** @param {Series} series @returns {Daily} */
function progressIn(series) {
  const date = todayIn(series);
  const { state } = standingOf(series, date);
  const results = storage.keys(`result:${series.game}:${series.deck}:`);
  return {
    isOpen: state === "new" || state === "begun",
    begunAt: state === "begun" ? (readSave(dailyPlace(series, date))?.savedAt ?? 0) : 0,
    dates: results.map((key) => placeOf(key).id),
  };
}

/** The latest that has no card of its own. */
function roundUnderWay() {
  for (const { place, save } of savedRounds()) {
    const series = seriesAt(place);
    const hasCard = series && place.id === todayIn(series);
    const way = !hasCard && isUnderWay(save) && wayBack(place, save.puzzle);
    if (way) return { game: place.game, route: way[0], name: way[1], savedAt: save.savedAt };
  }
  return null;
}

/** What comes before today's dailies, if anything does. @param {Daily[]} dailies */
function leadAbove(dailies) {
  const round = roundUnderWay();
  if (round && roundLeads(round, dailies, Date.now()))
    return [round.game, round.route, t("Pick up where you left off"), round.name];
  const [game] = Object.keys(GAMES);
  const days = dailies.flatMap(({ dates }) => dates).sort();
  const isBusy = dailies.some(({ begunAt }) => begunAt);
  const step = !isBusy && overviews[game]?.nextStep?.(days.at(-1) ?? "");
  return step ? [game, `${game}/`, ...step] : null;
}

/** @param {Daily[]} dailies @returns {boolean} whether there is one */
function drawLead(dailies) {
  const lead = leadAbove(dailies);
  if (lead) {
    const [game, href, label, detail] = lead;
    for (const link of findAll("#resume a")) patch(link, { href });
    write("#resume b", label);
    write("#resume small", t("{game}, {detail}", { game: GAMES[game].title, detail }));
  }
  const hasPlayed = storage.keys("result:").length > 0 || dailies.some(({ begunAt }) => begunAt);
  for (const resume of findAll("#resume")) resume.hidden = !lead;
  for (const firstStep of findAll("#first-step")) firstStep.hidden = Boolean(lead) || hasPlayed;
  /** @param {Element} link */
  const pageOf = (link) => /** @type {HTMLAnchorElement} */ (link).href.split("?")[0];
  const leading = findAll(".lead:not([hidden]) a").map(pageOf);
  for (const link of findAll(".more .option")) link.hidden = leading.includes(pageOf(link));
  return leading.length > 0;
}

// A page's first date is slow to format, and has a line kept for it.
keepDrawn(async () => {
  await giveWay();
  write("#today", formatDate(today("local"), { weekday: "long", day: "numeric", month: "long" }));
});

keepDrawn(() => {
  for (const home of findAll(".home")) patch(home, { "data-drawn": "" });
  const dailies = cards.map((one) => ({ ...one, ...progressIn(one.series) }));
  const hasLead = drawLead(dailies);
  for (const [index, { card, series }] of inOrder(dailies, hasLead).entries()) {
    // A card that is moved loses the focus, so one that is in its place is left alone.
    const inItsPlace = card.parentElement?.children[index];
    if (inItsPlace !== card) inItsPlace?.before(card);
    card.classList.toggle("large", index === 0 || cards.length === 2);
    drawCard(card, series);
  }
  drawPacks();
});
