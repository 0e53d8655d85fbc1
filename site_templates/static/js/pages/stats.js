// Every figure here is worked out from the stored results.

import { formatFigure } from "../play/stopwatch.js";
import { bestSeconds } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { median } from "../support/lists.js";
import { SERIES } from "../support/site.js";
import { findAll } from "../ui/dom.js";
import { streaksIn } from "./dailies.js";
import { keepDrawn } from "./live.js";
import { loadOverviews } from "./overviews.js";

const overviews = await loadOverviews();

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

keepDrawn(() => {
  for (const [game, { figures }] of Object.entries(overviews)) show(game, figures(resultsOf(game)));
  for (const series of SERIES)
    show(series.game, figuresOf(series), series.name && `${series.deck}:`);
});
