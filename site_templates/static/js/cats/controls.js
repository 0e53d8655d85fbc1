// The counters above the board, and the state of the buttons around it.

import { focusBoard, setStat } from "../play/controls.js";
import { find, findAll, patch } from "../ui/dom.js";
import { helpsLeft } from "./saves.js";
import { catOwed, catsOf, hasHearts, heartsLeft, hintsLeft, scoreOf } from "./state.js";

/** @param {import("./game.js").CatsRound} round */
export function drawCounters({ state, paidFor, recalled }) {
  setStat("hearts", hasHearts(state) ? heartsLeft(state) - (recalled?.mistakes ?? 0) : null);
  setStat("score", hasHearts(state) ? (recalled?.score ?? scoreOf(state)) : null);
  const cats = catsOf(state).length;
  setStat("cats", hasHearts(state) ? null : cats, `${cats}/${state.puzzle.solution.length}`);
  setStat("hints", state.puzzle.mode === "round" ? hintsLeft(state) : null);
  for (const button of findAll('[data-action="help"]')) {
    setStat("helps", helpsLeft());
    patch(button, { "aria-disabled": Boolean(state.beforeTrial) });
    const isSpent = !helpsLeft() && catOwed(state, paidFor) === undefined;
    if (isSpent && button === document.activeElement) focusBoard();
    button.hidden = isSpent;
  }
}

/** The page's words are for one cat, except those that are marked otherwise. @param {number} need */
export function showRules(need) {
  for (const words of findAll("[data-need]")) words.hidden = words.dataset.need !== String(need);
}

// Boards too large for fingers get a switch that enlarges them, to be scrolled.
const LARGEST_UNZOOMED = 12;

/** @param {number} size of the board that has just been dealt */
export function offerZoom(size) {
  const button = find('[data-action="zoom"]');
  const stage = find("#game .stage");
  /** @param {boolean} isZoomed */
  function zoom(isZoomed) {
    stage.classList.toggle("zoomed", isZoomed);
    patch(button, { "aria-pressed": String(isZoomed) });
    button.onclick = () => zoom(!isZoomed);
  }
  button.hidden = size <= LARGEST_UNZOOMED;
  zoom(false);
}

/** Scroll a zoomed board to what a hint is about. */
export function scrollToHint() {
  const lit = document.querySelector('.zoomed :is([data-light="target"], [data-light="out"])');
  lit?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
