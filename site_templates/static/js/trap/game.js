// One page of Trap the Cat: joins a round to the board, the controls and the words under them.

import { bindActions, enableActions, setStat, showEnding } from "../play/controls.js";
import { createGamePage, Game } from "../play/game-page.js";
import { changeSettings, onSettingsChange, settings } from "../saves/settings.js";
import { queryText } from "../support/site.js";
import { cellPlace, t } from "../support/words.js";
import { animate, find, patch } from "../ui/dom.js";
import { announce, playSound, say } from "../ui/messages.js";
import { toast } from "../ui/notices.js";
import { routeSteps, SIZE, wallsOf } from "./board.js";
import { findHint, lastChance, searcher } from "./hints/find.js";
import { explainMissedWin, explainWin } from "./hints/words.js";
import { listenToPlayer } from "./input.js";
import { isSealed, movesOf, rules } from "./state.js";
import { BoardView } from "./view.js";

/** @import { Ending } from "../play/ending.js" */
/** @import { Round } from "../play/round.js" */
/** @import { Move, Puzzle, State } from "./state.js" */
/** @typedef {Round<Puzzle, State, Move>} TrapRound */
/** @import { Action } from "../ui/dom.js" */
/** @import { Proof } from "./hints/find.js" */
/** @import { Hint } from "./hints/pen.js" */
/**
 * A new game can be taken back, so what depends on the board is asked for each time.
 * @typedef {object} TrapDeal
 * @property {() => Proof} proof
 * @property {() => string} reminder
 * @property {Action[]} [offers] shown with the reminder until the first wall
 * @property {(round: TrapRound) => Promise<Ending>} ending as for a win
 * @property {(round: TrapRound) => Lesson | null} [guide] speaks in place of the reminder
 * @property {(round: TrapRound) => void} [onEnd]
 * @property {() => void} [onOtherPuzzle]
 * @property {number[]} [line] walls that build themselves, while the player watches
 */
/** @typedef {{title: string, sentence: string, actions: Action[]}} Lesson */
/** @typedef {import("../play/game-page.js").Dealt<Puzzle> & TrapDeal} Deal */

// Divisible by every number of options that a cat can have.
const FAIR_DIE = 60;
const LINE_STEP_MILLISECONDS = 800;
const NO_SURE_WIN = t(
  "We found no sure win from here. There may still be one, or the cat may turn your way.",
);

/** @extends {Game<Puzzle, State, Move, Deal>} */
class TrapGame extends Game {
  /** @type {Hint | null} */
  #shownHint = null;
  /** The earlier turn of a lost game that is on show. @type {number | null} */
  #reviewedTurn = null;
  #lineTimer = 0;
  /** With tap-to-aim, the circle that another tap would wall. @type {number | null} */
  #aim = null;
  #isGuided = false;
  #view = new BoardView(this.board);

  /** @param {Deal} deal */
  constructor(deal) {
    super(rules, deal);
    const undo = () => this.undo();
    const hint = () => this.#hint();
    const routes = () => changeSettings({ showRoutes: !settings().showRoutes });
    bindActions({ undo, hint, routes });
    listenToPlayer(this.board, (cell, isTap) => this.#choose(cell, isTap), {
      z: undo,
      h: hint,
      r: routes,
    });
    onSettingsChange(() => (this.#isGuided ? this.#refresh() : this.#draw()));
  }

  begin() {
    const { round, deal } = this;
    const { line } = deal;
    clearInterval(this.#lineTimer);
    if (line) {
      const next = () => round.play({ type: "wall", cell: line[movesOf(round.state)] });
      this.#lineTimer = setInterval(next, LINE_STEP_MILLISECONDS);
    } else if (!deal.puzzle.isFirstTry) {
      searcher.prepare();
    }
    this.#refresh();
  }

  undo() {
    if (!this.#isAssisted) return;
    // The offer under the board gives way to a hint, so Undo takes a new game back too.
    if (this.round.beforeRestart) this.round.takeBackRestart();
    else this.round.play({ type: "undo" });
  }

  get #isAssisted() {
    return !this.round.puzzle.isFirstTry && !this.deal.line;
  }

  get routeToBoard() {
    const { board, tieSeed } = this.round.puzzle;
    return queryText({ board, ...(tieSeed !== null && { tie: String(tieSeed) }) });
  }

  /** @param {number} cell @param {boolean} [isTap] */
  #choose(cell, isTap) {
    const { status, history } = this.round.state;
    const { walls, cat } = history.present;
    if (!isTap || !settings().aimFirst || cell === this.#aim) {
      this.#build(cell);
    } else if (status === "playing" && !this.deal.line && cell !== cat && !walls.includes(cell)) {
      this.#aim = cell;
      if (!this.#isGuided) say(t("Tap the same circle again to build there."), { quiet: true });
      announce(t("Aimed at {place}. Tap again to build.", { place: cellPlace(cell, SIZE) }));
      this.#draw();
    }
  }

  /** @param {number} cell */
  #build(cell) {
    const isRandom = this.round.puzzle.tieSeed === null;
    const chance = isRandom ? { roll: Math.floor(Math.random() * FAIR_DIE) } : {};
    if (!this.deal.line) this.round.play({ type: "wall", cell, ...chance });
  }

  async #hint() {
    const { state } = this.round;
    if (state.status !== "playing" || this.deal.line) return;
    if (!this.#isAssisted) {
      say(t("The first try is all your own. Hints and undo come with Play again."));
      return;
    }
    say(t("Thinking…"), { quiet: true });
    const hint = await findHint(this.deal.proof(), state.history.present);
    if (state !== this.round.state) return;
    if (hint) this.#showHint(hint, t("A sure win"), explainWin(state.history.present, hint));
    else say(NO_SURE_WIN);
  }

