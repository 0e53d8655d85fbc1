// The editor's switch between one cat and two, and the advice to use it.

import { t } from "../../support/words.js";
import { findAll } from "../../ui/dom.js";
import { needOf, sizeOf, withNeed } from "../board.js";
import { LARGEST_FOR_TWO, SMALLEST_FOR_TWO } from "./painting.js";

/** @import { Draft } from "../../editor/draft.js" */

/** @param {Draft} draft @returns {() => void} redraws it */
export function startNeedSwitch(draft) {
  const choices = /** @type {HTMLInputElement[]} */ (findAll("#draft-need input"));
  const sizes = /** @type {HTMLOptionElement[]} */ (findAll("#draft-size option"));
  for (const choice of choices)
    choice.addEventListener("change", () => draft.set(withNeed(draft.get(), Number(choice.value))));
  return () => {
    const need = needOf(draft.get());
    choices[need - 1].checked = true;
    choices[1].disabled = sizeOf(draft.get()) > LARGEST_FOR_TWO;
    for (const size of sizes) size.disabled = need === 2 && Number(size.value) > LARGEST_FOR_TWO;
  };
}

/** The same regions for the other number of cats. @param {string} board */
export function otherNeed(board) {
  if (needOf(board) === 2)
    return {
      board: withNeed(board, 1),
      sentence: t("It has exactly one solution if you play it with one cat."),
      label: t("Use one cat"),
    };
  if (sizeOf(board) < SMALLEST_FOR_TWO || sizeOf(board) > LARGEST_FOR_TWO) return null;
  return {
    board: withNeed(board, 2),
    sentence: t("It has exactly one solution if you play it with two cats."),
    label: t("Use two cats"),
  };
}
