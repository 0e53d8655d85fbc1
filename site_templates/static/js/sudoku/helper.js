// All that a hint needs, which is loaded after the board.

import { pagesOf } from "./hint-pages.js";
import { findHint } from "./hints.js";
import { notesNow } from "./state.js";

/** @param {import("./state.js").State} state @param {import("../logic/grader.js").Techniques} techniques @param {string} [lesson] */
export function hintWithPages(state, techniques, lesson) {
  const hint = findHint(state, lesson);
  return { hint, pages: pagesOf(hint, techniques, notesNow(state)) };
}
