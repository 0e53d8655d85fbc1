// One page of Cat Sudoku: joins a round to the board, the controls and the words under them.

import { bindActions } from "../play/controls.js";
import { loadWords } from "../play/decks.js";
import { createGamePage } from "../play/game-page.js";
import { LazyHints, LogicGame } from "../play/logic-game.js";
import { onSettingsChange, settings } from "../saves/settings.js";
import { storage } from "../saves/storage.js";
import { later } from "../support/later.js";
import { linkTo } from "../support/site.js";
import { plainText, sentences, t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { needOf } from "./board.js";
import { drawCounters, offerZoom, scrollToHint, showRules } from "./controls.js";
import { answerMove } from "./feedback.js";
import { listenToPlayer } from "./input.js";
import { coatsEarned } from "./journey/progress.js";
import { explainClash } from "./region-names.js";
import { helpsLeft, STARTING_HELPS, spendHelp } from "./saves.js";
import {
  catOwed,
  catsReaching,
  hasHearts,
  hintsLeft,
  moodOf,
  outcomeOf,
  rules,
  squaresOf,
} from "./state.js";
import { BoardView } from "./view.js";

/** @import { Action } from "../ui/dom.js" */
/** @import { Round } from "../play/round.js" */
/** @import { Move, Puzzle, State } from "./state.js" */
/** @import { Explanation } from "./hints/words.js" */
/** @typedef {Round<Puzzle, State, Move>} CatsRound */
/**
 * @typedef {object} CatsDeal
 * @property {() => void} [onWin]
 * @property {(isWon: boolean) => void} [keepAddress] makes a reload come back to this board
 * @property {import("./colours.js").Look} [look]
 * @property {(game: CatsGame) => boolean} [guide] speaks in place of the reminder, if it returns true
 */
/** @typedef {import("../play/logic-game.js").LogicDeal<Puzzle> & CatsDeal} Deal */
/** @typedef {Explanation & {showAgain?: () => void, isQuote?: boolean}} Shown a hint can be shown again, to outlast a change of settings */

const REMINDERS = {
  taps: t("Tap to cross a square out. Double-tap to place a cat."),
  cycle: t("Tap for a cross, again for a cat. Hold to clear."),
  tools: t("Choose a tool, then tap a square."),
};
const NO_RISK = t("A wrong cat costs a heart only if you keep it.");
// Until a player has this many results, the reminder offers the other controls.
const NEWCOMERS_RESULTS = 3;

/** @param {boolean} takesTwo */
const lazyHints = (takesTwo) =>
  new LazyHints(async () => {
    const [finding, words, techniques] = await Promise.all([
      import("./hints/find.js"),
      import("./hints/words.js"),
      loadWords(takesTwo ? "cats/techniques" : "cats/usual-techniques"),
      takesTwo && import("./hints/ladders.js").then(({ loadForTwo }) => loadForTwo()),
    ]);
    return { ...finding, ...words, techniques };
  });
/** By the cats in a unit. @type {ReturnType<typeof lazyHints>[]} */
const hintsByNeed = [];
/** Those for the board in play. */
export let hints = /** @type {ReturnType<typeof lazyHints>} */ (hintsByNeed[1]);
const endings = later(() => import("./ending.js"));
export const CHOOSE_CONTROLS = {
  label: t("Controls"),
  run: () => /** @type {HTMLDialogElement} */ (find("#schemes")).showModal(),
};

/** @extends {LogicGame<Puzzle, State, Move, Deal>} */
export class CatsGame extends LogicGame {
  /** @type {Shown | null} */
  #shown = null;
  /** Why the cat that was just tried cost a heart. @type {Explanation | null} */
  #slip = null;

  /** @param {Deal} deal */
  constructor(deal) {
    super(rules, deal);
    // This takes the focus, which lays the page out, so it goes before there are squares.
    listenToPlayer(this);
    this.view = this.#newView();
    bindActions({ help: () => this.help() });
    onSettingsChange(() => {
      this.#followHeartsSetting();
      if (this.#shown?.showAgain) this.#shown.showAgain();
      else this.refresh();
    });
    offerWalkthrough();
  }

  begin() {
    const { round, deal } = this;
    this.#slip = null;
    if (round.state.status === "won" && !deal.showsOldWin) round.replace(deal.puzzle);
    else if (!this.#followHeartsSetting()) this.refresh();
  }

  /** It is a move, so that a round under way keeps its marks. @returns {boolean} whether it changed */
  #followHeartsSetting() {
    return this.round.play({ type: "hearts", areOn: !settings().noHearts });
  }

  /** @param {Move} move */
  play(move) {
    const { state, isPaused } = this.round;
    if (isPaused) return;
    const isPlacing = move.type === "cat" && state.history.present[move.cell] !== "cat";
    const rivals = isPlacing && state.status === "playing" ? catsReaching(state, move.cell) : [];
    // A square that shows an auto-cross never costs a heart.
    const isRefused = rivals.length && settings().autoCross && hasHearts(state);
    // Even with no move, the first part of the gesture may have been retracted.
    if (isRefused || !this.round.play(move)) this.#draw();
    if (isPlacing && rivals.length && this.round.state.mistakes === state.mistakes)
      this.explain(this.#clash(rivals, move.cell));
  }

  /** @param {number[]} cats @param {number} cell @returns {Explanation} */
  #clash(cats, cell) {
    const why = explainClash(this.round.state.model, cats, cell, this.view.nameRegion);
    return { title: t("Not there"), ...why, targets: [] };
  }

  /** @param {State} before @param {number[]} slips a trial can have several @returns {Explanation} */
  #whyWrong(before, [cell, ...others]) {
    if (others.length) {
      const sentence = [t("Each red cross was a wrong cat, and cost a heart.")];
      return { title: t("Not there"), sentence, reason: [], targets: [] };
    }
    const rivals = catsReaching(before, cell);
    if (rivals.length) return this.#clash(rivals, cell);
    const { state } = this.round;
    const loaded = hints.loadedOr(() => {
      if (state !== this.round.state) return;
      this.#slip = this.#whyWrong(before, [cell]);
      this.explain(this.#slip);
    });
    if (!loaded) return { title: t("Not that square"), sentence: [], reason: [], targets: [] };
    return loaded.explainSlip(loaded.whyNot(before, cell), cell, this.view.nameRegion);
  }

  hint() {
    const { state } = this.round;
    if (!this.mayHint()) return;
    if (!hintsLeft(state)) {
      say(t("No hints are left in this round. Look for the colour with fewest open squares."));
      return;
    }
    const loaded = hints.loadedOr(() => this.hint());
    if (!loaded) return;
    const hint = loaded.findHint(state);
    const move = loaded.bulbMove(hint);
    if (move) this.round.play(move);
    else this.look();
    const reveal = () => this.round.play({ type: "help", cell: loaded.nextCat(this.round.state) });
    const actions = hint.kind === "stalled" ? [{ label: t("Reveal a cat"), run: reveal }] : [];
    const show = () => {
      const explanation = loaded.explainHint(hint, loaded.techniques, this.view.nameRegion);
      this.explain({ ...explanation, showAgain: show }, actions);
      scrollToHint();
    };
    show();
  }

  closeHint() {
    if (this.#shown) this.refresh();
  }

  help() {
    const { state } = this.round;
    if (!this.mayHint()) return;
    const loaded = hints.loadedOr(() => this.help());
    if (!loaded) return;
    const owed = catOwed(state, this.round.paidFor);
    if (owed !== undefined) {
      // After a restart it is a help again in the score, but not in the balance.
      this.round.play({ type: state.helped.includes(owed) ? "cat" : "help", cell: owed });
      if (this.round.isUnderWay)
        say(t("You have paid for this cat already, so it came back free."));
    } else if (helpsLeft() === STARTING_HELPS && !this.#shown?.isQuote) {
      this.#quoteHelp();
    } else if (helpsLeft()) {
      const cell = loaded.nextCat(state);
      if (!this.round.play({ type: "help", cell })) return;
      this.round.paidFor.push(cell);
      this.round.save();
      spendHelp();
      if (!helpsLeft()) say(t("That was your last cat help. Hints can still show you a step."));
      this.#draw();
    }
  }

  #quoteHelp() {
    const sentence = [
      sentences(
        hasHearts(this.round.state)
          ? t("It places one cat and costs 25 points.")
          : t("It places one cat."),
        t("You get {number} in all, and they never refill.", { number: STARTING_HELPS }),
      ),
    ];
    this.explain({ title: t("Cat help"), sentence, reason: [], targets: [], isQuote: true }, [
      { label: t("Use one"), run: () => this.help(), primary: true },
      { label: t("Not now"), run: () => this.refresh() },
    ]);
  }

  /** @param {Shown} explanation @param {Action[]} [actions] */
  explain(explanation, actions = []) {
    this.#shown = explanation;
    say(explanation.sentence, { ...explanation, actions });
    this.#draw();
  }

  /** Drop any hint, and show the round as it stands. @param {boolean} [hasJustEnded] */
  refresh(hasJustEnded = false) {
    const { round, deal } = this;
    const isOver = round.state.status !== "playing";
    if (this.view.board !== round.puzzle.board) this.view = this.#newView();
    this.#shown = null;
    deal.keepAddress?.(round.state.status === "won");
    const lastSlip = this.#slip ? plainText(this.#slip.sentence) : undefined;
    this.showHeadingAndEnding(async () => (await endings()).endingOf(this, lastSlip), hasJustEnded);
    round.holdClock(false);
    const risk = hasHearts(round.state) ? NO_RISK : undefined;
    const speaks = () => this.tellOfTrial(risk) || this.offerWayBack() || deal.guide?.(this);
    if (isOver || round.isPaused || !speaks()) this.#remind();
    this.#draw();
  }

  #remind() {
    const { controls, noHearts } = settings();
    const awaitsHearts = this.round.state.hasHeartsOff && !noHearts;
    const reminder = awaitsHearts
      ? t("Hearts come back when you restart, or on your next board.")
      : Reflect.get(REMINDERS, controls);
    const results = storage.keys("result:cats:");
    if (needOf(this.view.board) === 1) {
      say(reminder, {
        quiet: true,
        actions: results.length < NEWCOMERS_RESULTS ? [CHOOSE_CONTROLS] : [],
      });
      return;
    }
    const rule = t("Two cats in every row, column and colour.");
    const lesson = { label: t("Show me how"), href: linkTo("cats/two/") };
    const isNew = !results.some((key) => key.includes("two"));
    say(sentences(rule, reminder), { quiet: true, actions: isNew ? [lesson] : [] });
  }

  #newView() {
    const { board } = this.round.puzzle;
    // A round outlasts a change of its slot, as when a special is laid over its date.
    const look = board === this.deal.puzzle.board ? this.deal.look : {};
    const need = needOf(board);
    hints = hintsByNeed[need] ??= lazyHints(need === 2);
    showRules(need);
    const view = new BoardView(this.board, board, true, look);
    view.giveCoats(coatsEarned());
    offerZoom(view.size);
    return view;
  }

  /** @param {Move | null} move @param {State} before */
  changed(move, before) {
    const { state } = this.round;
    if (!move && this.#followHeartsSetting()) return;
    const slips = move ? state.mistakes.slice(before.mistakes.length) : [];
    const unslipped = { ...state, mistakes: before.mistakes };
    this.#slip = slips.length ? this.#whyWrong(unslipped, slips) : null;
    if (move && state.status === "won") {
      this.recordWin(outcomeOf(state));
      this.deal.onWin?.();
    }
    if (move?.type === "cross" && this.#isFollowingHint(move.cells)) this.#draw();
    // A bulb is about to show its own words.
    else if (move?.type !== "hint" && move?.type !== "look")
      this.refresh(move !== null && state.status !== "playing");
    if (move && move.type !== "hearts") answerMove(this.view, move, before, state);
    if (this.#slip) this.explain(this.#slip);
  }

  /** A hint stays up while the player crosses the rest of its squares. @param {number[]} crossed */
  #isFollowingHint(crossed) {
    const targets = this.#shown?.out ?? [];
    const marks = this.round.state.history.present;
    const hasMore = targets.some((cell) => marks[cell] === "empty");
    return hasMore && crossed.every((cell) => targets.includes(cell));
  }

  #draw() {
    const { state } = this.round;
    const { autoCross } = settings();
    const hasSlipped = this.#slip !== null;
    const squares = squaresOf(state, autoCross, hasSlipped || Boolean(this.#shown?.showAgain));
    this.view.draw({ squares, mood: moodOf(state, hasSlipped), spotlight: this.#shown });
    drawCounters(this.round);
    this.drawControls(hintsLeft(state) > 0);
  }
}

/** It is drawn when the rules are scrolled to. */
function offerWalkthrough() {
  const list = find("#walkthrough");
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    import("./hints/walkthrough.js").then((one) => one.drawWalkthrough(list)).catch(() => {});
  });
  watcher.observe(list);
}

export const gamePage = createGamePage(CatsGame);
