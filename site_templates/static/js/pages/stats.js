// Every figure here is worked out from the stored results.

import { hasLevels } from "../cats/progress.js";
import { formatTime } from "../play/stopwatch.js";
import { bestSeconds, outcomesOf } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { median } from "../support/lists.js";
import { GAMES } from "../support/site.js";
import { find, findAll } from "../ui/dom.js";
import { streaksIn } from "./dailies.js";
import { keepDrawn } from "./live.js";

/** @param {number | undefined} seconds */
const time = (seconds) => (seconds === undefined ? undefined : formatTime(Math.round(seconds)));

/** @param {string} game @returns {Record<string, number | string | undefined>} by `data-figure` */
function figuresOf(game) {
  const results = resultsOf(game);
  const dailies = results.filter(({ place }) => place.deck === "daily");
  const wins = dailies.map(({ first }) => first).filter(({ won }) => won);
  const journey = results.filter(({ place }) => hasLevels(place.deck));
  const seconds = wins.map((win) => win.seconds ?? 0);
  const levels = ["easy", "normal", "hard", "expert"].flatMap((level) => {
    const solved = results.filter(({ first }) => first.level === level);
    const typical = median(solved.map(({ first }) => first.seconds ?? 0));
    return [
      [`${level}-solved`, solved.length],
      [`${level}-best`, time(bestSeconds(solved))],
      [`${level}-typical`, time(typical)],
    ];
  });
  return {
    ...streaksIn(game),
    ...Object.fromEntries(levels),
    played: dailies.length,
    won: wins.length,
    restarted: wins.filter(({ restarts }) => restarts).length,
    best: time(bestSeconds(dailies)),
    typical: time(median(seconds)),
    moves: median(wins.map((win) => win.moves ?? 0)),
    pars: dailies.filter((result) =>
      outcomesOf([result]).some(({ won, moves, par }) => won && moves === par),
    ).length,
    journey: journey.length,
    free: results.length - dailies.length - journey.length,
  };
}

keepDrawn(() => {
  for (const game of Object.keys(GAMES)) {
    const figures = figuresOf(game);
    for (const slot of findAll("[data-figure]", find(`#${game}`))) {
      slot.textContent = String(figures[slot.dataset.figure ?? ""] ?? "–");
    }
  }
});
