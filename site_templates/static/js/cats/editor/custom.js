import { runEditor } from "../../editor/editor.js";
import { tabStorage } from "../../saves/storage.js";
import { later } from "../../support/later.js";
import { queryParameter, setQuery } from "../../support/site.js";
import { cellPlace } from "../../support/words.js";
import { sizeOf } from "../board.js";
import { wishesOf } from "../colours.js";
import { gamePage } from "../game.js";
import { CHOOSE } from "../screenshot/review.js";
import { rules } from "../state.js";
import { annotate, annotationQuery, annotations } from "./annotations.js";
import { startEditor } from "./brushes.js";
import { finishingOffers } from "./finish-drawing.js";
import { otherNeed } from "./need-switch.js";
import { blankDraft, isDraft, lacks, lettersIn } from "./painting.js";

/** @import { Move, Puzzle } from "../state.js" */

const finding = later(() => import("../hints/find.js"));
const tours = later(() => import("../hints/step-by-step.js"));

// A lesson's practice board was not painted, and looks as it did in the lesson.
const isPainted = queryParameter("lesson") === null;

const look = () => ({ isPainted, wishes: wishesOf(annotations.drawn.join("")) });

/** @param {string} board @param {number[]} solution @returns {Puzzle} */
const puzzleOf = (board, solution) => ({ board, solution, starters: [], mode: "relaxed" });

/** Those that put a screenshot's marks on an empty board. @param {number} size @returns {Move[]} */
function markingMoves(size) {
  const [cats, cells] = [annotations.cats, annotations.crosses].map((squares) =>
    squares.filter((square) => square < size ** 2),
  );
  /** @type {Move[]} */
  const moves = cats.map((cell) => ({ type: "cat", cell }));
  return cells.length ? [{ type: "cross", cells }, ...moves] : moves;
}

/**
 * Marks come into a game once, so that Back and Play go on with it. Those of a later screenshot
 * come as moves, which Undo takes back.
 * @param {import("../game.js").CatsRound} round @param {Move[]} moves
 */
function playOnce(round, moves) {
  const text = JSON.stringify(moves).slice(1, -1);
  const key = round.puzzle.board + text;
  // After a restart the round no longer has the moves, but the tab remembers.
  const hasCome =
    tabStorage.readText("brought") === key || JSON.stringify(round.moves).includes(text);
  if (round.isUnderWay && hasCome) return;
  tabStorage.writeText("brought", key);
  round.play({ type: "clear", cells: [...round.state.history.present.keys()] });
  for (const move of moves) round.play(move);
}

runEditor({
  game: "cats",
  judge: new URL("./judge-worker.js", import.meta.url),
  blank: blankDraft(8),
  reader: () => import("./reading.js"),
  firstNotes: { ...annotations },
  isDraft,
  lacks,
  whereIs: (square, board) => cellPlace(square, sizeOf(board)),
  edit: startEditor,
  offers: (draft) => (lettersIn(draft.get()).length ? finishingOffers(draft) : [CHOOSE]),
  otherRules: otherNeed,
  moreQuery: annotationQuery,
  async tourOf(element, board, techniques, from) {
    const { prepare, tourOf } = await tours();
    await prepare(board);
    return tourOf(element, board, techniques, from, look());
  },
  async position(board, solution) {
    const { soundPosition } = await finding();
    const round = gamePage.game?.round;
    if (round) return round.isUnderWay ? soundPosition(round.state) : undefined;
    const moves = markingMoves(sizeOf(board));
    const start = rules.start(puzzleOf(board, solution));
    return moves.length ? soundPosition(moves.reduce(rules.apply, start)) : undefined;
  },
  play(board, { solution }, deal) {
    const moves = markingMoves(sizeOf(board));
    // From here on the marks are part of the round, and no longer of its address.
    annotate({ fills: annotations.fills, drawn: annotations.drawn });
    const query = annotationQuery();
    // The home page's way back to this round needs its colours too.
    const puzzle = { ...puzzleOf(board, solution), ...(Object.keys(query).length && { query }) };
    gamePage.open({ ...deal, puzzle, look: look() });
    if (!gamePage.game || !moves.length) return;
    playOnce(gamePage.game.round, moves);
    setQuery({ board, ...query });
  },
});
