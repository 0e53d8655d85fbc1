// What export and import need to know about this game.

import { shortId } from "../saves/places.js";

export { rules } from "./state.js";

/**
 * The lobby has one place for its game, and a result for each board.
 * @param {import("../saves/places.js").Place} place @param {import("./state.js").Puzzle} puzzle
 */
export const resultPlace = (place, { level, board }) =>
  place.deck === "game" ? { ...place, deck: level, id: shortId(board) } : place;
