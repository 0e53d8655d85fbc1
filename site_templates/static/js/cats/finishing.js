// t("Finish my drawing"), in the editor.

import { Background } from "../support/background.js";
import { range } from "../support/lists.js";
import { queryParameter } from "../support/site.js";
import { listed, numbered, t, tParts } from "../support/words.js";
import { say } from "../ui/messages.js";
import { LETTERS, sizeOf } from "./board.js";
import { brushColour } from "./colours.js";
import { regionNamer } from "./names.js";
import { lettersIn, UNPAINTED } from "./painting.js";

/** @import { Draft } from "../editor/draft.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Answer } from "./sketch.js" */

const SEARCH_MILLISECONDS = 6000;
const [SMALLEST, LARGEST] = [4, 12];
const PROBLEMS = {
  crowded: t("It has too many parts, for each blank patch needs a colour too. Join some up."),
  cramped: t("Too few squares are blank for the colours that are still needed."),
  exhausted: t("We found no puzzle in it. Try a smaller drawing, or one with more colours."),
};

const worker = new Background(new URL("./sketch-worker.js", import.meta.url));

/** For each board that was finished: the letters that the player drew. @type {Map<string, string>} */
const drawnLetters = new Map([
  [queryParameter("board") ?? queryParameter("edit") ?? "", queryParameter("drawn") ?? ""],
]);

/** @param {string} board */
export const drawnIn = (board) => drawnLetters.get(board) ?? "";

/** @param {Draft} draft @returns {Action[]} */
export function finishingOffers(draft) {
  const board = draft.get();
  const [size, drawn] = [sizeOf(board), drawnIn(board)];
  if (size < SMALLEST || size > LARGEST) return [];
  if (drawn) {
    const sketch = board.replace(/[A-Z]/g, (mark) => (drawn.includes(mark) ? mark : UNPAINTED));
    return [{ label: t("Try another"), run: () => finish(draft, sketch) }];
  }
  if (!board.includes(UNPAINTED) || !lettersIn(board).length) return [];
  worker.prepare();
  return [{ label: t("Finish my drawing"), run: () => finish(draft, board), primary: true }];
}

/** @param {Draft} draft @param {string} sketch */
async function finish(draft, sketch) {
  const [before, { techniques }] = [draft.get(), draft.editor];
  say(t("Looking for a puzzle…"), { quiet: true });
  const seen = [...drawnLetters.keys()];
  const question = { sketch, techniques, seen, milliseconds: SEARCH_MILLISECONDS };
  /** @type {Answer} */
  const answer = (await worker.ask(question, 2 * SEARCH_MILLISECONDS)) ?? { problem: "exhausted" };
  if (draft.get() !== before) return;
  if ("board" in answer) {
    drawnLetters.set(answer.board, lettersIn(sketch).join(""));
    draft.set(answer.board);
  } else if (answer.problem === "confined") {
    const name = regionNamer({ colours: range(LETTERS.length).map(brushColour) }, true);
    const blanks = {
      colours: listed(answer.regions.map(name)),
      lines: numbered(answer.kind, answer.lines),
    };
    say(tParts("{colours} can only use {lines}, and each needs its own.", blanks), {
      title: t("Not as it is"),
    });
  } else if (answer.problem === "exhausted") {
    const actions = [{ label: t("Look again"), run: () => finish(draft, sketch) }];
    say(drawnIn(before) ? t("We found no other puzzle in it.") : PROBLEMS.exhausted, { actions });
  } else say(PROBLEMS[answer.problem], { title: t("Not as it is") });
}
