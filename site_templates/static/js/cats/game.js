// One page of Cat Sudoku: joins a round to the board, the controls and the words under them.

import { bindActions, setHeading, showClock, showEnding } from "../play/frame.js";
import { createGamePage, Game } from "../play/game-page.js";
import { offerWayBack } from "../play/restart.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { plainText } from "../support/words.js";
import { patch } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { drawCounters } from "./counters.js";
import { endingOf, recordWin } from "./ending.js";
import { answerMove } from "./feedback.js";
import { helpsLeft, STARTING_HELPS, spendHelp } from "./helps.js";
import { bulbMove, findHint, nextCat, whyNot } from "./hints.js";
import { listenToPlayer } from "./input.js";
import { moodOf, squaresOf } from "./scene.js";
import { catOwed, catsReaching, hasHearts, hintsLeft, rules } from "./state.js";
import { BoardView } from "./view.js";
import { explainClash, explainHint, explainSlip, regionNamer } from "./words.js";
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
 * @property {(isWon: boolean) => void} [keepAddress] makes a reload come back to this board
 * @property {import("./colours.js").Look} [look]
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
  /** Why the cat that was just tried cost a heart. @type {Explanation | null} */
  #slip = null;
  #isQuotingHelp = false;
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
      closeHint: () => this.#spotlight && this.refresh(),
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
    this.#slip = null;
    if (round.state.status === "won" && !deal.showsOldWin) round.replace(deal.puzzle);
    else this.refresh();
  }

  get nameRegion() {
    return regionNamer(this.view, settings().regionLetters);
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
    if (isPlacing && rival !== undefined && this.round.state.mistakes === state.mistakes)
      this.explain(this.#clash(rival, move.cell));
  }

  /** @param {number} cat @param {number} cell @returns {Explanation} */
  #clash(cat, cell) {
    const sentence = explainClash(this.round.state.model, cat, cell, this.nameRegion);
    return { title: "Not there", sentence, reason: [cat, cell], targets: [] };
  }

  /** @param {State} before @param {number} cell */
  #whyWrong(before, cell) {
    const [rival] = catsReaching(before, cell);
    if (rival !== undefined) return this.#clash(rival, cell);
    return explainSlip(whyNot(before, cell), cell, this.nameRegion);
  }

  hint() {
    const { state } = this.round;
    if (state.status !== "playing") return;
    if (!hintsLeft(state)) {
      say("No hints are left in this round. Look for the colour with fewest open squares.");
      return;
    }
    const hint = findHint(state);
    const move = bulbMove(hint);
    if (move) this.round.play(move);
    else this.look();
    this.#showHint(hint);
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    const reveal = () => this.round.play({ type: "help", cell: nextCat(this.round.state) });
    const actions = hint.kind === "stalled" ? [{ label: "Reveal a cat", run: reveal }] : [];
    this.explain(explainHint(hint, this.techniques, this.nameRegion), actions, hint);
    scrollToHint();
  }

  help() {
    const { state } = this.round;
    if (state.status !== "playing") return;
    const owed = catOwed(state);
    if (owed !== undefined) {
      this.round.play({ type: "cat", cell: owed });
      if (this.round.isUnderWay) say("You have paid for this cat already, so it came back free.");
    } else if (!helpsLeft()) {
      say("Your cat helps are used up. A hint can still show you a step.");
    } else if (helpsLeft() === STARTING_HELPS && !this.#isQuotingHelp) {
      this.#quoteHelp();
    } else if (this.round.play({ type: "help", cell: nextCat(state) })) {
      spendHelp();
      this.#draw();
    }
  }

  #quoteHelp() {
    const sentence = [
      `It places one cat and costs 25 points. You get ${STARTING_HELPS} in all, and they never refill.`,
    ];
    this.explain({ title: "Cat help", sentence, reason: [], targets: [] }, [
      { label: "Use one", run: () => this.help(), primary: true },
      { label: "Not now", run: () => this.refresh() },
    ]);
    this.#isQuotingHelp = true;
  }

  /** @param {Explanation} explanation @param {Action[]} [actions] @param {Hint | null} [hint] the one that it explains */
  explain(explanation, actions = [], hint = null) {
    this.#spotlight = explanation;
    this.#hint = hint;
    this.#isQuotingHelp = false;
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
    this.#isQuotingHelp = false;
    deal.keepAddress?.(round.state.status === "won");
    setHeading(deal.title, deal.subtitle());
    const lastSlip = this.#slip ? plainText(this.#slip.sentence) : undefined;
    showEnding(isOver ? endingOf(deal, round, lastSlip, this.view.picture) : null, hasJustEnded);
    if (isOver || !(offerWayBack(round) || deal.guide?.(this))) {
      say(settings().controls === "tools" ? REMINDERS.tools : REMINDERS.taps, { quiet: true });
    }
    this.#draw();
  }

  #newView() {
    const { board } = this.round.puzzle;
    // A round outlasts a change of its slot, as when a special is laid over its date.
    const look = board === this.deal.puzzle.board ? this.deal.look : {};
    const view = new BoardView(this.board, board, true, look);
    offerZoom(view.size);
    return view;
  }

  /** @param {Move | null} move @param {State} before */
  changed(move, before) {
    const { state } = this.round;
    const { resultPlace } = this.deal;
    const hasSlipped = move?.type === "cat" && state.mistakes.length > before.mistakes.length;
    this.#slip = hasSlipped ? this.#whyWrong(before, move.cell) : null;
    if (move && state.status === "won") {
      if (resultPlace) recordWin(resultPlace, this.round);
      this.deal.onWin?.();
    }
    if (move?.type === "cross" && this.#isFollowingHint(move.cells)) this.#draw();
    // A bulb is about to show its own words.
    else if (move?.type !== "hint" && move?.type !== "look")
      this.refresh(move !== null && state.status !== "playing");
    if (move) answerMove(this.view, move, before, state);
    if (this.#slip) this.explain(this.#slip);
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
    const mood = moodOf(state, this.#slip !== null);
    this.view.draw({
      squares: squaresOf(state, autoCross, this.#hint !== null || this.#slip !== null),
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
