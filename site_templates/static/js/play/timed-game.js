// A game with a clock, which can be paused behind a curtain.

import { find } from "../ui/dom.js";
import { bindActions, enableActions, focusBoard, setStat } from "./frame.js";
import { Game } from "./game-page.js";
import { formatTime } from "./stopwatch.js";

/** @import { Rules, Status } from "../saves/rounds.js" */

const TICK_MILLISECONDS = 250;

/**
 * @template Puzzle
 * @template {{status: Status}} State
 * @template Move
 * @template {import("./game-page.js").Dealt<Puzzle>} Deal
 * @extends {Game<Puzzle, State, Move, Deal>}
 */
export class TimedGame extends Game {
  /** @param {Rules<Puzzle, State, Move>} rules @param {Deal} deal */
  constructor(rules, deal) {
    super(rules, deal);
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    bindActions({
      pause: () => this.togglePause(),
      restart: () => this.round.isPaused || this.round.restart(),
    });
  }

  /** Drop any hint, and show the round as it stands. @abstract */
  refresh() {}

  togglePause() {
    if (this.round.state.status !== "playing") return;
    this.round.isPaused = !this.round.isPaused;
    this.refresh();
    if (this.round.isPaused) find("#paused button").focus({ preventScroll: true });
    else focusBoard();
  }

  drawClock() {
    const { isPaused, state } = this.round;
    find("#paused").hidden = !isPaused;
    find("#game").classList.toggle("paused", isPaused);
    enableActions({ pause: state.status === "playing" });
    this.#tick();
  }

  #tick() {
    setStat("seconds", this.round.seconds, formatTime(this.round.seconds));
  }
}
