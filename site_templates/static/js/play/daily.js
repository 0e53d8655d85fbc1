// Which daily a page shows. The date is fixed when the board is dealt.

import { dailyPlace, keyOf } from "../saves/places.js";
import { hasPlayed, isUnderWay, readSave } from "../saves/rounds.js";
import { storage } from "../saves/storage.js";
import { addDays, daysBetween, formatDate, isDate, today } from "../support/calendar.js";
import { giveWay, later, loaded } from "../support/later.js";
import {
  DECK,
  FIRST_DAILY,
  GAMES,
  hasArrived,
  pinBoard,
  queryParameter,
  seriesAt,
  setQuery,
} from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { setCredit, whileLoading } from "./controls.js";
import { loadBoardAt } from "./decks.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Series } from "../support/site.js" */
/**
 * @typedef {object} Day
 * @property {Series} series
 * @property {string} name
 * @property {string} when
 * @property {Place} place
 * @property {any} row
 * @property {boolean} isOnOldBoard the day has had another board since the player began it
 */

export const dailyEnding = later(() => import("./daily-ending.js"));
export const OLD_BOARD = t("This daily has a new board now, but the one you began still counts.");
const notArrived = () => loaded(import("./not-arrived.js"));

/** Such as "Daily #12". Days before the first have no number. @param {Series} series @param {string} date */
function dailyName({ title }, date) {
  const number = daysBetween(FIRST_DAILY, date) + 1;
  return number > 0 ? t("{title} #{number}", { title, number }) : title;
}

/** A page's first date is slow to format, so that is done while the board loads. @param {string} date */
async function shortDate(date) {
  await giveWay();
  return formatDate(date, { day: "numeric", month: "short" });
}

/**
 * An offline copy may have dealt a board that the day no longer has. Once played, it is kept.
 * @param {Place} place @param {{board: string, tieSeed?: number}} row
 */
function keepsOldBoard(place, { board, tieSeed }) {
  /** @type {import("../saves/rounds.js").Save<{board: string, tieSeed?: number}, unknown> | null} */
  const save = readSave(place);
  if (!save || (save.puzzle.board === board && save.puzzle.tieSeed === tieSeed)) return false;
  if (hasPlayed(save.moves) || save.restarts) return true;
  storage.remove(keyOf("round", place));
  return false;
}

/**
 * @param {string} game
 * @param {(encoded: any) => {board: string}} decode
 * @param {() => boolean} isBusy whether a game is under way, which a new day must not interrupt
 * @param {(day: Day) => void} open
 */
export function runDaily(game, decode, isBusy, open) {
  const series = /** @type {Series} */ (seriesAt({ game, deck: DECK }));
  const now = () => today(GAMES[game].zone);
  const asked = queryParameter("date");
  const isPast = isDate(asked) && asked >= FIRST_DAILY && asked < now();
  let date = isPast ? asked : now();
  if (!isPast) setQuery({});

  async function deal() {
    const [name, place] = [dailyName(series, date), dailyPlace(series, date)];
    if (!hasArrived(date))
      return (await notArrived()).waitForDay({ name, when: await shortDate(date), date }, isPast);
    find("#game").classList.toggle("newcomer", !storage.keys(`result:${game}:`).length);
    const [{ encoded, ...credit }, when] = await Promise.all([loadBoardAt(place), shortDate(date)]);
    const row = decode(encoded);
    const isOnOldBoard = keepsOldBoard(place, row);
    pinBoard(`?date=${date}`);
    setCredit(isOnOldBoard ? {} : credit);
    open({ series, name, when, place, row, isOnOldBoard });
    if (isOnOldBoard && isBusy()) say(OLD_BOARD);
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
