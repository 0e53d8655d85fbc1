// One page of Trap the Cat: joins a round to the board, the controls and the words under them.

import { bindActions, enableActions, setHeading, setStat, showEnding } from "../play/frame.js";
import { createGamePage, Game } from "../play/game-page.js";
import { changeSettings, onSettingsChange, settings } from "../saves/settings.js";
import { cellPlace } from "../support/words.js";
import { animate, find, patch } from "../ui/dom.js";
import { announce, say } from "../ui/messages.js";
import { playSound } from "../ui/sound.js";
import { routeSteps, SIZE, wallsOf } from "./board.js";
import { findHint, searcher } from "./hints.js";
import { listenToPlayer } from "./input.js";
import { isSealed, movesOf, rules } from "./state.js";
import { BoardView } from "./view.js";
import { explainWin } from "./words.js";

/** @import { Ending } from "../play/frame.js" */
/** @import { Round } from "../play/round.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Move, Puzzle, State } from "./state.js" */
/** @typedef {Round<Puzzle, State, Move>} TrapRound */
/**
 * @typedef {object} Deal
 * @property {{board: string, strategy: number[]}} row
 * @property {Puzzle} puzzle
 * @property {Place | null} place where the round is saved
 * @property {[title: string, subtitle: string]} heading
 * @property {string} reminder
 * @property {(round: TrapRound) => Ending} ending
 * @property {(round: TrapRound) => void} [onEnd]
 * @property {number[]} [line] walls that build themselves, while the player watches
 */

// Divisible by every number of options that a cat can have.
const FAIR_DIE = 60;
const LINE_STEP_MILLISECONDS = 800;
const NO_SURE_WIN =
  "We found no sure win from here. There may still be one, or the cat may turn your way.";

/** @extends {Game<Puzzle, State, Move, Deal>} */
export class TrapGame extends Game {
  /** @type {number | null} */
  #hinted = null;
  #lineTimer = 0;
  #view = new BoardView(this.board);

  /** @param {Deal} deal */
  constructor(deal) {
    super(rules, deal);
    const undo = () => this.undo();
    const hint = () => this.#hint();
    const routes = () => changeSettings({ showRoutes: !settings().showRoutes });
    bindActions({ undo, hint, routes });
    listenToPlayer(this.board, (cell) => this.#build(cell), { z: undo, h: hint, r: routes });
    onSettingsChange(() => this.#draw());
    this.begin();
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
    if (this.#isAssisted) this.round.play({ type: "undo" });
  }

  get #isAssisted() {
    return !this.round.puzzle.isFirstTry && !this.deal.line;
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
      say("The first try is all your own. Hints and undo come with Play again.");
      return;
    }
    say("Thinking…", { quiet: true });
    const win = await findHint(this.deal.row, state.history.present);
    if (state !== this.round.state) return;
    this.#hinted = win?.wall ?? null;
    if (win) {
      say(explainWin(state.history.present, win), { title: "A sure win" });
      announce(`It is at ${cellPlace(win.wall, SIZE)}.`);
    } else {
      say(NO_SURE_WIN);
    }
    this.#draw();
  }

  /** @param {Move | null} move @param {State} before */
  changed(move, before) {
    const { status, history } = this.round.state;
    const hasJustEnded = move !== null && status !== "playing";
    if (hasJustEnded) {
      clearInterval(this.#lineTimer);
      this.deal.onEnd?.(this.round);
    }
    if (move) announce(`The cat is at ${cellPlace(history.present.cat, SIZE)}.`);
    this.#refresh(hasJustEnded);
    if (move?.type === "wall") animate(this.#view.cells[move.cell], "build");
    if (move && history.present.cat !== before.history.present.cat)
      animate(this.#view.hopper, "hop");
    if (hasJustEnded) playSound(status === "won" ? "win" : "lose");
    else if (move) playSound(move.type === "wall" ? "tick" : "untick");
  }

  /** @param {boolean} [hasJustEnded] */
  #refresh(hasJustEnded = false) {
    const { round, deal } = this;
    const isOver = round.state.status !== "playing";
    this.#hinted = null;
    setHeading(...deal.heading);
    showEnding(isOver ? deal.ending(round) : null, hasJustEnded);
    if (!isOver && isSealed(round.state.history.present)) {
      say("It has no way out. Now shrink the pen until it cannot move.", { title: "Sealed in" });
    } else {
      say(deal.reminder, { quiet: true });
    }
    this.#draw();
  }

  #draw() {
    const { state } = this.round;
    const { status, puzzle } = state;
    const { walls, cat } = state.history.present;
    const { showRoutes } = settings();
    const playingMood = isSealed(state.history.present) ? "startled" : "content";
    this.#view.draw({
      walls,
      startingWalls: wallsOf(puzzle.board),
      cat,
      status,
      mood: { playing: playingMood, won: "sulking", lost: "smug" }[status],
      routes: showRoutes ? routeSteps(walls, cat) : [],
      hinted: this.#hinted,
    });
    patch(this.board, { "data-board": puzzle.board, "data-status": status });
    patch(find('[data-action="routes"]'), { "aria-pressed": String(showRoutes) });
    setStat("moves", movesOf(state));
    enableActions({ undo: this.#isAssisted && movesOf(state) > 0, hint: this.#isAssisted });
  }
}

export const gamePage = createGamePage(TrapGame);
