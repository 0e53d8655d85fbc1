import { runEditor } from "../editor/editor.js";
import { cellPlace } from "../support/words.js";
import { sizeOf } from "./board.js";
import { startEditor } from "./editor.js";
import { gamePage } from "./game.js";
import "./map.js";
import { queryParameter } from "../support/site.js";
import { soundPosition } from "./hints.js";
import { blankDraft, isDraft, lacks } from "./painting.js";
import { readBoard } from "./reading.js";
import { tourOf } from "./tour.js";

// A lesson's practice board was not painted, and looks as it did in the lesson.
const isPainted = queryParameter("lesson") === null;

runEditor({
  game: "cats",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: blankDraft(8),
  read: readBoard,
  isDraft,
  lacks,
  whereIs: (square, board) => cellPlace(square, sizeOf(board)),
  edit: startEditor,
  tourOf: (element, board, techniques, from) => tourOf(element, board, techniques, from, isPainted),
  position: () =>
    gamePage.game?.round.isUnderWay ? soundPosition(gamePage.game.round.state) : undefined,
  play: (board, { solution }, { place, heading: [title, subtitle], afterWin }) =>
    gamePage.open({
      puzzle: { board, solution, starters: [], mode: "relaxed" },
      place,
      isPainted,
      resultPlace: null,
      title,
      subtitle: () => subtitle,
      afterWin,
    }),
});
