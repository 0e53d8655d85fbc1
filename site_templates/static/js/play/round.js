// The middle layer of every game. It applies moves through the game's rules, keeps the time, saves
// after each change, and follows the same round in other tabs.

import { keyOf } from "../saves/places.js";
import { continues, hasPlayed, readSave, replay } from "../saves/rounds.js";

/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Rules, Save, Status } from "../saves/rounds.js" */
/** @import { Store } from "../saves/storage.js" */

// A round that is left for longer than this is taken up in a new sitting.
const BREAK_MILLISECONDS = 3_600_000;

class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get milliseconds() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set milliseconds(elapsed) {
    this.#banked = elapsed;
    if (this.#since !== null) this.#since = performance.now();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.milliseconds;
    this.#since = isRunning ? performance.now() : null;
  }
}

/**
 * @template Puzzle
 * @template {{status: Status}} State
 * @template Move
 */
export class Round {
  /** @type {Move[]} */
  moves = [];
  restarts = 0;
  satDownAt = Date.now();
  /** The round that a restart cleared, until a square changes. @type {Save<Puzzle, Move> | undefined} */
  beforeRestart;
  /** What the player has paid for on this board, which a restart does not undo. @type {number[]} */
  paidFor = [];
  /** The result that this round was drawn from, if it was not played. @type {Outcome | undefined} */
  recalled;
  /**
   * `move` is null when the round was loaded, restarted or changed by another tab.
   * @type {(move: Move | null, before: State) => void}
   */
  onChange = () => {};

  #stopwatch = new Stopwatch();
  #closing = new AbortController();
  #isPaused = false;
  #isInView = true;
  #isHeld = false;
  #touchedAt = Date.now();
  #store;
  /** The entry as this tab last saw it. @type {string | null} */
  #seen = null;
  /** @type {State | null} */
  #beforeLastMove = null;

