// A player's own board. With ?board= the page checks it and plays it; otherwise it is an editor,
// whose draft is kept in the address.

import { ReadingError } from "../logic/reading.js";
import { capitalised } from "../logic/words.js";
import { Background } from "./background.js";
import { say } from "./coach.js";
import { loadData } from "./decks.js";
import { find, findAll, patch } from "./dom.js";
import { bindActions, enableActions, setHeading, whileLoading } from "./frame.js";
import { beginHistory, record, travel } from "./history.js";
import { shortId } from "./places.js";
import { copy } from "./share.js";
import { linkTo, queryParameter, setQuery } from "./site.js";
import { runStepper } from "./stepper.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Verdict } from "../logic/judge.js" */
/** @import { Action } from "./dom.js" */
/** @import { Place } from "./places.js" */
/** @import { Tour } from "./stepper.js" */
/**
 * @typedef {object} Draft
 * @property {() => string} get the board so far, with "." for what is still blank
 * @property {(board: string, amends?: boolean) => void} set `amends` joins it to the last change
 * @property {() => void} undo
 */
/**
 * @typedef {object} Bench what each game brings
 * @property {string} game
 * @property {URL} judge the worker's script
 * @property {string} blank
 * @property {(text: string) => string} read throws a ReadingError
 * @property {(text: string) => boolean} isDraft
 * @property {(draft: string) => string | null} lacks why a draft cannot be judged yet
 * @property {(draft: Draft) => () => void} edit starts the editor, and returns how to redraw it
 * @property {(element: HTMLElement, board: string, techniques: Techniques) => Tour} tourOf
 * @property {(board: string, verdict: Verdict, table: Setting) => Promise<void>} play
 */
/** @typedef {{place: Place, heading: [string, string], afterWin: () => Action[]}} Setting */

const JUDGE_MILLISECONDS = 8000;

/** @param {Verdict | null} verdict @returns {[title: string, sentence: string]} */
function inWords(verdict) {
  switch (verdict?.solutions) {
    case 0:
      return ["No solution", "Nothing fits this board. Check it for a slip."];
    case 2:
      return ["Several solutions", "A puzzle needs exactly one, so it cannot be played yet."];
    case 1:
      return verdict.level === "beyond"
        ? ["One solution", "Our techniques stall on it, so a hint may offer to reveal a square."]
        : [
            `One solution · ${capitalised(verdict.level)}`,
            "It needs no guess. Play it, or see the steps.",
          ];
    default:
      return ["Not checked", "We could not finish checking this board here."];
  }
}

class Workshop {
  /** The board that has one solution, while there is one. @type {string | null} */
  #sound = null;
  #isChecking = false;
  #redraw = () => {};

  /** @param {Bench} bench @param {Techniques} techniques */
  constructor(bench, techniques) {
    this.bench = bench;
    this.techniques = techniques;
    this.judge = new Background(bench.judge);
    this.history = beginHistory(bench.blank);
    bindActions({
      play: () => this.#sound && location.assign(this.#link("board")),
      edit: () => location.assign(this.#link("edit")),
      steps: () => this.#showSteps(),
      share: (button) => this.#sound && copy(this.#link("board"), button),
    });
  }

  async open() {
    const [linked, draft] = ["board", "edit"].map(queryParameter);
    setHeading("Your own board", "");
    if (linked === null)
      return this.#edit(draft && this.bench.isDraft(draft) ? draft : this.bench.blank);
    const board = this.#read(linked);
    if (board instanceof ReadingError) {
      this.#edit(this.bench.blank);
      return say(board.message, { title: "That link does not hold a board" });
    }
    say("Checking the board…", { quiet: true });
    const verdict = await this.#judge(board);
    if (verdict?.solutions !== 1) return this.#edit(board, inWords(verdict));
    this.#sound = board;
    return this.bench.play(board, verdict, {
      place: { game: this.bench.game, deck: "custom", id: shortId(board) },
      heading: [
        "Your own board",
        `One solution · ${verdict.level === "beyond" ? "Beyond Expert" : capitalised(verdict.level)}`,
      ],
      afterWin: () => [{ label: "Another board", href: "./", primary: true }],
    });
  }

  /** @param {string} parameter */
  #link(parameter) {
    return linkTo(`${this.bench.game}/custom/?${parameter}=${this.#sound ?? ""}`);
  }

