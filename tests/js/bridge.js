// Lets a Python test run the site's modules: `node bridge.js FUNCTION`, with JSON in and out.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import * as catsBoard from "../../site_templates/static/js/cats/board.js";
import * as catsHints from "../../site_templates/static/js/cats/hints.js";
import * as cats from "../../site_templates/static/js/cats/state.js";
import { explainHint } from "../../site_templates/static/js/cats/words.js";
import { grade } from "../../site_templates/static/js/logic/grader.js";
import { members, range, startPosition } from "../../site_templates/static/js/logic/model.js";
import { plainText } from "../../site_templates/static/js/logic/words.js";

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function graded(ladder, techniques, givens) {
  const { level, trace } = grade(ladder, techniques, startPosition(ladder.model, givens));
  const steps = trace.map(({ technique, place, remove }) => ({
    technique,
    place,
    remove: members(remove),
  }));
  return { level, trace: steps };
}

const functions = {
  gradeCats: ({ puzzles, techniques }) =>
    puzzles.map(({ board, starters }) =>
      graded(catsBoard.ladderOf(catsBoard.modelOf(board)), techniques, starters),
    ),

  followCatHints: ({ puzzles, techniques }) =>
    puzzles.map((puzzle, index) => {
      const { solution, starters } = puzzle;
      let state = cats.rules.start({ ...puzzle, mode: "hearts" });
      const play = (move) => {
        const next = cats.rules.apply(state, move);
        assert.notEqual(next, state, `a hint changed nothing on ${puzzle.board}`);
        state = next;
      };
      const share = random() * 0.3;
      for (const cell of range(solution.length ** 2)) {
        if (starters.includes(cell) || random() > share || state.status !== "playing") continue;
        play(solution.includes(cell) ? { type: "cat", cell } : { type: "cross", cells: [cell] });
      }
      while (state.status === "playing") {
        const hint = catsHints.findHint(state, index % 3 > 0);
        const { sentence } = explainHint(hint, techniques, (region) => `colour ${region}`);
        assert.match(plainText(sentence), /^[A-Z][^{}]+\.$/);
        const cells = catsHints.crossesFor(hint);
        assert.ok(cells.length <= 3 && !cells.some((cell) => solution.includes(cell)));
        play(cells.length ? { type: "hint", cells } : { type: "cat", cell: hint.step.place });
      }
      return state.mistakes.length ? "slipped" : state.status;
    }),
};

console.log(JSON.stringify(functions[process.argv[2]](await json(process.stdin))));
