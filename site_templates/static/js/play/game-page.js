// A page has one game, and each new deal takes the place of the last.

import { readResult } from "../saves/results.js";
import { hasPlayed } from "../saves/rounds.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { storage, tabStorage } from "../saves/storage.js";
import { later } from "../support/later.js";
import { seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { bindActions, whileLoading } from "./controls.js";
import { loadWords } from "./decks.js";
import { Round } from "./round.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */

/**
 * @template Puzzle
 * @typedef {object} Dealt what every game's deal has
 * @property {Puzzle} puzzle
 * @property {Place | null} place where the round is saved
 * @property {boolean} [isForThisTab] it is saved only for as long as the tab is open
 * @property {boolean} [replaces] it takes the place of a round that is saved there
 * @property {boolean} [canBeTakenBack] and that round can be brought back
 * @property {boolean} [showsOldWin] a board that was won stays won, even once its round has gone
 */

/**
 * Joins a round to the page. A game's own constructor ends by calling `begin`.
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

  /** @param {Deal} deal */
  open(deal) {
    this.round.close();
    this.#isSetAside = false;
    this.deal = deal;
    this.round = this.#resume(this.round.rules);
    this.begin();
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
    if (won && rules.winningMoves) round.recall(won, rules.winningMoves(round.puzzle));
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
 * @template {{open(deal: Deal): void, round: {isUnderWay: boolean}}} Played
 * @param {new (deal: Deal, data: any) => Played} Played
 * @param {string} [wordsPath] what the game needs besides its boards
 */
export function createGamePage(Played, wordsPath) {
  const load = async () => wordsPath && loadWords(wordsPath);
  // Asked for now, so that it loads beside the board and not after it.
  load().catch(() => {});
  const gamePage = {
    /** @type {Played | null} */
    game: null,
    /** @returns {boolean} */
    isBusy: () => gamePage.game?.round.isUnderWay ?? false,
    /** @param {Deal} deal */
    async open(deal) {
      const data = await load();
      if (gamePage.game) gamePage.game.open(deal);
      else gamePage.game = new Played(deal, data);
    },
  };
  return gamePage;
}

/** The try that was last announced, so that looking at it again is no new start. */
let started = "";

/**
 * Sends the two events that an operator's own scripts can listen for.
 * @param {Round<any, any, any>} round @param {boolean} [hasMoved] whether a move led to this
 */
function reportRound({ place, puzzle, moves, restarts, state }, hasMoved = false) {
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
