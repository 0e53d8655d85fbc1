// The two events that an operator's own scripts can listen for.

import { hasPlayed } from "../saves/rounds.js";
import { seriesAt } from "../support/site.js";

/** @import { Round } from "./round.js" */

/** The try that was last announced, so that looking at it again is no new start. */
let started = "";

/** @param {Round<any, any, any>} round @param {boolean} [hasMoved] whether a move led to this */
export function reportRound({ place, puzzle, moves, restarts, state }, hasMoved = false) {
  if (!place) return;
  const series = seriesAt(place);
  const isOver = state.status !== "playing";
  const attempt = JSON.stringify([place, puzzle.board, restarts]);
  if (isOver ? !hasMoved : hasMoved || hasPlayed(moves) || attempt === started) return;
  started = isOver ? "" : attempt;
  const detail = {
    game: place.game,
    series: series?.name ?? null,
    date: series ? place.id : null,
    outcome: isOver ? state.status : null,
  };
  const event = new CustomEvent(isOver ? "purrzle:end" : "purrzle:start", { detail });
  // By then the page shows what the event tells of.
  queueMicrotask(() => document.dispatchEvent(event));
}
