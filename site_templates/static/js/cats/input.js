// Turns taps, strokes, tool buttons and keys into moves.

import { settings } from "../saves/settings.js";
import { findAll, patch } from "../ui/dom.js";
import { listenToGestures } from "../ui/gestures.js";
import { listenToKeys } from "../ui/grid.js";
import { moveForStroke, moveForTool, moveInCycle } from "./intents.js";

/** @import { Tool } from "./intents.js" */
/** @import { Move, State } from "./state.js" */
/**
 * @typedef {object} Player
 * @property {() => State} state
 * @property {(move: Move) => void} play
 * @property {(move: Move | null) => void} retract
 * @property {() => void} hint
 * @property {() => void} pause
 * @property {() => void} closeHint
 */

/** @type {Record<string, Tool>} */
const TOOL_KEYS = { x: "mark", c: "cat", backspace: "erase", delete: "erase" };

/** @param {HTMLElement} board @param {Player} player */
export function listenToPlayer(board, player) {
  const chosenTool = listenToToolButtons();
  const usesTools = () => settings().controls === "tools";
  const tapTool = () => (usesTools() ? chosenTool() : "mark");
  /** What the gesture has done so far, which its next part replaces. @type {Move | null} */
  let soFar = null;

  /** @param {boolean} continues @param {(state: State) => Move} moveFor */
  function gesture(continues, moveFor) {
    if (continues) player.retract(soFar);
    soFar = moveFor(player.state());
    player.play(soFar);
  }

  listenToGestures(board, {
    onTap(cell, isSecond, isLong) {
      if (settings().controls === "cycle") {
        player.play(moveInCycle(player.state(), cell, isLong));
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

  listenToKeys(board, (key, cell, event) => {
    /** @type {Tool | undefined} */
    const tool = { ...TOOL_KEYS, " ": tapTool(), enter: usesTools() ? chosenTool() : "cat" }[key];
    if (key === "z" || key === "y") {
      player.play({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (key === "p") {
      if (!event.repeat) player.pause();
    } else if (key === "escape") {
      player.closeHint();
    } else if (!tool && key !== "h") {
      return false;
    } else if (!event.repeat) {
      if (tool) player.play(moveForTool(player.state(), tool, cell));
      else player.hint();
    }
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
