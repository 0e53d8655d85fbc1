// Turns taps, strokes, tool buttons and keys into moves.

import { settings } from "../saves/settings.js";
import { findAll, patch } from "../ui/dom.js";
import { listenToGestures } from "../ui/gestures.js";
import { listenToKeys, pressShortcut } from "../ui/grid.js";
import { catsReaching, hasHearts } from "./state.js";

/** @import { Move, State } from "./state.js" */

/** @typedef {"mark" | "cat" | "erase"} Tool */

/** @type {Record<string, Tool>} */
const TOOL_KEYS = { x: "mark", c: "cat", backspace: "erase", delete: "erase" };

/** @param {import("./game.js").CatsGame} game */
export function listenToPlayer(game) {
  const chosenTool = listenToToolButtons();
  const usesTools = () => settings().controls === "tools";
  const tapTool = () => (usesTools() ? chosenTool() : "mark");
  /** What the gesture has done so far, which its next part replaces. @type {Move | null} */
  let soFar = null;

  /** @param {boolean} continues @param {(state: State) => Move} moveFor */
  function gesture(continues, moveFor) {
    if (continues) game.round.retract(soFar);
    soFar = moveFor(game.round.state);
    game.play(soFar);
  }

  listenToGestures(game.board, {
    onTap(cell, isSecond, isLong) {
      if (settings().controls === "cycle") {
        game.play(moveInCycle(game.round.state, cell, isLong));
        return;
      }
      // The second half of a double tap would take off the cat that the first has placed.
      if (isSecond && tapTool() === "cat" && soFar?.type === "cat") return;
      const isDouble = isSecond && !usesTools();
      gesture(isDouble, (state) => moveForTool(state, isDouble ? "cat" : tapTool(), cell));
    },
    onStroke(cells, isNew) {
      if (settings().dragMarking)
        gesture(!isNew, (state) => moveForStroke(state, tapTool(), cells));
    },
  });

  listenToKeys(game.board, (key, cell, event) => {
    /** @type {Tool | undefined} */
    const tool = { ...TOOL_KEYS, " ": tapTool(), enter: usesTools() ? chosenTool() : "cat" }[key];
    if (!tool) return pressShortcut(game.shortcuts, key, event);
    if (!event.repeat) game.play(moveForTool(game.round.state, tool, cell));
    return true;
  });
}

/** @returns {() => Tool} */
function listenToToolButtons() {
  const buttons = findAll("[data-tool]");
  let chosen = buttons[0];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      chosen = button;
      for (const other of buttons) patch(other, { "aria-pressed": String(other === chosen) });
    });
  }
  return () => /** @type {Tool} */ (chosen.dataset.tool);
}

/** @param {State} state @param {Tool} tool @param {number} cell @returns {Move} */
function moveForTool(state, tool, cell) {
  if (tool === "cat") return { type: "cat", cell };
  if (tool === "erase") return { type: "clear", cells: [cell] };
  return moveForStroke(state, tool, [cell]);
}

/**
 * Cross, cat, empty. The cat is passed over where it plainly could only cost a heart.
 * @param {State} state @param {number} cell @param {boolean} [isLong] @returns {Move}
 */
function moveInCycle(state, cell, isLong) {
  const mark = state.history.present[cell];
  const isHopeless = mark === "cross" && hasHearts(state) && catsReaching(state, cell).length > 0;
  if (isLong || isHopeless) return { type: "clear", cells: [cell] };
  return mark === "empty" ? { type: "cross", cells: [cell] } : { type: "cat", cell };
}

/**
 * A stroke crosses squares, unless it starts on the player's own cross. It never moves a cat.
 * @param {State} state as it was before the stroke @param {Tool} tool @param {number[]} cells
 * @returns {Move}
 */
function moveForStroke(state, tool, cells) {
  const startsOnCross = state.history.present[cells[0]] === "cross";
  const erases = tool === "erase" || (startsOnCross && !state.mistakes.includes(cells[0]));
  return { type: erases ? "uncross" : "cross", cells };
}
