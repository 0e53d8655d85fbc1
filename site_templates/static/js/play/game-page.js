// A page has one game, and each new deal takes the place of the last.

import { readResult } from "../saves/results.js";
import { hasPlayed, isLook, LOOK } from "../saves/rounds.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { storage, tabStorage } from "../saves/storage.js";
import { later } from "../support/later.js";
import { find } from "../ui/dom.js";
import { loadWords } from "./decks.js";
import { reportRound } from "./events.js";
import { bindActions, whileLoading } from "./frame.js";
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
    const link = later(() => import("./board-link.js"));
    const copy = async (/** @type {HTMLElement} */ button) => (await link()).copyLink(this, button);
    bindActions({ "copy-link": (button) => whileLoading(() => copy(button)) });
    find('[data-action="copy-link"]').hidden = false;
    const keepAwake = () => (settings().keepAwake ? import("./awake.js").catch(() => {}) : null);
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

  /** Count a hint that changes no square. Seeing the same one again is free. */
  look() {
    if (!isLook(this.round.moves.at(-1))) this.round.play(/** @type {Move} */ (LOOK));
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
