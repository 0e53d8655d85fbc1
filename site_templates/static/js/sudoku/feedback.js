// The sound, the motion and the spoken words that answer a move.

import { cellPlace, t } from "../support/words.js";
import { animate } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { playSound } from "../ui/sound.js";
import { CELLS, HOUSE_OF, housesOf } from "./board.js";
import { digitsNow } from "./state.js";

/** @import { Move, State } from "./state.js" */

const DONE = {
  undo: t("Undone."),
  redo: t("Redone."),
  "auto-notes": t("Notes filled in."),
  look: "",
  mark: t("Marked."),
  wipe: t("Erased."),
};

/**
 * @param {HTMLElement[]} cells @param {Move} move @param {State} state after the move
 * @param {number[]} wrong the mistakes that the player is shown: others must not be given away
 */
export function answerMove(cells, move, state, wrong) {
  if (!("cell" in move)) {
    announce(DONE[move.type]);
    playSound(move.type === "look" ? "hint" : "untick");
    return;
  }
  const { digit, notes } = state.history.present[move.cell];
  const place = cellPlace(move.cell, 9);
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
    const finished = isWon ? CELLS : finishedHouses(digitsNow(state), move.cell);
    announce(t("{digit} in {place}.", { digit, place }));
    animate(cells[move.cell], "pop");
    for (const cell of finished) animate(cells[cell], "glint", distance(cell, move.cell));
    playSound(isWon ? "win" : finished.length ? "place" : "tick");
  }
}

/** The cells of this cell's houses that now hold all nine digits. @param {number[]} digits @param {number} cell */
function finishedHouses(digits, cell) {
  return housesOf(cell)
    .map(({ cells }) => cells)
    .filter((house) => new Set(house.map((at) => digits[at]).filter(Boolean)).size === 9)
    .flat();
}

/** @param {number} one @param {number} other */
const distance = (one, other) =>
  Math.abs(HOUSE_OF.row(one) - HOUSE_OF.row(other)) + Math.abs((one % 9) - (other % 9));
