// What this device's saves become when another's join them.

import { bestOf } from "./outcomes.js";
import { keyOf, placeOf } from "./places.js";
import { continues, hasPlayed, isUnderWay } from "./rounds.js";

/** @import { Games } from "./import.js" */
/** @import { Result } from "./outcomes.js" */
/** @typedef {import("./rounds.js").Save<unknown, unknown>} Save */
/** @typedef {(key: string) => any} Side one device's entries, with null for those that it lacks */

/** @param {Save | null} save */
export const isTaken = (save) => isUnderWay(save?.beforeRestart ?? save);

/** @param {string} key @param {Side} here @param {Side} file @returns {Result} */
export function mergedResult(key, here, file) {
  const [earlier, later] = inOrder(key, here, file).map((side) => side(key));
  if (!later) return earlier;
  const isSameTry = JSON.stringify(earlier.first) === JSON.stringify(later.first);
  const replay = bestOf([earlier.replay, later.replay, isSameTry ? undefined : later.first]);
  return { first: earlier.first, replay };
}

/**
 * The side whose first result came first, and then the other. A result has only a date, so within
 * a day its round tells. Where nothing does, a win is believed.
 * @param {string} key @param {Side} here @param {Side} file
 */
function inOrder(key, here, file) {
  const [ours, theirs] = [here(key)?.first, file(key)?.first];
  if (!ours || !theirs) return ours ? [here, file] : [file, here];
  const [ourEnd, theirEnd] = [here, file].map((side) => {
    const round = side(keyOf("round", placeOf(key)));
    return round?.status === (side(key).first.won ? "won" : "lost") ? round.savedAt : Number.NaN;
  });
  const lead = ours.on.localeCompare(theirs.on) || ourEnd - theirEnd || theirs.won - ours.won;
  return lead > 0 ? [file, here] : [here, file];
}

/** Null if neither side's is worth keeping. @param {string} key @param {Side} here @param {Side} file @param {Games} games @returns {Save | null} */
export function mergedRound(key, here, file, games) {
  const [ours, theirs] = [
    [here, file],
    [file, here],
  ].map(([side, other]) => (isOvertaken(key, side, other, games) ? null : side(key)));
  if (!ours || !theirs) return ours ?? theirs;
  if (continues(ours, theirs) && ours.moves.length) return ours;
  if (continues(theirs, ours)) return theirs;
  // A game under way here is never replaced by a different one: the file still holds that.
  if (isTaken(ours)) return ours;
  const isOtherPuzzle = JSON.stringify(ours.puzzle) !== JSON.stringify(theirs.puzzle);
  if (isOtherPuzzle && isUnderWay(theirs)) return theirs;
  const result = keyOf("result", placeOf(key));
  if ([ours, theirs].every(({ status }) => status !== "playing") && here(result) && file(result)) {
    return inOrder(result, here, file)[0](key);
  }
  return hasPlayed(ours.moves) && ours.savedAt > theirs.savedAt ? ours : theirs;
}

/**
 * Whether a side's round is a first try at a board that the other side has finished.
 * @param {string} key @param {Side} side @param {Side} other @param {Games} games
 */
export function isOvertaken(key, side, other, games) {
  const [save, place] = [side(key), placeOf(key)];
  if (!save) return false;
  const result = keyOf("result", games[place.game]?.resultPlace?.(place, save.puzzle) ?? place);
  return Boolean(other(result)) && !side(result);
}
