import { runEditor } from "../editor/editor.js";
import { cellPlace, t } from "../support/words.js";
import { cellOf, digitOf } from "./board.js";
import { BLANK, startEditor } from "./editor.js";
import { gamePage } from "./game.js";
import { soundPosition } from "./hints.js";
import { tourOf } from "./tour.js";

runEditor({
  game: "sudoku",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: BLANK,
  reader: () => import("./reading.js"),
  isDraft: (text) => /^[1-9.]{81}$/.test(text),
  lacks: (draft) =>
    draft === BLANK ? t("Type the digits in reading order, with Blank for each gap.") : null,
  whereIs: (candidate) => cellPlace(cellOf(candidate), 9),
  edit: startEditor,
  tourOf,
  position: () =>
    gamePage.game?.round.isUnderWay ? soundPosition(gamePage.game.round.state) : undefined,
  play: (board, { solution, level }, { place, heading, afterWin, lesson }) =>
    gamePage.open({
      puzzle: { board, solution: solution.map(digitOf).join(""), level },
      place,
      resultPlace: () => null,
      heading: () => heading,
      afterWin,
      lesson,
    }),
});
