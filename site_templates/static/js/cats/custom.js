import { runEditor } from "../editor/editor.js";
import { queryParameter } from "../support/site.js";
import { cellPlace } from "../support/words.js";
import { sizeOf } from "./board.js";
import { bring, brought, broughtQuery } from "./brought.js";
import { wishesOf } from "./colours.js";
import { startEditor } from "./editor.js";
import { drawnIn, finishingOffers } from "./finishing.js";
import { gamePage } from "./game.js";
import { soundPosition } from "./hints.js";
import { blankDraft, isDraft, lacks, lettersIn } from "./painting.js";
import { readBoard } from "./reading.js";
import { CHOOSE } from "./screenshot/review.js";
import { tourOf } from "./tour.js";

// A lesson's practice board was not painted, and looks as it did in the lesson.
const isPainted = queryParameter("lesson") === null;

/** @param {string} board */
const lookOf = (board) => ({ isPainted, wishes: wishesOf(drawnIn(board)) });

runEditor({
  game: "cats",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: blankDraft(8),
  read: readBoard,
  isDraft,
  lacks,
  whereIs: (square, board) => cellPlace(square, sizeOf(board)),
  edit: startEditor,
  offers: (draft) => (lettersIn(draft.get()).length ? finishingOffers(draft) : [CHOOSE]),
  moreQuery: (board) => ({ ...broughtQuery(), ...(drawnIn(board) && { drawn: drawnIn(board) }) }),
  tourOf: (element, board, techniques, from) =>
    tourOf(element, board, techniques, from, lookOf(board)),
  position: () =>
    gamePage.game?.round.isUnderWay ? soundPosition(gamePage.game.round.state) : undefined,
  async play(board, { solution }, { place, heading: [title, subtitle], afterWin }) {
    const [cats, crosses] = [brought.cats, brought.crosses].map((cells) =>
      cells.filter((cell) => cell < solution.length ** 2),
    );
    // From here on they are part of the round, which a reload must not start again.
    bring({ fills: brought.fills });
    await gamePage.open({
      puzzle: { board, solution, starters: [], mode: "relaxed" },
      place,
      replaces: cats.length + crosses.length > 0,
      look: lookOf(board),
      resultPlace: null,
      title,
      subtitle: () => subtitle,
      afterWin,
    });
    gamePage.game?.round.play({ type: "cross", cells: crosses });
    for (const cell of new Set(cats)) gamePage.game?.round.play({ type: "cat", cell });
  },
});