  /** @param {string} text */
  #read(text) {
    try {
      return this.bench.read(text);
    } catch (error) {
      if (error instanceof ReadingError) return error;
      throw error;
    }
  }

  /** @param {string} board @returns {Promise<Verdict | null>} */
  #judge(board) {
    return this.judge.ask({ board, techniques: this.techniques }, JUDGE_MILLISECONDS);
  }

  #showSteps() {
    if (!this.#sound) return;
    const { steps, end } = this.bench.tourOf(find("#steps .board"), this.#sound, this.techniques);
    runStepper(find("#steps .stepper"), [...steps.map(({ frame }) => frame), end]);
    /** @type {HTMLDialogElement} */ (find("#steps")).showModal();
  }

  /** @param {string} board @param {[string, string]} [known] its verdict, if it has been judged */
  #edit(board, known) {
    this.history = beginHistory(board);
    patch(document.documentElement, { "data-query": "edit" });
    setHeading("Your own board", "Enter it, or paste it");
    /** @type {Draft} */
    const draft = {
      get: () => this.history.present,
      set: (next, amends = false) => {
        if (next === this.history.present) return;
        this.history = amends ? { ...this.history, present: next } : record(this.history, next);
        this.#changed();
      },
      undo: () => {
        this.history = travel({ history: this.history }, "undo").history;
        this.#changed();
      },
    };
    this.#redraw = this.bench.edit(draft);
    bindActions({ "undo-edit": draft.undo });
    this.#listenForPaste(draft);
    this.judge.prepare();
    this.#changed(known);
  }

  /** @param {Draft} draft */
  #listenForPaste(draft) {
    const dialog = /** @type {HTMLDialogElement} */ (find("#paste"));
    const box = /** @type {HTMLTextAreaElement} */ (find("textarea", dialog));
    const use = () => {
      const board = this.#read(box.value);
      find("#paste-problem").textContent = board instanceof ReadingError ? board.message : "";
      if (board instanceof ReadingError) return dialog.open || dialog.showModal();
      dialog.close();
      box.value = "";
      return draft.set(board);
    };
    find("#paste-use").addEventListener("click", use);
    document.addEventListener("paste", ({ clipboardData }) => {
      if (findAll("dialog[open]").length) return;
      box.value = clipboardData?.getData("text") ?? "";
      use();
    });
  }

  /** @param {[string, string]} [known] */
  #changed(known) {
    this.#redraw();
    this.#setSound(null);
    const lack = this.bench.lacks(this.history.present);
    if (known) say(known[1], { title: known[0] });
    else if (lack) say(lack, { quiet: true });
    else this.#check();
    // Browsers ration changes of address, and a stroke makes one for every square.
    clearTimeout(this.addressTimer);
    const edit = this.history.present;
    this.addressTimer = setTimeout(() => setQuery(edit === this.bench.blank ? {} : { edit }), 300);
  }

  /** @param {string | null} board */
  #setSound(board) {
    const isSound = board !== null;
    this.#sound = board;
    enableActions({
      play: isSound,
      steps: isSound,
      share: isSound,
      "undo-edit": this.history.past.length > 0,
    });
  }

  /** One check runs at a time, and is repeated if the draft has moved on meanwhile. */
  async #check() {
    say("Checking…", { quiet: true });
    if (this.#isChecking) return;
    const board = this.history.present;
    this.#isChecking = true;
    const verdict = await this.#judge(board);
    this.#isChecking = false;
    if (board !== this.history.present) {
      this.#changed();
      return;
    }
    const [title, sentence] = inWords(verdict);
    say(sentence, { title });
    this.#setSound(verdict?.solutions === 1 ? board : null);
  }
}

/** @param {Bench} bench */
export const runWorkshop = (bench) =>
  whileLoading(async () => new Workshop(bench, await loadData(`${bench.game}/techniques`)).open());
