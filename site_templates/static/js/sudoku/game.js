// One page of Sudoku: joins a round to the board, the keypad and the words under them.

import {
  bindActions,
  enableActions,
  focusBoard,
  setHeading,
  showClock,
  showEnding,
} from "../play/frame.js";
import { createGamePage, Game } from "../play/game-page.js";
import { offerWayBack } from "../play/restart.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { counted } from "../support/words.js";
import { find, findAll, patch } from "../ui/dom.js";
import { setCurrentCell } from "../ui/grid.js";
import { announce, say } from "../ui/messages.js";
import { endingOf, recordWin } from "./ending.js";
import { answerMove } from "./feedback.js";
import { pagesOf } from "./hint-pages.js";
import { findHint } from "./hints.js";
import { listenToPlayer } from "./input.js";
import { digitsNow, notesNow, remaining, rules, wrongCells } from "./state.js";
import { BoardView } from "./view.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Round } from "../play/round.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Move, Puzzle, State } from "./state.js" */
/** @import { Explanation } from "./words.js" */
/** @typedef {Round<Puzzle, State, Move>} SudokuRound */
/**
 * @typedef {object} Deal
 * @property {Puzzle} puzzle
 * @property {Place} place where the round is saved
 * @property {(puzzle: Puzzle) => Place | null} resultPlace where a win is recorded
 * @property {(puzzle: Puzzle) => [title: string, subtitle: string]} heading
 * @property {() => Action[]} afterWin
 * @property {string} [lesson] the technique that is being practised
 * @property {boolean} [replaces] whether it takes the place of a saved round
 */

const LAST_PRESS = { wrong: "Remove it", stalled: "Reveal", steps: "Fill it in" };

/** @extends {Game<Puzzle, State, Move, Deal>} */
export class SudokuGame extends Game {
  /** @type {number | null} */
  #selected = null;
  #takesNotes = false;
  /** @type {{hint: Hint, pages: Explanation[], page: number} | null} */
  #open = null;
  #view = new BoardView(this.board);
  #drawClock = showClock(() => this.round.seconds);

  /** @param {Deal} deal @param {Techniques} techniques */
  constructor(deal, techniques) {
    super(rules, deal);
    this.techniques = techniques;
    const actions = {
      undo: () => this.#play({ type: "undo" }),
      redo: () => this.#play({ type: "redo" }),
      erase: () => this.#onSelected((cell) => ({ type: "erase", cell })),
      notes: () => this.#toggleNotes(),
      "auto-notes": () => this.#play({ type: "auto-notes", givesBack: true }),
      hint: () => this.#hint(),
      pause: () => this.setPaused(!this.round.isPaused),
      restart: () => this.round.isPaused || this.round.restart(),
    };
    bindActions(actions);
    listenToPlayer(this.board, {
      actions: { ...actions, blank: actions.erase, close: () => this.refresh() },
      select: (cell) => this.#select(cell),
      enter: (digit, isShifted) => {
        const type = this.#takesNotes === isShifted ? "digit" : "note";
        this.#onSelected((cell) => ({ type, cell, digit }));
      },
    });
    onSettingsChange(() => this.#draw());
    this.begin();
  }

  begin() {
    this.#selected = null;
    this.refresh();
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (this.round.state.status !== "playing") return;
    this.round.isPaused = isPaused;
    this.refresh();
    if (isPaused) find("#paused button").focus({ preventScroll: true });
    else focusBoard();
  }

  /** Drop any hint, and show the round as it stands. @param {boolean} [hasJustEnded] */
  refresh(hasJustEnded = false) {
    const { round, deal } = this;
    const isWon = round.state.status === "won";
    this.#open = null;
    setHeading(...deal.heading(round.puzzle));
    showEnding(
      isWon ? endingOf(round, deal.resultPlace(round.puzzle), deal.afterWin()) : null,
      hasJustEnded,
    );
    if (!isWon && !digitsNow(round.state).includes(0)) {
      const wrong = counted(wrongCells(round.state).length, "digit");
      say(`The grid is full, with ${wrong} wrong. A hint will show you where.`, {
        title: "Not quite",
      });
    } else if (!offerWayBack(round)) {
      const reminder = this.#takesNotes
        ? "Digits now go in as notes."
        : "Pick a cell, then a digit.";
      say(reminder, { quiet: true });
    }
    this.#draw();
  }

  /** @param {Move | null} move */
  changed(move) {
    const { state, puzzle } = this.round;
    const hasJustWon = move !== null && state.status === "won";
    const resultPlace = hasJustWon && this.deal.resultPlace(puzzle);
    if (resultPlace) recordWin(resultPlace, this.round);
    this.refresh(hasJustWon);
    if (move) answerMove(this.#view.cells, move, state, this.#shownMistakes());
  }

  /** @param {Move} move */
  #play(move) {
    return !this.round.isPaused && this.round.play(move);
  }

  /** @param {(cell: number) => Move} moveFor */
  #onSelected(moveFor) {
    if (this.#selected === null) say("Pick a cell first.");
    else this.#play(moveFor(this.#selected));
  }

  /** @param {number} cell */
  #select(cell) {
    const isFirst = this.#selected === null;
    this.#selected = cell;
    // This answers "Pick a cell first", so that can go.
    if (isFirst && !this.#open) this.refresh();
    else this.#draw();
  }

  #toggleNotes() {
    this.#takesNotes = !this.#takesNotes;
    announce(this.#takesNotes ? "Notes on." : "Notes off.");
    if (this.#open) this.#draw();
    else this.refresh();
  }

  #hint() {
    const { state, isPaused } = this.round;
    if (isPaused || state.status !== "playing") return;
    if (!this.#open) {
      this.look();
      const hint = findHint(state, this.deal.lesson);
      this.#showHint(hint, pagesOf(hint, this.techniques, notesNow(state)), 0);
      return;
    }
    const { hint, pages, page } = this.#open;
    if (page < pages.length - 1) {
      this.#showHint(hint, pages, page + 1);
    } else {
      this.#moveSelection(hint.cell);
      this.#play(hint.move);
    }
  }

  /** @param {number} cell */
  #moveSelection(cell) {
    const hadFocus = this.board.contains(document.activeElement);
    const element = setCurrentCell(this.board, cell);
    this.#selected = cell;
    if (hadFocus) element.focus({ preventScroll: true });
  }