  /** @param {Hint} hint @param {string} title @param {string} sentence @param {Action[]} [actions] */
  #showHint(hint, title, sentence, actions) {
    this.#shownHint = hint;
    say(sentence, { title, actions });
    announce(t("It is at {place}.", { place: cellPlace(hint.wall, SIZE) }));
    this.#draw();
  }

  get #position() {
    const { past, present } = this.round.state.history;
    return this.#reviewedTurn === null ? present : past[this.#reviewedTurn];
  }

  /** Go back, only to look, to the last position of a lost game that was known to be won. */
  async #review() {
    const { state } = this.round;
    const chance = await lastChance(this.deal.proof(), state.history.past);
    if (state !== this.round.state) return;
    if (!chance) return toast(NO_SURE_WIN);
    const playOn = () => {
      while (movesOf(this.round.state) > chance.turn) this.undo();
    };
    const close = { label: t("Close"), run: () => this.#refresh() };
    const actions = this.#isAssisted
      ? [{ label: t("Play on"), run: playOn, primary: true }, close]
      : [close];
    this.#reviewedTurn = chance.turn;
    showEnding(null);
    const { hint } = chance;
    this.#showHint(hint, t("Your last sure win"), explainMissedWin(hint), actions);
  }

  /** @param {Move | null} move @param {State} before */
  changed(move, before) {
    const { status, history } = this.round.state;
    const hasJustEnded = move !== null && status !== "playing";
    if (hasJustEnded) {
      clearInterval(this.#lineTimer);
      this.deal.onEnd?.(this.round);
    }
    if (before.puzzle.board !== this.round.puzzle.board) this.deal.onOtherPuzzle?.();
    if (move)
      announce(t("The cat is at {place}.", { place: cellPlace(history.present.cat, SIZE) }));
    this.#refresh(hasJustEnded);
    if (move?.type === "wall") animate(this.#view.cells[move.cell], "build");
    if (move && history.present.cat !== before.history.present.cat)
      animate(this.#view.hopper, "hop");
    if (hasJustEnded && status === "won") this.#view.cheer(history.present);
    if (hasJustEnded) playSound(status === "won" ? "win" : "lose");
    else if (move) playSound(move.type === "wall" ? "tick" : "untick");
  }

  /** @param {boolean} [hasJustEnded] */
  #refresh(hasJustEnded = false) {
    const { round, deal } = this;
    const isOver = round.state.status !== "playing";
    this.#shownHint = null;
    this.#reviewedTurn = null;
    const links = [{ label: t("Where did it get away?"), run: () => this.#review() }];
    const loss = { isLost: true, title: t("It got away"), mood: "smug", note: "", links };
    const changes = round.state.status === "lost" ? loss : {};
    const describe = async () => ({ ...(await deal.ending(round)), ...changes });
    this.showHeadingAndEnding(describe, hasJustEnded && !deal.line);
    const lesson = isOver ? null : deal.guide?.(round);
    this.#aim = null;
    this.#isGuided = Boolean(lesson);
    if (!isOver && isSealed(round.state.history.present)) {
      say(t("It has no way out. Now shrink the pen until it cannot move."), {
        title: t("Sealed in"),
      });
    } else if (lesson) {
      this.#teach(lesson);
    } else if (!this.offerWayBack(t("A new game. The last one is kept until you build a wall."))) {
      const actions = movesOf(round.state) ? [] : deal.offers;
      say(deal.reminder(), { quiet: true, actions });
    }
    this.#draw();
  }

  /** A lesson comes with the wall that it is about. @param {Lesson} lesson */
  async #teach({ title, sentence, actions }) {
    const { state } = this.round;
    say(sentence, { title, actions });
    const hint = await findHint(this.deal.proof(), state.history.present);
    if (state !== this.round.state || !this.#isGuided) return;
    this.#shownHint = hint && { ...hint, fence: [], pen: [] };
    this.#draw();
  }

  #draw() {
    const { state } = this.round;
    const { walls, cat } = this.#position;
    const status = this.#reviewedTurn === null ? state.status : "playing";
    const { showRoutes } = settings();
    const playingMood = isSealed(this.#position) ? "startled" : "content";
    this.#view.draw({
      walls,
      startingWalls: wallsOf(state.puzzle.board),
      cat,
      status,
      mood: { playing: playingMood, won: "delighted", lost: "smug" }[status],
      routes: showRoutes ? routeSteps(walls, cat) : [],
      hint: this.#shownHint,
      aim: this.#aim,
    });
    patch(find('[data-action="routes"]'), { "aria-pressed": String(showRoutes) });
    setStat("moves", this.#reviewedTurn ?? movesOf(state));
    enableActions({
      undo: this.#isAssisted && (movesOf(state) > 0 || Boolean(this.round.beforeRestart)),
      hint: this.#isAssisted && state.status === "playing",
    });
  }
}

export const gamePage = createGamePage(TrapGame);
