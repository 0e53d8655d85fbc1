// A time beside the player's others.

import { isUnaided } from "../saves/outcomes.js";
import { readResult } from "../saves/results.js";
import { median } from "../support/lists.js";
import { t } from "../support/words.js";
import { formatTime } from "./stopwatch.js";

/** @import { Result } from "../saves/outcomes.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Round } from "./round.js" */

/**
 * The first solve is the one that counts and is shared, so a later one says that it is not that.
 * @param {Round<any, any, any>} round @param {Place | null} place of its result
 * @param {(Result & {place: Place})[]} alike the results on boards of the same kind
 * @returns {{note: string, isReplay: boolean, figures: [string, string][]}}
 */
export function timeOfWin({ seconds, restarts }, place, alike) {
  const { first, replay } = (place && readResult(place)) ?? {};
  if (first && replay && (first.seconds !== seconds || first.restarts !== restarts)) {
    const note = t("A replay. Your first solve took {time}.", {
      time: formatTime(first.seconds ?? 0),
    });
    return { note, isReplay: true, figures: [[t("This replay"), formatTime(seconds)]] };
  }
  const others = alike.filter((one) => one.place.id !== place?.id || one.place.deck !== place.deck);
  const middle = median(others.flatMap((one) => one.first.seconds ?? []));
  const usual = middle === undefined ? undefined : Math.round(middle);
  /** @type {[string, string][]} */
  const figures = [[t("Time"), formatTime(seconds)]];
  if (usual !== undefined) figures.push([t("Your usual"), formatTime(usual)]);
  const lead = (usual ?? 0) - seconds;
  const pace =
    lead > 0 && (!first || isUnaided(first))
      ? t("{time} faster than your usual", { time: formatTime(lead) })
      : "";
  return {
    note: restarts
      ? t({ one: "After {count} restart", other: "After {count} restarts" }, { count: restarts })
      : pace,
    isReplay: false,
    figures,
  };
}
