import { runEditor } from "../editor/editor.js";
import { cellPlace } from "../support/words.js";
import { sizeOf } from "./board.js";
import { startEditor } from "./editor.js";
import { gamePage } from "./game.js";
import "./map.js";
import { blankDraft, isDraft, lacks } from "./painting.js";
import { readBoard } from "./reading.js";
import { tourOf } from "./tour.js";

runEditor({
  game: "cats",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: blankDraft(8),
  read: readBoard,
  isDraft,
  lacks,
  whereIs: (square, board) => cellPlace(square, sizeOf(board)),
  edit: startEditor,
  tourOf,
  play: (board, { solution }, { place, heading: [title, subtitle], afterWin }) =>
    gamePage.open({
      puzzle: { board, solution, starters: [], mode: "relaxed" },
      place,
      resultPlace: null,
      title,
      subtitle: () => subtitle,
      afterWin,
    }),
});
