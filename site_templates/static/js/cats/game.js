// One page of Cat Sudoku: joins a round to the board, the controls and the words under them.

import { bindActions, setHeading, showClock, showEnding } from "../play/frame.js";
import { createGamePage, Game } from "../play/game-page.js";
import { offerWayBack } from "../play/restart.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { patch } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { drawCounters } from "./counters.js";
import { endingOf, recordWin } from "./ending.js";
import { answerMove } from "./feedback.js";
import { helpsLeft, spendHelp } from "./helps.js";
import { crossesFor, findHint, nextCat } from "./hints.js";
import { listenToPlayer } from "./input.js";
import { moodOf, squaresOf } from "./scene.js";
import { catsReaching, hasHearts, hintsLeft, rules } from "./state.js";
import { BoardView } from "./view.js";
import { explainClash, explainHint, regionNamer } from "./words.js";
import { offerZoom, scrollToHint } from "./zoom.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Round } from "../play/round.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Move, Puzzle, State } from "./state.js" */
/** @import { Explanation, Spotlight } from "./words.js" */
/** @typedef {Round<Puzzle, State, Move>} CatsRound */
/**
 * @typedef {object} Deal
 * @property {Puzzle} puzzle
 * @property {Place} place where the round is saved
 * @property {Place | null} resultPlace where a win is recorded
 * @property {string} title
 * @property {() => string} subtitle
 * @property {() => Action[]} afterWin
 * @property {() => void} [onWin]
 * @property {boolean} [replaces] whether it takes the place of a saved round
 * @property {boolean} [showsOldWin] a board that was won stays won, and is not dealt afresh
 * @property {(game: CatsGame) => boolean} [guide] speaks in place of the reminder, if it returns true
 */

const REMINDERS = {
  taps: "Tap to cross a square out. Double-tap to place a cat.",
  tools: "Choose a tool, then tap a square.",
};

/** @extends {Game<Puzzle, State, Move, Deal>} */
export class CatsGame extends Game {
  /** @type {Spotlight | null} */
  #spotlight = null;
  /** The hint on show, which outlasts a change of settings. @type {Hint | null} */
  #hint = null;
  #justSlipped = false;
  #drawClock = showClock(() => this.round.seconds);

