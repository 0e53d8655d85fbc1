// A daily's card on the home page: today's board, as far as this player has got with it.

import { standingOf, streakInWords, streaksIn, todayIn } from "../play/daily-progress.js";
import { loadBoardAt } from "../play/decks.js";
import { dailyPlace } from "../saves/places.js";
import { readResult } from "../saves/results.js";
import { readSave, replay } from "../saves/rounds.js";
import { formatTime } from "../support/calendar.js";
import { giveWay, LoadError, loaded } from "../support/later.js";
import { hasArrived } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, findAll, html, patch, picture } from "../ui/dom.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Save } from "../saves/rounds.js" */
/** @import { Series } from "../support/site.js" */
/**
 * What a game's preview.js offers.
 * @typedef {object} Preview
 * @property {(encoded: any) => {board: string, level: string}} decode
 * @property {(board: string) => number} sizeOf
 * @property {(row: any, isWon: boolean, position?: any) => SVGElement} draw
 */

/** What each card's board was last asked to show. @type {Map<Element, string>} */
const wanted = new Map();

/** @param {string} selector @param {string} text @param {ParentNode} [within] */
export function write(selector, text, within) {
  for (const element of findAll(selector, within)) element.textContent = text;
}

/** The words come at once, and the board follows into the room that is kept for it. @param {HTMLElement} card @param {Series} series */
export async function drawCard(card, series) {
  const place = dailyPlace(series, todayIn(series));
  const [{ state, words }, { current }] = [standingOf(series, place.id), streaksIn(series)];
  const isWon = state.startsWith("won");
  patch(card, { "data-standing": hasArrived(place.id) ? state : "coming" });
  find(".state", card).replaceChildren(...(isWon ? solvedIn(place, words) : [words]));
  write(".streak", current ? streakInWords(current).join("") : "", card);

  const save = readSave(place);
  const view = [place.id, state, save?.savedAt].join();
  if (wanted.get(card) === view) return;
  if (!wanted.get(card)?.startsWith(place.id)) show(card);
  wanted.set(card, view);
  try {
    const board = hasArrived(place.id) ? await boardAt(place, isWon, save) : undefined;
    if (wanted.get(card) === view) show(card, board);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    // The card is still a link, and the next drawing tries again.
    wanted.delete(card);
  }
}

/** A small card has room only for the figure, so the styles choose. @param {Place} place @param {string} words */
function solvedIn(place, words) {
  const { moves: count, seconds = 0 } = readResult(place)?.first ?? {};
  const figure = count
    ? t({ one: "{count} move", other: "{count} moves" }, { count })
    : formatTime(seconds);
  const short = html("span", { "data-short": figure, "aria-hidden": true });
  return [picture("icon-tick"), html("span", { class: "in-full" }, words), short];
}

/** @param {HTMLElement} card @param {{art?: SVGElement, kind?: string, special?: string}} [board] */
function show(card, { art, kind = "", special = "" } = {}) {
  card.querySelector("[data-preview]")?.remove();
  if (art) find(".art", card).append(art);
  write(".kind", kind, card);
  write(".special", special, card);
}

/** @param {Place} place @param {boolean} isWon @param {Save<any, unknown> | null} save */
async function boardAt(place, isWon, save) {
  /** @type {Promise<Preview>} */
  const preview = loaded(import(`../${place.game}/preview.js`));
  const [entry, { decode, sizeOf, draw }] = await Promise.all([loadBoardAt(place), preview]);
  await giveWay();
  const row = decode(entry.encoded);
  // The day may have had another board when it was begun.
  const isPlayed = save?.moves.length && save.puzzle.board === row.board;
  const art = draw(row, isWon, isPlayed ? await positionIn(place.game, save) : undefined);
  patch(art, { "data-preview": row.board, "aria-hidden": true });
  const size = sizeOf(row.board);
  const byline = entry.author ? t("By {author}", { author: entry.author }) : t("Special");
  return {
    art,
    kind: `${size}×${size} · ${LEVEL_NAMES[row.level]}`,
    special: "author" in entry ? entry.title || byline : "",
  };
}

/** Only a game's rules can say what its moves made. A save that they refuse is for the game's page to explain. @param {string} game @param {Save<unknown, unknown>} save */
const positionIn = (game, save) =>
  import(`../${game}/state.js`)
    .then(({ rules }) => replay(rules, save))
    .then(({ history, beforeTrial = history }) => beforeTrial.present)
    .catch(() => undefined);
