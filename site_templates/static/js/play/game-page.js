// A page has one game, and each new deal takes the place of the last.

import { readResult } from "../saves/results.js";
import { hasPlayed } from "../saves/rounds.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { storage, tabStorage } from "../saves/storage.js";
import { later } from "../support/later.js";
import { seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { find, patch } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { bindActions, setHeading, showEnding, whileLoading } from "./controls.js";
import { Round } from "./round.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */

/**
 * @template Puzzle
 * @typedef {object} Dealt what every game's deal has
 * @property {Puzzle} puzzle
 * @property {Place | null} place where the round is saved
 * @property {(puzzle: Puzzle) => [title: string, subtitle: string]} heading
 * @property {boolean} [isForThisTab] it is saved only for as long as the tab is open
 * @property {boolean} [replaces] it takes the place of a round that is saved there
 * @property {boolean} [canBeTakenBack] and that round can be brought back
 * @property {boolean} [showsOldWin] a board that was won stays won, even once its round has gone
 */

/**
 * Joins a round to the page.
 * @template Puzzle
 * @template {{status: Status}} State
 * @template Move
 * @template {Dealt<Puzzle>} Deal
 */
export class Game {
  board = find("#board");
  #isSetAside = false;

  /** @param {Rules<Puzzle, State, Move>} rules @param {Deal} deal */
  constructor(rules, deal) {
    this.deal = deal;
    this.round = this.#resume(rules);
    const followView = () => this.round.setInView(!document.hidden && !this.#isSetAside);
    document.addEventListener("visibilitychange", followView);
    addEventListener("pagehide", followView);
    const link = later(() => import("./share.js"));
    const copy = async (/** @type {HTMLElement} */ button) => (await link()).copyLink(this, button);
    bindActions({ "copy-link": (button) => whileLoading(() => copy(button)) });
    find('[data-action="copy-link"]').hidden = false;
    const keepAwake = () =>
      settings().keepAwake ? import("./wake-lock.js").catch(() => {}) : null;
    onSettingsChange(keepAwake);
    keepAwake();
  }

  /** Where a board that has no page of its own can be played, from the game's folder. */
  get routeToBoard() {
    return `custom/?board=${Reflect.get(Object(this.round.puzzle), "board")}`;
  }

  /** A new deal, in place of the last. @param {Deal} deal */
  takeUp(deal) {
    this.round.close();
    this.#isSetAside = false;
    this.deal = deal;
    this.round = this.#resume(this.round.rules);
  }

  /** Stop the clock while the page shows something else, until the next deal. */
  setAside() {
    this.#isSetAside = true;
    this.round.setInView(false);
  }

  /**
   * Starting again asks nothing first. Instead, it can be taken back until a square changes.
   * @returns {boolean} whether there was anything to offer
   */
  offerWayBack(message = t("A fresh round.")) {
    const { round } = this;
    const actions = [{ label: t("Take it back"), run: () => round.takeBackRestart() }];
    if (round.beforeRestart) say(message, { actions });
    return Boolean(round.beforeRestart);
  }

  /** @param {() => Promise<import("./ending.js").Ending>} describe @param {boolean} isNews */
  showHeadingAndEnding(describe, isNews) {
    setHeading(...this.deal.heading(this.round.puzzle));
    showEnding(this.round.state.status === "playing" ? null : describe, isNews);
  }

  /** Show a round that has just been dealt. @abstract */
  begin() {}

  /** Show a change to it. @abstract @param {Move | null} _move @param {State} _before */
  changed(_move, _before) {}

  /** @param {Rules<Puzzle, State, Move>} rules */
  #resume(rules) {
    const { puzzle, place, isForThisTab, replaces, canBeTakenBack, showsOldWin } = this.deal;
    const round = new Round(rules, puzzle, place, isForThisTab ? tabStorage : storage);
    if (document.hidden) round.setInView(false);
    if (replaces) round.replace(puzzle, canBeTakenBack);
    const isUntouched = !round.restarts && !hasPlayed(round.moves);
    const won = showsOldWin && place && isUntouched && readResult(place)?.first;
    if (won && rules.winningMoves) round.recall(won, rules.winningMoves(round.puzzle, won));
    round.onChange = (move, before) => {
      reportRound(round, move !== null);
      this.changed(move, before);
    };
    reportRound(round);
    return round;
  }
}

/**
 * @template Deal
 * @template {{takeUp(deal: Deal): void, begin(): void, round: {isUnderWay: boolean}}} Played
 * @param {new (deal: Deal) => Played} Played
 */
export function createGamePage(Played) {
  const gamePage = {
    /** @type {Played | null} */
    game: null,
    /** @returns {boolean} */
    isBusy: () => gamePage.game?.round.isUnderWay ?? false,
    /** @param {Deal} deal */
    open(deal) {
      if (gamePage.game) gamePage.game.takeUp(deal);
      else gamePage.game = new Played(deal);
      gamePage.game.begin();
    },
  };
  return gamePage;
}

/** The try that was last announced, so that looking at it again is no new start. */
let started = "";

/**
 * Sets the two attributes, and sends the two events, that an operator's own scripts can use.
 * @param {Round<any, any, any>} round @param {boolean} [hasMoved] whether a move led to this
 */
function reportRound({ place, puzzle, moves, restarts, state }, hasMoved = false) {
  patch(find("#board"), { "data-board": puzzle.board, "data-status": state.status });
  if (!place) return;
  const series = seriesAt(place);
  const isOver = state.status !== "playing";
  const attempt = JSON.stringify([place, puzzle.board, restarts]);
  if (isOver ? !hasMoved : hasMoved || hasPlayed(moves) || attempt === started) return;
  started = isOver ? "" : attempt;
  const detail = {
    game: place.game,
    series: series?.name ?? null,
    date: series ? place.id : null,
    outcome: isOver ? state.status : null,
  };
  const event = new CustomEvent(isOver ? "purrzle:end" : "purrzle:start", { detail });
  // By then the page shows what the event tells of.
  queueMicrotask(() => document.dispatchEvent(event));
}
