// The home page: today's dailies, and where the player left off.

import { currentLevel, hasLevels, levelAt } from "../cats/progress.js";
import { isUnderWay, savedRounds } from "../saves/rounds.js";
import { formatDate, isDate, today } from "../support/calendar.js";
import { GAMES } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { find, patch } from "../ui/dom.js";
import { standingOf, streaksIn, todayIn } from "./dailies.js";
import { keepDrawn } from "./live.js";

/** @import { Place } from "../saves/places.js" */

/** The way back to a round, and what to call it. @param {Place} place @param {any} puzzle */
function wayBack({ game, deck, id }, puzzle) {
  /** @param {string} route @param {Record<string, string>} query */
  const link = (route, query) => `${game}/${route}?${new URLSearchParams(query)}`;
  const level = String(levelAt(deck, Number(id)));
  if (hasLevels(deck)) return [link("", { level }), `level ${level}`];
  if (deck === "daily")
    return [link("daily/", { date: id }), isDate(id) ? formatDate(id) : "daily"];
  if (deck === "game") return [`${game}/?play`, capitalised(String(puzzle.level))];
  if (deck === "custom") return [link("custom/", { board: puzzle.board }), "your own board"];
  return [link("free/", { pack: deck, number: String(Number.parseInt(id, 10)) }), "free play"];
}

function drawResume() {
  const latest = savedRounds().find(
    ({ place, save }) => place.game in GAMES && place.deck !== "practice" && isUnderWay(save),
  );
  const level = currentLevel();
  const [href, what] = latest
    ? wayBack(latest.place, latest.save.puzzle)
    : ["cats/", `level ${level}`];
  const journey = level > 1 ? "Carry on with the Journey" : "Start the Journey";
  patch(find("#resume"), { href });
  find("#resume b").textContent = latest ? "Pick up where you left off" : journey;
  find("#resume small").textContent = `${GAMES[latest?.place.game ?? "cats"].title}, ${what}`;
}

keepDrawn(() => {
  find("#today").textContent = formatDate(today("local"), {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  drawResume();
  for (const game of Object.keys(GAMES)) {
    const card = find(`[data-daily="${game}"]`);
    const { state, words } = standingOf(game, todayIn(game));
    const { current } = streaksIn(game);
    patch(card, { "data-standing": state });
    find(".state", card).textContent = words;
    find(".streak", card).textContent = current ? `${current}-day streak` : "";
  }
});
