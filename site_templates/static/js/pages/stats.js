// Every figure here is worked out from the stored results.

import { streaksIn, todayIn } from "../play/daily-progress.js";
import { bestSeconds } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { formatFigure } from "../support/calendar.js";
import { median } from "../support/lists.js";
import { importFromGames, SERIES } from "../support/site.js";
import { t } from "../support/words.js";
import { findAll, html } from "../ui/dom.js";
import { calendarOf, firstMonday, trendOf } from "./charts.js";
import { keepDrawn } from "./redraw.js";

/** @type {Record<string, import("./home.js").Overview>} */
const overviews = await importFromGames("overview.js");

/** @param {import("../support/site.js").Series} series */
function figuresOf(series) {
  const dailies = resultsOf(series.game, series.deck);
  const wins = dailies.map(({ first }) => first).filter(({ won }) => won);
  const moves = median(wins.flatMap((win) => win.moves ?? []));
  return {
    ...streaksIn(series),
    played: dailies.length,
    won: wins.length,
    restarted: wins.filter(({ restarts }) => restarts).length,
    best: formatFigure(bestSeconds(dailies)),
    typical: moves ?? formatFigure(median(wins.map((win) => win.seconds ?? 0))),
  };
}

/** @param {string} game @param {Record<string, number | string>} figures by `data-figure` */
function show(game, figures, prefix = "") {
  for (const [name, value] of Object.entries(figures)) {
    for (const slot of findAll(`#${game} [data-figure="${prefix}${name}"]`))
      slot.textContent = String(value);
  }
}

/** @param {string} game */
async function drawPictures(game) {
  const series = SERIES.filter((one) => one.game === game);
  const monday = firstMonday(todayIn(series[0]));
  const wins = resultsOf(game).filter(({ first }) => first.won && first.on >= monday);
  const lines = await Promise.all(wins.map(overviews[game].lineOf));
  const points = wins.flatMap(({ first: { on, moves, seconds = 0 } }, index) => {
    const line = lines[index];
    return line ? [{ line, on, value: moves ?? seconds }] : [];
  });
  const format = wins[0]?.first.moves === undefined ? formatFigure : String;
  const empty = html("p", { class: "aside" }, t("Win a game, and the line begins."));
  for (const place of findAll(`#${game} .results`)) place.replaceChildren(calendarOf(series));
  for (const place of findAll(`#${game} .trend`))
    place.replaceChildren(...(points.length ? trendOf(points, monday, format) : [empty]));
}

keepDrawn(() => {
  for (const game of Object.keys(overviews)) drawPictures(game);
  for (const [game, { figures }] of Object.entries(overviews)) show(game, figures(resultsOf(game)));
  for (const series of SERIES)
    show(series.game, figuresOf(series), series.name && `${series.deck}:`);
});
