// Which daily a page shows. The date is fixed when the board is dealt.

import { dailyPlace } from "../saves/places.js";
import { readResult } from "../saves/results.js";
import { isUnderWay, readSave } from "../saves/rounds.js";
import { storage } from "../saves/storage.js";
import {
  addDays,
  dailyIndex,
  daysBetween,
  formatDate,
  isDate,
  today,
} from "../support/calendar.js";
import { later } from "../support/later.js";
import {
  DECK,
  FIRST_DAILY,
  FIRST_SLOT,
  GAMES,
  pinBoard,
  queryParameter,
  seriesAt,
  setQuery,
} from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { deckLength, loadBoard } from "./decks.js";
import { setCredit, whileLoading } from "./frame.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Series } from "../support/site.js" */
/** @typedef {{series: Series, name: string, when: string, place: Place, encoded: any}} Day */

export const dailyEnding = later(() => import("./daily-ending.js"));

/** Such as "Daily #12". Days before the first have no number. @param {Series} series @param {string} date */
function dailyName({ title }, date) {
  const number = daysBetween(FIRST_DAILY, date) + 1;
  return number > 0 ? t("{title} #{number}", { title, number }) : title;
}

/**
 * @param {string} game
 * @param {(day: Day) => void | Promise<void>} open
 * @param {() => boolean} isBusy whether a game is under way, which a new day must not interrupt
 */
export function runDaily(game, open, isBusy) {
  const series = /** @type {Series} */ (seriesAt({ game, deck: DECK }));
  const now = () => today(GAMES[game].zone);
  const asked = queryParameter("date");
  const isPast = isDate(asked) && asked >= FIRST_DAILY && asked < now();
  let date = isPast ? asked : now();
  if (!isPast) setQuery({});

  async function deal() {
    find("#game").classList.toggle("newcomer", !storage.keys(`result:${game}:`).length);
    const index = dailyIndex(daysBetween(FIRST_SLOT, date), deckLength(game, DECK));
    const { encoded, ...credit } = await loadBoard(game, DECK, index);
    const place = dailyPlace(series, date);
    const when = formatDate(date, { day: "numeric", month: "short" });
    pinBoard(`?date=${date}`);
    setCredit(credit);
    await open({ series, name: dailyName(series, date), when, place, encoded });
    const isCleared = readResult(place)?.first.seconds !== undefined && !readSave(place);
    if (isCleared) say(t("You have solved this one before. That result stands."));
    if (isPast) return;
    const yesterday = addDays(date, -1);
    if (asked !== null && asked !== date) {
      say(isDate(asked) && asked > date ? NOT_OUT_YET : NO_SUCH_DAY);
    } else if (!isBusy() && isUnderWay(readSave(dailyPlace(series, yesterday)))) {
      const actions = [{ label: t("Finish it"), href: `?date=${yesterday}` }];
      say(t("Yesterday’s daily is still waiting where you left it."), { actions });
    }
  }

  // A phone keeps a page open for days, and its owner comes back expecting today's.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || isPast || date === now() || isBusy()) return;
    date = now();
    whileLoading(deal);
  });
  whileLoading(deal);
}

const NOT_OUT_YET = t("That daily is not out yet, so here is today’s.");
const NO_SUCH_DAY = t("There is no daily for that date, so here is today’s.");
