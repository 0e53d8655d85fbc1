// The one thing that is most worth saying about a win against the clock.

import { bestSeconds, isUnaided } from "../saves/outcomes.js";
import { formatTime } from "../support/calendar.js";
import { median } from "../support/lists.js";
import { listed, plainText, t } from "../support/words.js";

/** @import { Outcome, Result } from "../saves/outcomes.js" */
/** @typedef {Pick<Outcome, "restarts" | "hints" | "looks" | "mistakes"> & {seconds: number}} Win */

// A player's usual time is that of their latest boards.
const MOST_COMPARED = 100;

export const COUNTED = {
  /** @param {number} count */
  mistakes: (count) => t({ one: "{count} mistake", other: "{count} mistakes" }, { count }),
  /** @param {number} count */
  hints: (count) => t({ one: "{count} hint", other: "{count} hints" }, { count }),
  /** @param {number} count */
  restarts: (count) => t({ one: "{count} restart", other: "{count} restarts" }, { count }),
};

/**
 * @param {Win} win @param {Result | null} own this board's result
 * @param {Result[]} others those of the other boards that it can fairly be compared with
 */
export function remarkOn(win, own, others) {
  const { seconds, restarts, hints = 0, looks = 0, mistakes = 0 } = win;
  if (own?.replay && (own.first.seconds !== seconds || own.first.restarts !== restarts))
    return t("A replay. Your first solve took {time}.", {
      time: formatTime(own.first.seconds ?? 0),
    });
  if (restarts)
    return t(
      { one: "After {count} restart", other: "After {count} restarts" },
      { count: restarts },
    );
  const usual = usualSeconds(others);
  if (isUnaided(win) && seconds < (bestSeconds(others) ?? 0)) return t("Your best time yet!");
  if (isUnaided(win) && seconds < usual)
    return t("{time} faster than your usual", { time: formatTime(usual - seconds) });
  const slips = [
    hints + looks ? COUNTED.hints(hints + looks) : [],
    mistakes ? COUNTED.mistakes(mistakes) : [],
  ].flat();
  if (slips.length) return plainText(listed(slips));
  return usual > 0 && usual !== seconds
    ? t("You usually take {time}", { time: formatTime(usual) })
    : "";
}

/** 0 if there is nothing to go by. @param {Result[]} results */
function usualSeconds(results) {
  const firsts = results.map(({ first }) => first).sort((a, b) => a.on.localeCompare(b.on));
  return Math.round(median(firsts.slice(-MOST_COMPARED).flatMap((one) => one.seconds ?? [])) ?? 0);
}