  /** @param {Deal} deal @param {Techniques} techniques */
  constructor(deal, techniques) {
    super(rules, deal);
    this.techniques = techniques;
    this.view = this.#newView();
    listenToPlayer(this.board, {
      state: () => this.round.state,
      play: (move) => this.play(move),
      retract: (move) => this.round.retract(move),
      hint: () => this.hint(),
      closeHint: () => this.#hint && this.refresh(),
    });
    bindActions({
      undo: () => this.play({ type: "undo" }),
      redo: () => this.play({ type: "redo" }),
      restart: () => this.round.restart(),
      hint: () => this.hint(),
      help: () => this.help(),
    });
    onSettingsChange(() => (this.#hint ? this.#showHint(this.#hint) : this.refresh()));
    this.begin();
  }

  begin() {
    const { round, deal } = this;
    this.#justSlipped = false;
    if (round.state.status === "won" && !deal.showsOldWin) round.restart(deal.puzzle);
    else this.refresh();
  }

  get nameRegion() {
    return regionNamer(this.view.colours, settings().regionLetters);
  }

  /** @param {Move} move */
  play(move) {
    const { state } = this.round;
    const isPlacing = move.type === "cat" && state.history.present[move.cell] !== "cat";
    const [rival] = isPlacing && state.status === "playing" ? catsReaching(state, move.cell) : [];
    // A square that shows an auto-cross never costs a heart.
    const isRefused = rival !== undefined && settings().autoCross && hasHearts(state);
    // Even with no move, the first part of the gesture may have been retracted.
    if (isRefused || !this.round.play(move)) this.#draw();
    if (isPlacing && rival !== undefined) {
      const sentence = explainClash(state.model, rival, move.cell, this.nameRegion);
      this.explain({ title: "Not there", sentence, reason: [rival, move.cell], targets: [] });
    }
  }

  hint() {
    const { state } = this.round;
    if (state.status !== "playing") return;
    if (!hintsLeft(state)) {
      say("No hints are left in this round. Look for the colour with fewest open squares.");
      return;
    }
    const hint = findHint(state, settings().autoCross);
    const cells = crossesFor(hint);
    if (cells.length) this.round.play({ type: "hint", cells });
    else this.look();
    this.#showHint(hint);
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    const reveal = () => this.round.play({ type: "help", cell: nextCat(this.round.state) });
    const actions = hint.kind === "stalled" ? [{ label: "Reveal a cat", run: reveal }] : [];
    this.explain(explainHint(hint, this.techniques, this.nameRegion), actions);
    scrollToHint();
    this.#hint = hint;
  }

  help() {
    const { state } = this.round;
    if (state.status !== "playing") return;
    if (!helpsLeft()) {
      say("Your cat helps are used up. A hint can still show you a step.");
    } else if (this.round.play({ type: "help", cell: nextCat(state) })) {
      spendHelp();
      this.#draw();
    }
  }

  /** @param {Explanation} explanation @param {Action[]} [actions] */
  explain(explanation, actions = []) {
    this.#spotlight = explanation;
    this.#hint = null;
    say(explanation.sentence, { ...explanation, actions });
    this.#draw();
  }

  /** Drop any hint, and show the round as it stands. @param {boolean} [hasJustEnded] */
  refresh(hasJustEnded = false) {
    const { round, deal } = this;
    const isOver = round.state.status !== "playing";
    if (this.view.board !== round.puzzle.board) {
      this.view = this.#newView();
    }
    this.#spotlight = null;
    this.#hint = null;
    setHeading(deal.title, deal.subtitle());
    showEnding(isOver ? endingOf(deal, round, () => round.restart()) : null, hasJustEnded);
    if (isOver || !(offerWayBack(round) || deal.guide?.(this))) {
      say(settings().controls === "tools" ? REMINDERS.tools : REMINDERS.taps, { quiet: true });
    }
    this.#draw();
  }

  #newView() {
    const view = new BoardView(this.board, this.round.puzzle.board);
    offerZoom(view.size);
    return view;
  }

  /** @param {Move | null} move @param {State} before */
  changed(move, before) {
    const { state } = this.round;
    const { resultPlace } = this.deal;
    this.#justSlipped = move !== null && state.mistakes.length > before.mistakes.length;
    if (move && state.status === "won") {
      if (resultPlace) recordWin(resultPlace, this.round);
      this.deal.onWin?.();
    }
    if (move?.type === "cross" && this.#isFollowingHint(move.cells)) this.#draw();
    else this.refresh(move !== null && state.status !== "playing");
    if (move) answerMove(this.view, move, before, state);
    if (this.#justSlipped && state.status === "playing") {
      say("A cat there would leave another with no home.", { title: "Not that square" });
    }
  }

  /** A hint stays up while the player crosses the rest of its squares. @param {number[]} crossed */
  #isFollowingHint(crossed) {
    const targets = this.#spotlight?.out ?? [];
    const marks = this.round.state.history.present;
    const hasMore = targets.some((cell) => marks[cell] === "empty");
    return hasMore && crossed.every((cell) => targets.includes(cell));
  }

  #draw() {
    const { state } = this.round;
    const { autoCross, regionLetters: letters } = settings();
    const mood = moodOf(state, this.#justSlipped);
    this.view.draw({
      squares: squaresOf(state, autoCross),
      mood,
      letters,
      spotlight: this.#spotlight,
    });
    patch(this.board, { "data-status": state.status });
    drawCounters(state);
    this.#drawClock();
  }
}

export const gamePage = createGamePage(CatsGame, "cats/techniques");
