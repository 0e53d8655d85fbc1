// The counters above the board, and which of the buttons under it can be used.

import { enableActions, setStat } from "../play/frame.js";
import { findAll } from "../ui/dom.js";
import { helpsLeft } from "./helps.js";
import { catOwed, catsOf, hasHearts, heartsLeft, hintsLeft, scoreOf } from "./state.js";

/** @param {import("./game.js").CatsRound} round */
export function drawCounters({ state, paidFor, recalled }) {
  setStat("hearts", hasHearts(state) ? heartsLeft(state) - (recalled?.mistakes ?? 0) : null);
  setStat("score", hasHearts(state) ? (recalled?.score ?? scoreOf(state)) : null);
  const cats = catsOf(state).length;
  setStat("cats", hasHearts(state) ? null : cats, `${cats}/${state.puzzle.solution.length}`);
  setStat("hints", state.puzzle.mode === "round" ? hintsLeft(state) : null);
  if (findAll('[data-action="help"]').length) setStat("helps", helpsLeft());
  enableActions({
    undo: state.history.past.length > 0,
    redo: state.history.future.length > 0,
    hint: hintsLeft(state) > 0,
    help: helpsLeft() > 0 || catOwed(state, paidFor) !== undefined,
  });
}