  /** @param {Hint} hint @param {Explanation[]} pages @param {number} page */
  #showHint(hint, pages, page) {
    const explanation = pages[page];
    const hasMore = page < pages.length - 1;
    const label = hasMore ? (page ? "Next" : "Show steps") : LAST_PRESS[hint.kind];
    const onward = { label, run: () => this.#hint(), isQuick: label === "Next" };
    const back = page
      ? { label: "Back", run: () => this.#showHint(hint, pages, page - 1), isQuick: true }
      : { label: "Close", run: () => this.refresh() };
    this.#open = { hint, pages, page };
    // A player who sees the ring and taps a digit means it for that cell.
    if (!hasMore && explanation.targets.length) this.#moveSelection(hint.cell);
    say(explanation.sentence, { ...explanation, actions: [{ ...onward, primary: true }, back] });
    this.#draw();
  }

  #shownMistakes() {
    return settings().markMistakes ? wrongCells(this.round.state) : [];
  }

  #draw() {
    const { state, isPaused } = this.round;
    const { past, present: cells, future } = state.history;
    const selected = state.status === "playing" ? this.#selected : null;
    const { board } = state.puzzle;
    const spotlight = this.#open?.pages[this.#open.page] ?? null;
    this.#view.draw({ board, cells, wrong: this.#shownMistakes(), selected, spotlight });
    patch(this.board, { "data-board": board, "data-status": state.status });
    find("#paused").hidden = !isPaused;
    find("#game").classList.toggle("paused", isPaused);
    find("#game").classList.toggle("noting", this.#takesNotes);
    patch(find('[data-action="notes"]'), { "aria-pressed": String(this.#takesNotes) });
    for (const key of findAll("[data-digit]")) {
      const left = remaining(state, Number(key.dataset.digit));
      patch(key, { "data-left": left });
      find(".figure", key).textContent = String(left);
    }
    enableActions({
      undo: past.length > 0,
      redo: future.length > 0,
      pause: state.status === "playing",
    });
    this.#drawClock();
  }
}

export const gamePage = createGamePage(SudokuGame, "sudoku/techniques");
