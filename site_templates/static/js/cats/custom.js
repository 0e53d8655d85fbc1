import { cellPlace } from "../logic/words.js";
import { runWorkshop } from "../shell/workshop.js";
import { sizeOf } from "./board.js";
import { startEditor } from "./editor.js";
import { table } from "./game.js";
import "./map.js";
import { blankDraft, isDraft, lacks } from "./painting.js";
import { readBoard } from "./reading.js";
import { tourOf } from "./tour.js";

runWorkshop({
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
    table.open({
      puzzle: { board, solution, starters: [], mode: "relaxed" },
      place,
      resultPlace: null,
      title,
      subtitle: () => subtitle,
      afterWin,
    }),
});
