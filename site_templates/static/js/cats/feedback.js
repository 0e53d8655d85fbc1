// The sound, the motion and the spoken words that answer a move.

import { bitSet, members, reach } from "../logic/model.js";
import { DONE } from "../play/logic-game.js";
import { cellPlace, t } from "../support/words.js";
import { animate, find } from "../ui/dom.js";
import { announce, playSound } from "../ui/messages.js";
import { catsOf, heartsLeft } from "./state.js";

/** @import { Move, State } from "./state.js" */
/** @import { BoardView } from "./view.js" */

const MOST_PLACES_SPOKEN = 3;

/** @param {BoardView} view @param {Move} move @param {State} before @param {State} after */
export function answerMove(view, move, before, after) {
  if (after.mistakes.length > before.mistakes.length) {
    for (const cell of after.mistakes.slice(before.mistakes.length))
      animate(view.cells[cell], "shake");
    animate(find('[data-stat="hearts"]'), "shake");
    playSound(after.status === "lost" ? "lose" : "mistake");
    announce(
      t(
        { one: "{count} heart left.", other: "{count} hearts left." },
        { count: heartsLeft(after) },
      ),
    );
  } else if (after.status === "won") {
    for (const [order, cat] of catsOf(after).entries()) animate(view.cells[cat], "cheer", order);
    playSound("win");
  } else if ("cell" in move && after.history.present[move.cell] === "cat") {
    ripple(view, after, move.cell);
    playSound("place");
    announce(t("Cat placed on {place}.", { place: cellPlace(move.cell, view.size) }));
  } else if ("cell" in move) {
    playSound("untick");
    announce(t("Cat removed."));
  } else if ("cells" in move) {
    const adds = move.type === "cross" || move.type === "hint";
    // The earlier squares of a stroke have had their turn, and a bulb's stand out by their stripes.
    const newest = view.cells[move.cells[move.cells.length - 1]];
    if (move.type === "cross" && newest?.dataset.state === "cross") animate(newest, "pop");
    playSound(move.type === "hint" ? "hint" : adds ? "tick" : "untick");
    announce(strokeInWords(adds, move.cells, view.size));
  } else {
    playSound(move.type === "look" ? "hint" : "untick");
    announce(DONE[move.type]);
  }
}

/** @param {boolean} adds @param {number[]} cells @param {number} size */
function strokeInWords(adds, cells, size) {
  const [count, places] = [cells.length, cells.map((cell) => cellPlace(cell, size)).join("; ")];
  if (count <= MOST_PLACES_SPOKEN)
    return adds ? t("Crossed {places}.", { places }) : t("Cleared {places}.", { places });
  return adds
    ? t({ one: "Crossed {count} square.", other: "Crossed {count} squares." }, { count })
    : t({ one: "Cleared {count} square.", other: "Cleared {count} squares." }, { count });
}

/** The cat drops in, and its crosses spread outwards. @param {BoardView} view @param {State} state @param {number} cat */
function ripple({ cells, size }, state, cat) {
  animate(cells[cat], "drop");
  for (const square of members(reach(state.model, bitSet(catsOf(state)), cat))) {
    const rows = Math.abs(Math.floor(square / size) - Math.floor(cat / size));
    const columns = Math.abs((square % size) - (cat % size));
    if (cells[square].dataset.kind === "auto") animate(cells[square], "pop", rows + columns);
  }
}
