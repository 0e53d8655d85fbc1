// What the closing panel shows.

import { encodedAt } from "../play/decks.js";
import { timeOfWin } from "../play/ending.js";
import { bestOf, isUnaided, outcomesOf } from "../saves/outcomes.js";
import { isDated } from "../saves/places.js";
import { resultsOf } from "../saves/results.js";
import { formatTime } from "../support/calendar.js";
import { t } from "../support/words.js";
import { decode, sizeOf } from "./board.js";
import { loadPictureNames } from "./gallery/pictures.js";
import { hasLevels } from "./journey/progress.js";
import { hasHearts, outcomeOf } from "./state.js";

/** @import { Ending } from "../play/ending.js" */
/** @import { Place } from "../saves/places.js" */

// A player's usual time is that of their latest boards.
const MOST_COMPARED = 100;

// Asked for now, because the connection may be gone by the end of the game.
loadPictureNames();

/**
 * @param {import("./game.js").CatsGame} game @param {string} [lastSlip] why the last heart went
 * @returns {Promise<Ending>}
 */
export async function endingOf({ deal, round, resultPlace, view: { picture } }, lastSlip) {
  const { state } = round;
  const isWon = state.status === "won";
  const place = isWon ? resultPlace : null;
  const time = timeOfWin(round, place, place ? await resultsLike(place, kindOf) : []);
  const { hints = 0, looks = 0, mistakes, score } = round.recalled ?? outcomeOf(state);
  const assists = hints + looks;
  const { figures } = time;
  figures.push(hasHearts(state) ? [t("Score"), String(score)] : [t("Hints"), String(assists)]);
  const best = resultPlace && (await personalBest(resultPlace, hasHearts(state)));
  const isOfFirsts = time.isReplay && !hasLevels(place?.deck ?? "");
  if (best) figures.push([isOfFirsts ? t("Best first solve") : t("Best"), best]);
  const restart = { label: t("Restart"), run: () => round.restart() };
  if (!isWon) {
    const note = lastSlip ?? t("Every cat can be found without a guess.");
    const actions = [{ ...restart, primary: true }];
    return { title: t("Out of hearts"), isLost: true, note, mood: "sulking", figures, actions };
  }
  const isClean = hasHearts(state) && !mistakes && !assists;
  const praise = isClean ? t("Not a whisker wrong") : t("Every cat is home");
  const title = picture ? ((await loadPictureNames()).get(picture) ?? picture) : praise;
  const actions = [{ ...restart, icon: "restart" }, ...((await deal.afterWin?.()) ?? [])];
  const ending = { title, note: time.note || (picture && praise), figures, actions };
  return deal.dressWin?.(ending) ?? ending;
}

/** @param {{board: string, level: string}} row */
const kindOf = ({ board, level }) => `${sizeOf(board)} ${level}`;

/**
 * Those of the same deck that share a trait. The Journey's levels climb, so none is like another.
 * @param {Place} own @param {(row: {board: string, level: string}) => unknown} traitOf
 * @param {number} [most]
 */
async function resultsLike(own, traitOf, most = MOST_COMPARED) {
  if (own.deck === "journey") return [];
  const results = resultsOf("cats", own.deck).slice(-most);
  const boards = await Promise.all([own, ...results.map(({ place }) => place)].map(encodedAt));
  const [trait, ...traits] = boards.map((encoded) => encoded && traitOf(decode(encoded)));
  return results.filter((_, index) => trait && traits[index] === trait);
}

/**
 * A Journey level is its own contest, and pictures differ too much to have one. Elsewhere a deck's
 * first solves compete, size by size in a series. A time that had hints is never shown.
 * @param {Place} own @param {boolean} isScored
 */
async function personalBest(own, isScored) {
  const { game, deck, id } = own;
  if (deck === "gallery") return null;
  const results = isDated(deck)
    ? await resultsLike(own, ({ board }) => sizeOf(board), Number.POSITIVE_INFINITY)
    : resultsOf(game, deck);
  const contenders = hasLevels(deck)
    ? outcomesOf(results.filter(({ place }) => place.id === id))
    : results.map(({ first }) => first);
  const alike = contenders.filter(({ score }) => (score !== undefined) === isScored);
  const best = bestOf(isScored ? alike : alike.filter(isUnaided));
  if (!best) return null;
  const [{ score }, time] = [best, formatTime(best.seconds ?? 0)];
  if (score === undefined) return time;
  return isUnaided(best) ? t("{score} in {time}", { score, time }) : String(score);
}
