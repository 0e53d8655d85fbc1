// Every figure here is worked out from the stored results.

import { streakInWords, streaksIn, todayIn } from "../play/daily-progress.js";
import { bestSeconds } from "../saves/outcomes.js";
import { resultsOf } from "../saves/results.js";
import { formatFigure } from "../support/calendar.js";
import { median } from "../support/lists.js";
import { importFromGames, SERIES } from "../support/site.js";
import { t } from "../support/words.js";
import { find, findAll, html } from "../ui/dom.js";
import { byLevel, calendarOf, firstMonday, sampleOf, trendOf } from "./charts.js";
import { keepDrawn } from "./redraw.js";

/** @import { Recorded } from "../saves/results.js" */
/** @import { Series } from "../support/site.js" */
/** @typedef {Recorded & import("./charts.js").Point} Win */

/** @type {Record<string, import("./home.js").Overview>} */
const overviews = await importFromGames("overview.js");

/** The first wins that have a level to be counted under. @param {string} game @returns {Promise<Win[]>} */
async function winsIn(game) {
  const wins = resultsOf(game).filter(({ first }) => first.won);
  const lines = await Promise.all(wins.map(overviews[game].lineOf));
  return wins.flatMap((win, index) => {
    const [line, { on, moves, seconds = 0 }] = [lines[index], win.first];
    return line ? [{ ...win, line, on, value: moves ?? seconds }] : [];
  });
}

/** @param {Series} series */
function streakRow(series) {
  const { current, longest } = streaksIn(series);
  const won = resultsOf(series.game, series.deck).filter(({ first }) => first.won).length;
  const past = [
    won ? t({ one: "{count} win", other: "{count} wins" }, { count: won }) : t("No win yet"),
    longest > Math.max(1, current) && t("Longest streak: {number}", { number: longest }),
  ];
  return html(
    "li",
    { "data-series": series.name },
    html("span", {}, series.label, " ", html("small", {}, past.filter(Boolean).join(" · "))),
    ...(current ? [" ", html("b", {}, ...streakInWords(current))] : []),
  );
}

/** @param {Win[]} wins @param {boolean} isTimed */
function levelRows(wins, isTimed) {
  const levels = [...new Set(wins.map(({ line }) => line))].map((name) => {
    const own = wins.filter(({ line }) => line === name);
    const values = own.map(({ value }) => value);
    const best = isTimed ? formatFigure(bestSeconds(own)) : Math.min(...values);
    return { name, count: own.length, best, usual: median(values) ?? 0 };
  });
  return levels.sort(byLevel).map(({ name, count, best, usual }) => {
    const figures = [count, best, isTimed ? formatFigure(usual) : Math.round(usual)];
    const cells = figures.map((figure) => html("td", {}, String(figure)));
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  });
}

/** Only what has been played is shown. @param {string} game @param {Win[]} wins */
function drawGame(game, wins) {
  const [section, results] = [find(`#${game}`), resultsOf(game)];
  /** @param {string} part @param {string} slot @param {Element[]} content */
  function fill(part, slot, content) {
    find(part, section).hidden = !content.length;
    find(slot, section).replaceChildren(...content);
  }
  find(".untried", section).hidden = results.length > 0;
  find(".chart", section).hidden = !results.length;

  const series = SERIES.filter((one) => one.game === game);
  const played = series.filter(({ deck }) => resultsOf(game, deck).length);
  fill(".streaks", ".streaks", played.map(streakRow));
  fill(".dailies", ".results", played.length ? [calendarOf(series)] : []);
  for (const key of findAll("[data-for]", section))
    key.hidden = !findAll(`.results [data-standing="${key.dataset.for}"]`, section).length;

  const isTimed = wins[0]?.first.moves === undefined;
  const monday = firstMonday(todayIn(series[0]));
  fill(".weeks", ".trend", trendOf(wins, monday, isTimed ? formatFigure : String));
  fill(".bests", "tbody", levelRows(wins, isTimed));

  const counts = overviews[game].figures(results);
  for (const row of findAll(".tally > div", section)) {
    const slot = find("dd", row);
    const count = counts[String(slot.dataset.figure)];
    slot.textContent = String(count);
    row.hidden = !count;
  }
}

for (const key of findAll("[data-for]")) key.prepend(sampleOf(String(key.dataset.for)));

keepDrawn(async () => {
  const games = Object.keys(overviews);
  // All at once, so that nothing moves as the boards arrive.
  const wins = await Promise.all(games.map(winsIn));
  const hasPlayed = games.some((game) => resultsOf(game).length);
  find("#nothing-yet").hidden = hasPlayed;
  for (const [index, game] of games.entries()) {
    find(`#${game}`).hidden = !hasPlayed;
    drawGame(game, wins[index]);
  }
});
