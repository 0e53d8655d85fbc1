// What Cat Sudoku and Sudoku share: a clock that can be paused behind a curtain, undo and redo,
// Try it out, their keys, and hints that are loaded after the board.

import { recordOutcome } from "../saves/results.js";
import { isLook, LOOK } from "../saves/rounds.js";
import { formatTime } from "../support/calendar.js";
import { later } from "../support/later.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { bindActions, enableActions, focusBoard, setStat, whileLoading } from "./controls.js";
import { Game } from "./game-page.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Ending } from "./ending.js" */
/** @import { History, TrialStep } from "./history.js" */
/**
 * @template Puzzle
 * @typedef {object} WinDeal
 * @property {(puzzle: Puzzle) => Place | null} [resultPlace] where a win is recorded, if not at `place`
 * @property {() => Action[] | Promise<Action[]>} [afterWin]
 * @property {(ending: Ending) => Promise<Ending>} [dressWin] adds what is particular to the deck
 */
/** @template Puzzle @typedef {import("./game-page.js").Dealt<Puzzle> & WinDeal<Puzzle>} LogicDeal */

const TICK_MILLISECONDS = 250;
/** What a screen reader says of the moves that both games have. @type {Record<string, string>} */
export const DONE = {
  undo: t("Undone."),
  redo: t("Redone."),
  look: "",
  try: t("Your place is marked. Play on, then keep it or go back."),
  keep: t("Kept."),
  back: t("You are back at your mark."),
};
const TRIAL_STEPS = /** @type {const} */ (["try", "keep", "back"]);

/**
 * @template Puzzle
 * @template {{status: Status, history: History<unknown>, beforeTrial?: History<unknown>}} State
 * @template Move
 * @template {LogicDeal<Puzzle>} Deal
 * @extends {Game<Puzzle, State, Move, Deal>}
 */
export class LogicGame extends Game {
  /** @param {Rules<Puzzle, State, Move>} rules @param {Deal} deal */
  constructor(rules, deal) {
    super(rules, deal);
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    const undo = () => this.play(/** @type {Move} */ ({ type: "undo" }));
    const redo = () => this.play(/** @type {Move} */ ({ type: "redo" }));
    const hint = () => this.hint();
    const [mark, keep, back] = TRIAL_STEPS.map((type) => () => this.#stepTrial(type));
    const pause = () => this.#togglePause();
    const restart = () => this.round.isPaused || this.round.restart();
    bindActions({ undo, redo, hint, pause, restart, try: mark, keep, back });
    this.shortcuts = {
      z: undo,
      y: redo,
      h: hint,
      p: pause,
      t: mark,
      k: keep,
      b: back,
      escape: () => this.closeHint(),
    };
  }

  get isPlayable() {
    return this.round.state.status === "playing" && !this.round.isPaused;
  }

  get isTrying() {
    return Boolean(this.round.state.beforeTrial);
  }

  get resultPlace() {
    const { place, resultPlace } = this.deal;
    return resultPlace ? resultPlace(this.round.puzzle) : place;
  }

  /** @param {Move} move */
  play(move) {
    if (!this.round.isPaused) this.round.play(move);
  }

  /** Count a hint that changes no square. Seeing the same one again is free. */
  look() {
    if (!isLook(this.round.moves.at(-1))) this.round.play(/** @type {Move} */ (LOOK));
  }

  /** @param {object} figures besides the time */
  recordWin(figures) {
    const [place, { seconds, restarts, satDownAt }] = [this.resultPlace, this.round];
    if (place) recordOutcome(place, { won: true, seconds, restarts, ...figures }, satDownAt);
  }

  /** Answer the Hint button. @abstract */
  hint() {}

  closeHint() {
    this.refresh();
  }

  /** Drop any hint, and show the round as it stands. @abstract */
  refresh() {}

  /** @param {TrialStep} type */
  #stepTrial(type) {
    // The button that has the focus is about to give way to others.
    if (document.activeElement?.matches(".stats .button")) focusBoard();
    this.play(/** @type {Move} */ ({ type }));
  }

  /** Going back would lose what a hint had cost, and a hint would tell if the guess was right. */
  mayHint() {
    if (this.isPlayable && this.isTrying)
      say(t("Hints come back when you keep these moves or go back."));
    return this.isPlayable && !this.isTrying;
  }

  /** @param {string} [note] @returns {boolean} whether there is a trial to tell of */
  tellOfTrial(note = t("Play on, then keep it or go back.")) {
    if (this.isTrying) say(note, { title: t("Trying it out"), quiet: true });
    return this.isTrying;
  }

  #togglePause() {
    if (this.round.state.status !== "playing") return;
    this.round.isPaused = !this.round.isPaused;
    this.refresh();
    if (this.round.isPaused) find("#paused button").focus({ preventScroll: true });
    else focusBoard();
  }

  drawControls(hasHints = true) {
    const { isPaused, state } = this.round;
    find("#paused").hidden = !isPaused;
    find("#game").classList.toggle("paused", isPaused);
    find("#game").classList.toggle("trying", this.isTrying);
    const { past, future, dropped } = state.history;
    enableActions({
      pause: state.status === "playing",
      try: this.isPlayable,
      keep: !isPaused,
      back: !isPaused,
      hint: hasHints && !this.isTrying,
      undo: past.length > 0,
      redo: Boolean(future.length || dropped),
    });
    this.#tick();
  }

  #tick() {
    setStat("seconds", this.round.seconds, formatTime(this.round.seconds));
  }
}

/** Once they are loaded, hints answer at once. @template Loaded */
export class LazyHints {
  /** @type {Loaded | null} */
  #loaded = null;
  #load;
  #retry = () => {};

  /** @param {() => Promise<Loaded>} load */
  constructor(load) {
    this.#load = later(async () => {
      this.#loaded = await load();
    });
  }

  /** Null if it is still on its way. The last `retry` runs when it has come. @param {() => void} retry */
  loadedOr(retry) {
    if (this.#loaded) return this.#loaded;
    this.#retry = retry;
    whileLoading(async () => {
      await this.#load();
      if (this.#retry === retry) retry();
    }, t("Hints could not be loaded. Check your connection."));
    return null;
  }
}
