// What the closing panel shows.

import { todayIn } from "../play/daily-progress.js";
import { encodedAt } from "../play/decks.js";
import { timeOfWin } from "../play/ending.js";
import { readResult, resultsOf } from "../saves/results.js";
import { seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { html, svg } from "../ui/dom.js";
import { decode, needOf, sizeOf } from "./board.js";
import { faceFor } from "./gallery/face.js";
import { loadPictureNames } from "./gallery/pictures.js";
import { hadHearts } from "./overview.js";
import { catsOf, outcomeOf } from "./state.js";

/** @import { Ending } from "../play/ending.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { CatsGame } from "./game.js" */

// Asked for now, because the connection may be gone by the end of the game.
loadPictureNames();

/** @param {CatsGame} game @param {string} [lastSlip] why the last heart went @returns {Promise<Ending>} */
export async function endingOf(game, lastSlip) {
  const { deal, round, resultPlace: place, view } = game;
  if (round.state.status === "lost") return lossOf(game, lastSlip);
  const outcome = round.recalled ?? outcomeOf(round.state);
  const first = place && readResult(place)?.first;
  const alike = place ? await resultsLike(place, hadHearts(outcome)) : [];
  const { note, figure } = timeOfWin(round, outcome, place, alike);
  const isClean = hadHearts(outcome) && !outcome.mistakes && !outcome.hints && !outcome.looks;
  const praise = isClean ? t("Not a whisker wrong") : t("Every cat is home");
  const { picture } = view;
  const onward = (await deal.afterWin?.()) ?? [];
  const restart = { label: t("Restart"), run: () => round.restart() };
  const hasRoom = onward.length === 1;
  const ending = {
    title: picture ? ((await loadPictureNames()).get(picture) ?? picture) : praise,
    note: note || (picture && praise),
    figure,
    overBoard: picture ? faceOver(view, deal.look?.wishes) : undefined,
    wasWithoutHearts: Boolean(first && !hadHearts(first)),
    actions: hasRoom ? [restart, ...onward] : onward,
    extras: hasRoom ? [] : [restart],
  };
  return deal.dressWin?.(ending) ?? ending;
}

/** @param {CatsGame} game @param {string} [lastSlip] @returns {Ending} */
function lossOf({ round, resultPlace: place }, lastSlip) {
  const { solution } = round.puzzle;
  const number = catsOf(round.state).filter((cat) => solution.includes(cat)).length;
  const found = t("{number} of {total}", { number, total: solution.length });
  const series = place && seriesAt(place);
  const isStreakOpen = series && place.id === todayIn(series) && !readResult(place);
  return {
    title: t("Out of hearts"),
    isLost: true,
    mood: "sulking",
    note: lastSlip ?? t("Every cat can be found without a guess."),
    figure: number ? { value: found, caption: t("Cats found") } : undefined,
    progress: isStreakOpen
      ? [html("p", {}, t("Win it today, and it still counts for your streak."))]
      : [],
    actions: [{ label: t("Restart"), run: () => round.restart(), primary: true }],
  };
}

/** @param {CatsGame["view"]} view @param {string[]} [wishes] */
function faceOver({ board, size }, wishes = []) {
  const [face] = faceFor(board, wishes);
  return face && svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": true }, face);
}

/** @param {{board: string, level: string}} row */
const kindOf = ({ board, level }) => `${sizeOf(board)} ${needOf(board)} ${level}`;

/**
 * The wins in the same deck, on the same kind of board, that also had hearts or also had none.
 * The Journey's levels climb, so none is like another.
 * @param {Place} own @param {boolean} withHearts
 */
async function resultsLike(own, withHearts) {
  if (own.deck === "journey") return [];
  const results = resultsOf("cats", own.deck).filter(
    ({ first }) => hadHearts(first) === withHearts,
  );
  const boards = await Promise.all([own, ...results.map(({ place }) => place)].map(encodedAt));
  const [kind, ...kinds] = boards.map((encoded) => encoded && kindOf(decode(encoded)));
  return results.filter((_, index) => kind && kinds[index] === kind);
}
