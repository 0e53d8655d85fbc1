// One page of Sudoku: joins a round to the board, the keypad and the words under them.

import { bindActions, whileLoading } from "../play/controls.js";
import { loadWords } from "../play/decks.js";
import { createGamePage } from "../play/game-page.js";
import { LazyHints, LogicGame } from "../play/logic-game.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { later, loaded } from "../support/later.js";
import { sentences, t } from "../support/words.js";
import { findAll } from "../ui/dom.js";
import { moveCursor } from "../ui/grid.js";
import { announce, say } from "../ui/messages.js";
import { clashingCells } from "./board.js";
import { answerMove } from "./feedback.js";
import { listenToPlayer } from "./input.js";
import { drawKeypad, ERASER, LAYERS, Pen } from "./keypad.js";
import { CLASSIC, kindOf } from "./kinds.js";
import { changedOnTrial, digitsNow, rules, triedCells, wrongCells } from "./state.js";
import { BoardView } from "./view.js";

/** @import { Hint } from "./hints/find.js" */
/** @import { Layer, Move, Puzzle, State } from "./state.js" */
/** @import { Explanation } from "./hints/words.js" */
/** @typedef {{hint: Hint, pages: Explanation[], page: number}} OpenHint */
/** @typedef {import("../play/logic-game.js").LogicDeal<Puzzle> & {lesson?: string}} Deal `lesson` is the technique that is being practised */

const LAST_PRESS = { wrong: t("Remove it"), stalled: t("Reveal"), steps: t("Fill it in") };

const REMINDERS = {
  notes: t("Digits now go in as notes."),
  corners: t("Digits now go in the corners."),
  colours: t("The keys now colour cells."),
};

const endings = later(() => import("./ending.js"));
/** @param {boolean} isKiller */
const lazyHints = (isKiller) =>
  new LazyHints(() =>
    Promise.all([
      import("./hints/pages.js"),
      loadWords(isKiller ? "sudoku/techniques" : "sudoku/usual-techniques"),
      import("./hints/lines.js"),
      isKiller && import("./hints/ladder.js").then(({ loadKiller }) => loadKiller()),
    ]),
  );
/** Without cages, and with them. @type {ReturnType<typeof lazyHints>[]} */
const allHints = [lazyHints(false)];
/** Those for the board in play. */
export let [hints] = allHints;

/** The page's words that are for some kinds of board only. @param {string} kind */
export function showRules(kind) {
  for (const words of findAll("[data-rules]")) words.hidden = !words.dataset.rules?.includes(kind);
}

/** @extends {LogicGame<Puzzle, State, Move, Deal>} */
export class SudokuGame extends LogicGame {
  #pen = new Pen();
  /** @type {OpenHint | null} */
  #open = null;
  #view = new BoardView(this.board);
  /** @type {typeof import("./killer/selection.js") | null} */
  #sums = null;
  /** @type {import("./view.js").Scene["linesOf"]} */
  #linesOf;

