// A place is where a puzzle sits on the site. Its round and its result are saved under it.

/** @typedef {{game: string, deck: string, id: string}} Place */

/** @param {"round" | "result"} kind @param {Place} place */
export const keyOf = (kind, { game, deck, id }) => `${kind}:${game}:${deck}:${id}`;

/** @param {string} key @returns {Place} */
export function placeOf(key) {
  const [, game, deck, id] = key.split(":");
  return { game, deck, id };
}

/** An id for a board that has no slot. @param {string} board */
export const shortId = (board) =>
  [...board]
    .reduce((hash, mark) => BigInt.asUintN(56, hash * 1000003n + BigInt(mark.charCodeAt(0))), 0n)
    .toString(36);

/** @param {{game: string, deck: string}} series @param {string} date @returns {Place} */
export const dailyPlace = ({ game, deck }, date) => ({ game, deck, id: date });

/** Whether its rounds are saved under their dates. @param {string} deck */
export const isDated = (deck) => /^daily(-|$)/.test(deck);
