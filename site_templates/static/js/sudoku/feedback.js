// The sound, the motion and the spoken words that answer a move.

import { DONE } from "../play/logic-game.js";
import { cellPlace, t } from "../support/words.js";
import { animate } from "../ui/dom.js";
import { announce, playSound } from "../ui/messages.js";
import { housesOf } from "./board.js";
import { digitsNow } from "./state.js";

/** @import { Move, State } from "./state.js" */

/** @type {Record<string, string>} */
const SPOKEN = {
  ...DONE,
  "auto-notes": t("Notes filled in."),
  mark: t("Marked."),
  wipe: t("Erased."),
};

/**
 * @param {HTMLElement[]} cells @param {Move} move @param {State} state after the move
 * @param {number[]} wrong the mistakes that the player is shown: others must not be given away
 */
export function answerMove(cells, move, state, wrong) {
  if (!("cell" in move)) {
    announce(SPOKEN[move.type]);
    playSound(move.type === "look" ? "hint" : "untick");
    return;
  }
  const { digit, notes } = state.history.present[move.cell];
  const { layout } = state;
  const place = cellPlace(move.cell, layout.size);
  if (!digit) {
    announce(
      notes.length
        ? t("{place}: notes {digits}.", { place, digits: notes.join(" ") })
        : t("{place}: empty.", { place }),
    );
    playSound(move.type === "note" ? "tick" : "untick");
  } else if (wrong.includes(move.cell)) {
    announce(t("{digit} in {place} is wrong.", { digit, place }));
    animate(cells[move.cell], "shake");
    playSound("mistake");
  } else {
    const isWon = state.status === "won";
    const finished = isWon ? layout.cells : finishedHouses(state, move.cell);
    announce(t("{digit} in {place}.", { digit, place }));
    animate(cells[move.cell], "pop");
    for (const cell of finished) animate(cells[cell], "glint", distance(layout, cell, move.cell));
    playSound(isWon ? "win" : finished.length ? "place" : "tick");
  }
}

/** The cells of this cell's houses that now hold every digit. @param {State} state @param {number} cell */
function finishedHouses(state, cell) {
  const digits = digitsNow(state);
  return housesOf(state.layout, cell)
    .map(({ cells }) => cells)
    .filter((house) => new Set(house.map((at) => digits[at]).filter(Boolean)).size === house.length)
    .flat();
}

/** @param {import("./board.js").Layout} layout @param {number} one @param {number} other */
const distance = ({ houseOf: { row, column } }, one, other) =>
  Math.abs(row(one) - row(other)) + Math.abs(column(one) - column(other));
