// "Finish my drawing", in the editor.

import { Background } from "../../support/background.js";
import { range } from "../../support/lists.js";
import { listed, numbered, t, tParts } from "../../support/words.js";
import { say } from "../../ui/messages.js";
import { LETTERS, needOf, sizeOf } from "../board.js";
import { brushColour } from "../colours.js";
import { regionNamer } from "../region-names.js";
import { annotations } from "./annotations.js";
import { lettersIn, UNPAINTED, withStrokesJoined } from "./painting.js";

/** @import { Draft } from "../../editor/draft.js" */
/** @import { Action } from "../../ui/dom.js" */
/** @import { Answer } from "./sketch-worker.js" */

const SEARCH_MILLISECONDS = 6000;
const [SMALLEST, LARGEST] = [4, 12];
const PROBLEMS = {
  crowded: t("Your drawing has too many parts, counting the blank patches. Try joining some up."),
  cramped: t("Leave more squares blank, so the other colours have room."),
  exhausted: t("We could not make a puzzle from that. Try a smaller drawing, or more colours."),
};

const worker = new Background(new URL("./sketch-worker.js", import.meta.url));

/** The boards that have been shown. @type {Set<string>} */
const seen = new Set();

/** @param {Draft} draft @returns {Action[]} */
export function finishingOffers(draft) {
  const board = draft.get();
  const size = sizeOf(board);
  if (size < SMALLEST || size > LARGEST || needOf(board) > 1) return [];
  if (!board.includes(UNPAINTED)) {
    const sketch = board.replace(/[A-Z]/g, (mark) =>
      annotations.drawn.includes(mark) ? mark : UNPAINTED,
    );
    const run = () => finish(draft, sketch);
    return lettersIn(sketch).length ? [{ label: t("Try another"), run }] : [];
  }
  worker.prepare();
  // The Auto brush gives each stroke a colour, though several strokes are mostly one shape.
  const sketch =
    draft.notes.isPicked === false && !annotations.drawn.length ? withStrokesJoined(board) : board;
  return [{ label: t("Finish my drawing"), run: () => finish(draft, sketch), primary: true }];
}

/** @param {Draft} draft @param {string} sketch */
async function finish(draft, sketch) {
  const [before, { techniques }] = [draft.get(), draft.editor];
  say(t("Looking for a puzzle…"), { quiet: true });
  seen.add(before);
  const question = { sketch, techniques, seen: [...seen], milliseconds: SEARCH_MILLISECONDS };
  /** @type {Answer} */
  const answer = (await worker.ask(question, 2 * SEARCH_MILLISECONDS)) ?? { problem: "exhausted" };
  if (draft.get() !== before) return;
  if ("board" in answer) {
    // After a touch-up, the ground that was left in place is still ground.
    draft.set(answer.board, {
      drawn: annotations.drawn.length ? annotations.drawn : lettersIn(sketch),
    });
  } else if (answer.problem === "confined") {
    const name = regionNamer({ colours: range(LETTERS.length).map(brushColour) }, true);
    const blanks = {
      colours: listed(answer.regions.map(name)),
      lines: numbered(answer.kind, answer.lines),
    };
    say(tParts("{colours} only fit in {lines}, which is not enough room for their cats.", blanks), {
      title: t("Not quite yet"),
    });
  } else if (answer.problem === "exhausted") {
    const actions = [{ label: t("Look again"), run: () => finish(draft, sketch) }];
    say(
      annotations.drawn.length
        ? t("We could not make another puzzle from it.")
        : PROBLEMS.exhausted,
      {
        actions,
      },
    );
  } else say(PROBLEMS[answer.problem], { title: t("Not quite yet") });
}