  /** @param {Deal} deal */
  constructor(deal) {
    super(rules, deal);
    const erase = () => this.#write(ERASER);
    const [notes, corners, colours] = LAYERS.map((layer) => () => this.#toggle(layer));
    const noteAll = () => this.play({ type: "auto-notes", givesBack: true });
    bindActions({
      notes,
      corners,
      colours,
      "auto-notes": noteAll,
      erase: () => this.#press(ERASER),
    });
    listenToPlayer(this.board, {
      erase,
      blank: erase,
      shortcuts: { ...this.shortcuts, n: notes, c: corners, v: colours, a: noteAll },
      select: (cells, adds) => this.#reselect(() => this.#pen.select(cells, adds)),
      toggle: (cell) => this.#reselect(() => this.#pen.toggleCell(cell)),
      enter: (digit, how) => this.#press(digit, how),
      tap: (cell) => this.#useHeldKey(cell),
    });
    onSettingsChange(() => {
      if (!settings().digitFirst) this.#pen.held = null;
      if (!settings().moreMarks && this.#pen.layer !== "notes") this.#pen.layer = null;
      this.#redraw();
    });
  }

  begin() {
    const { layout, puzzle } = this.round.state;
    this.#pen.select([]);
    if (Number(this.#pen.held) > layout.size) this.#pen.held = null;
    const isKiller = layout.cages.length > 0;
    hints = allHints[Number(isKiller)] ??= lazyHints(isKiller);
    showRules(kindOf(puzzle.board));
    this.refresh();
    if (isKiller) whileLoading(() => this.#view.ready);
  }

  async #loadSums() {
    this.#sums = await loaded(import("./killer/selection.js"));
    this.#redraw();
    const about = this.#aboutSelection();
    if (about) announce(about.text);
  }

  /** On a Killer, the arithmetic of the selected cells. */
  #aboutSelection() {
    const [{ state }, { cells }] = [this.round, this.#pen];
    if (!state.layout.cages.length || !cells.length || !this.isPlayable) return undefined;
    return this.#sums?.describeSelection(state.layout, cells, digitsNow(state));
  }

  /** Drop any hint, and show the round as it stands. @param {boolean} [hasJustEnded] */
  refresh(hasJustEnded = false) {
    const { round } = this;
    const { digitFirst, clashesOnly } = settings();
    const about = this.#aboutSelection();
    this.#open = null;
    this.showHeadingAndEnding(async () => (await endings()).endingOf(this), hasJustEnded);
    if (round.state.status === "playing" && !digitsNow(round.state).includes(0)) {
      const fault =
        clashesOnly || this.isTrying
          ? t("The grid is full, but some digits clash.")
          : t(
              {
                one: "The grid is full, with {count} digit wrong. A hint will show you where.",
                other: "The grid is full, with {count} digits wrong. A hint will show you where.",
              },
              { count: wrongCells(round.state).length },
            );
      say(fault, { title: t("Not quite") });
    } else if (this.isTrying && !about && !this.#pen.layer) {
      this.tellOfTrial();
    } else if (!this.offerWayBack(about && `${about.title}: ${about.text}`)) {
      // A newcomer has the rules in pictures already.
      const rule =
        round.state.layout.cages.length > 0 &&
        !this.board.closest(".newcomer") &&
        t("Each cage adds up to its sum, with no digit twice.");
      const order = digitFirst
        ? t("Pick a digit, then tap cells.")
        : t("Pick a cell, then a digit.");
      const reminder = this.#pen.layer ? REMINDERS[this.#pen.layer] : sentences(rule, order);
      say(about?.text ?? reminder, { title: about?.title, quiet: true });
    }
    this.#draw();
  }

  /** The same, but a hint stays open. */
  #redraw() {
    if (this.#open) this.#draw();
    else this.refresh();
  }

  /** @param {Move | null} move */
  changed(move) {
    const { state, puzzle } = this.round;
    const hasJustWon = move !== null && state.status === "won";
    const figures = { hints: state.hintsUsed, mistakes: state.mistakes, level: puzzle.level };
    const kind = kindOf(puzzle.board);
    if (hasJustWon) this.recordWin(kind === CLASSIC ? figures : { ...figures, kind });
    this.refresh(hasJustWon);
    if (move) answerMove(this.#view.cells, move, state, this.#shownMistakes());
  }

  /** With digit first, a key is taken up or put down. @param {number} digit @param {"shift" | "long"} [how] */
  #press(digit, how) {
    if (digit > this.round.state.layout.size) return;
    if (!settings().digitFirst) {
      this.#write(digit, how);
      return;
    }
    this.#pen.takeUp(digit, Boolean(how));
    this.#redraw();
    if (this.#pen.cells.length) this.#write(digit);
  }

  /** @param {number} cell where the focus is, which taking up a key has left unselected */
  #useHeldKey(cell) {
    const pen = this.#pen;
    if (!pen.cells.length) this.#reselect(() => pen.select([cell]));
    if (pen.held !== null) this.#write(pen.held);
  }

  /** @param {number} digit @param {"shift" | "long"} [how] */
  #write(digit, how) {
    const move = this.#pen.moveFor(digit, how);
    if (!this.#pen.cells.length) say(t("Pick a cell first."));
    else if (move) this.play(move);
  }

  /** @param {() => void} change */
  #reselect(change) {
    const isFirst = !this.#pen.cells.length;
    const before = this.#aboutSelection();
    change();
    if (this.round.state.layout.cages.length && !this.#sums) whileLoading(() => this.#loadSums());
    const about = this.#aboutSelection();
    // The first answers "Pick a cell first", so that can go.
    if (isFirst || before || about) this.#redraw();
    else this.#draw();
    if (about && about.text !== before?.text && !this.round.beforeRestart) announce(about.text);
  }

  /** @param {Layer} layer */
  #toggle(layer) {
    if (layer !== "notes" && !settings().moreMarks) return;
    this.#pen.toggle(layer);
    announce(this.#pen.layer ? REMINDERS[layer] : t("Digits now go in as answers."));
    this.#redraw();
  }

  hint() {
    if (!this.mayHint()) return;
    const parts = hints.loadedOr(() => this.hint());
    if (!parts) return;
    const open = this.#open;
    if (!open) {
      const [{ hintWithPages }, techniques, { linesOf }] = parts;
      this.#linesOf = linesOf;
      this.look();
      this.#showHint({ ...hintWithPages(this.round.state, techniques, this.deal.lesson), page: 0 });
    } else if (open.page < open.pages.length - 1) {
      this.#showHint({ ...open, page: open.page + 1 });
    } else {
      this.#moveSelection(open.hint.cell);
      this.play(open.hint.move);
    }
  }

  /** @param {number} cell */
  #moveSelection(cell) {
    this.#pen.select([cell]);
    moveCursor(this.board, cell);
  }

  /** @param {OpenHint} open */
  #showHint({ hint, pages, page }) {
    const explanation = pages[page];
    const hasMore = page < pages.length - 1;
    const label = hasMore ? (page ? t("Next") : t("Show steps")) : LAST_PRESS[hint.kind];
    const onward = { label, run: () => this.hint(), isQuick: hasMore && page > 0 };
    const back = page
      ? {
          label: t("Back"),
          run: () => this.#showHint({ hint, pages, page: page - 1 }),
          isQuick: true,
        }
      : { label: t("Close"), run: () => this.refresh() };
    this.#open = { hint, pages, page };
    // A player who sees the ring and taps a digit means it for that cell.
    if (!hasMore && explanation.targets.length) this.#moveSelection(hint.cell);
    say(explanation.sentence, { ...explanation, actions: [{ ...onward, primary: true }, back] });
    this.#draw();
  }

  /** A digit on trial is flagged only once it clashes, or there would be nothing to try. */
  #shownMistakes() {
    const { state } = this.round;
    const clashes = () => clashingCells(state.layout, digitsNow(state));
    if (settings().clashesOnly) return clashes();
    if (!settings().markMistakes) return [];
    const tried = triedCells(state);
    const settled = wrongCells(state).filter((cell) => !tried.includes(cell));
    return tried.length
      ? [...settled, ...clashes().filter((cell) => tried.includes(cell))]
      : settled;
  }

  #draw() {
    const { state } = this.round;
    const cells = state.history.present;
    const isPlaying = state.status === "playing";
    const selected = isPlaying ? this.#pen.cells : [];
    const { board } = state.puzzle;
    const spotlight = this.#open?.pages[this.#open.page] ?? null;
    const held = isPlaying && this.#pen.layer !== "colours" ? this.#pen.held : null;
    this.#view.draw({
      board,
      cells,
      wrong: this.#shownMistakes(),
      tried: changedOnTrial(state),
      selected,
      held,
      spotlight,
      linesOf: this.#linesOf,
    });
    drawKeypad(state, this.#pen);
    this.drawControls();
  }
}

export const gamePage = createGamePage(SudokuGame);