  /**
   * A round that is saved at `place` is resumed, with the puzzle that it was begun on.
   * @param {Rules<Puzzle, State, Move>} rules @param {Puzzle} puzzle
   * @param {Place | null} place null for a round that is not saved @param {Store} store
   */
  constructor(rules, puzzle, place, store) {
    this.#store = store;
    this.rules = rules;
    this.place = place;
    this.puzzle = puzzle;
    this.state = rules.start(puzzle);
    this.#catchUp();
    this.#runClock();
    store.onOutsideChange(() => this.#catchUp(), this.#closing.signal);
  }

  get seconds() {
    return Math.floor(this.#stopwatch.milliseconds / 1000);
  }

  get isUnderWay() {
    return this.state.status === "playing" && hasPlayed(this.moves);
  }

  get isPaused() {
    return this.#isPaused;
  }

  set isPaused(isPaused) {
    if (isPaused === this.#isPaused) return;
    this.#catchUp();
    this.#isPaused = isPaused;
    this.#runClock();
    this.save();
  }

  /** The clock runs only while the page can be seen. @param {boolean} isInView */
  setInView(isInView) {
    this.#isInView = isInView;
    this.#keepTime();
  }

  /** The clock waits while the player is being taught. @param {boolean} isHeld */
  holdClock(isHeld) {
    this.#isHeld = isHeld;
    this.#runClock();
  }

  /** @param {Move} move @returns {boolean} whether it changed anything */
  play(move) {
    this.#catchUp();
    const before = this.state;
    const after = this.rules.apply(before, move);
    if (after === before) return false;
    this.#beforeLastMove = before;
    if (hasPlayed([move])) this.beforeRestart = undefined;
    this.moves = [...this.moves, move];
    this.state = after;
    this.#changed(move, before);
    return true;
  }

  /**
   * Forget `move` if it was the last, as when a gesture turns out to mean something else.
   * @param {Move | null} move
   */
  retract(move) {
    this.#catchUp();
    if (!this.#beforeLastMove || move !== this.moves.at(-1)) return;
    this.#adopt({ ...this.#snapshot(), moves: this.moves.slice(0, -1) }, this.#beforeLastMove);
    this.save();
  }

  /** A round that has not been played is left as it is, with the time spent on it. */
  restart() {
    this.#catchUp();
    const [before, now] = [this.state, this.#snapshot()];
    if (hasPlayed(now.moves)) {
      const beforeRestart = now.status === "lost" || this.recalled ? undefined : now;
      this.#adopt({ ...this.#blank(), restarts: now.restarts + 1, beforeRestart });
    }
    this.#changed(null, before);
  }

  /**
   * A new game in this one's place.
   * @param {Puzzle} puzzle @param {boolean} [canBeTakenBack] to the last game that was under way
   */
  replace(puzzle, canBeTakenBack = false) {
    this.#catchUp();
    const before = this.state;
    const last = this.isUnderWay ? this.#snapshot() : this.beforeRestart;
    if (JSON.stringify(puzzle) !== JSON.stringify(this.puzzle)) this.paidFor = [];
    this.#adopt({ ...this.#blank(), puzzle, beforeRestart: canBeTakenBack ? last : undefined });
    this.#changed(null, before);
  }

  /** Show a win whose own moves have been dropped. It is not saved. @param {Outcome} won @param {Move[]} moves */
  recall(won, moves) {
    const { seconds = 0, restarts } = won;
    this.#adopt({ ...this.#blank(), moves, restarts, milliseconds: 1000 * seconds });
    this.recalled = won;
    this.#runClock();
  }

  takeBackRestart() {
    this.#catchUp();
    const before = this.state;
    if (this.beforeRestart) this.#adopt(this.beforeRestart);
    this.#changed(null, before);
  }

  save() {
    if (Date.now() - this.#touchedAt > BREAK_MILLISECONDS) this.satDownAt = Date.now();
    this.#touchedAt = Date.now();
    if (!this.place) return;
    const key = keyOf("round", this.place);
    this.#store.write(key, this.#snapshot());
    this.#seen = this.#store.readText(key);
  }

  close() {
    this.#keepTime();
    this.#closing.abort();
  }

  /** @returns {Save<Puzzle, Move>} */
  #snapshot() {
    const { puzzle, moves, restarts, beforeRestart, paidFor } = this;
    const { milliseconds } = this.#stopwatch;
    return {
      puzzle,
      moves,
      milliseconds,
      restarts,
      status: this.state.status,
      savedAt: Date.now(),
      satDownAt: this.satDownAt,
      isPaused: this.#isPaused || undefined,
      beforeRestart,
      paidFor: paidFor.length ? paidFor : undefined,
    };
  }

  /** @returns {Save<Puzzle, Move>} */
  #blank() {
    const counts = { moves: [], milliseconds: 0, restarts: 0, savedAt: Date.now() };
    return { puzzle: this.puzzle, status: "playing", ...counts };
  }

  /** @param {Save<Puzzle, Move>} save @param {State} [state] */
  #adopt(save, state = replay(this.rules, save)) {
    this.puzzle = save.puzzle;
    this.moves = save.moves;
    this.restarts = save.restarts;
    this.beforeRestart = save.beforeRestart;
    this.recalled = undefined;
    this.state = state;
    this.#isPaused = save.isPaused === true;
    this.#stopwatch.milliseconds = save.milliseconds;
    this.#beforeLastMove = null;
  }

  /** @param {Move | null} move @param {State} before */
  #changed(move, before) {
    this.#runClock();
    this.save();
    this.onChange(move, before);
  }

  /** Take up whatever another tab saved, so that this one never writes over it. */
  #catchUp() {
    if (!this.place || this.#store.readText(keyOf("round", this.place)) === this.#seen) return;
    const before = this.state;
    const own = this.#snapshot();
    const saved = readSave(this.place, this.rules, this.#store) ?? this.#blank();
    // A tab that only saved its clock must not close this one's hint.
    const isSameGame = continues(saved, own) && continues(own, saved);
    this.#adopt(saved, isSameGame ? before : undefined);
    this.paidFor = saved.paidFor ?? [];
    [this.satDownAt, this.#touchedAt] = [saved.satDownAt ?? saved.savedAt, saved.savedAt];
    this.#seen = this.#store.readText(keyOf("round", this.place));
    this.#runClock();
    if (!isSameGame || saved.isPaused !== own.isPaused) this.onChange(null, before);
  }

  #keepTime() {
    this.#catchUp();
    this.#runClock();
    // The time spent thinking counts, even before the first move.
    if (this.state.status === "playing" && this.#stopwatch.milliseconds) this.save();
  }

  #runClock() {
    const isWatched = this.#isInView && !this.#isPaused && !this.#isHeld;
    this.#stopwatch.run(this.state.status === "playing" && isWatched);
  }
}
