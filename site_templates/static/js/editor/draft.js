// A board that is being entered: its history, its verdict, and its copy in the address.

import { bindActions, enableActions } from "../play/frame.js";
import { beginHistory, record, travel } from "../play/history.js";
import { setQuery } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { find, findAll } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { ReadingError } from "./pasted-text.js";

/** @import { Verdict } from "../logic/judge.js" */
/** @import { Editor } from "./editor.js" */

// Browsers ration changes of address, and a stroke makes one for every square.
const ADDRESS_DELAY_MILLISECONDS = 300;

export class Draft {
  /** The candidates on which two solutions disagree. @type {number[]} */
  differing = [];
  #isChecking = false;
  #addressTimer = 0;
  #redraw = () => {};

  /** @param {Editor} editor @param {string} board */
  constructor(editor, board) {
    this.editor = editor;
    this.history = beginHistory(board);
  }

  /** @param {Verdict | null} [verdict] if the board has been judged */
  start(verdict) {
    this.#redraw = this.editor.parts.edit(this);
    bindActions({ "undo-edit": () => this.undo() });
    this.#listenForPaste();
    this.#changed(verdict);
  }

  /** The board so far, with "." for what is still blank. */
  get() {
    return this.history.present;
  }

  /** @param {string} board @param {boolean} [amends] whether it joins the last change */
  set(board, amends = false) {
    if (board === this.get()) return;
    this.history = amends ? { ...this.history, present: board } : record(this.history, board);
    this.#changed();
  }

  undo() {
    this.history = travel({ history: this.history }, "undo").history;
    this.#changed();
  }

  #listenForPaste() {
    const dialog = /** @type {HTMLDialogElement} */ (find("#paste"));
    const box = /** @type {HTMLTextAreaElement} */ (find("textarea", dialog));
    const use = () => {
      const board = this.editor.read(box.value);
      find("#paste-problem").textContent = board instanceof ReadingError ? board.message : "";
      if (board instanceof ReadingError) return dialog.open || dialog.showModal();
      dialog.close();
      box.value = "";
      return this.set(board);
    };
    find("#paste-use").addEventListener("click", use);
    document.addEventListener("paste", ({ clipboardData }) => {
      if (findAll("dialog[open]").length) return;
      box.value = clipboardData?.getData("text") ?? "";
      use();
    });
  }

  /** @param {Verdict | null} [verdict] */
  #changed(verdict) {
    const { blank, lacks, offers } = this.editor.parts;
    const edit = this.get();
    const lack = lacks(edit);
    this.differing = [];
    this.#redraw();
    this.#setSound(false);
    if (verdict !== undefined) this.#show(verdict);
    else if (lack) say(lack, { quiet: true, actions: offers?.(this) });
    else this.#check();
    clearTimeout(this.#addressTimer);
    const keep = () => setQuery(edit === blank ? {} : this.editor.query("edit", edit));
    this.#addressTimer = setTimeout(keep, ADDRESS_DELAY_MILLISECONDS);
  }

  /** One check runs at a time, and is repeated if the draft has moved on meanwhile. */
  async #check() {
    say("Checking…", { quiet: true });
    if (this.#isChecking) return;
    const board = this.get();
    this.#isChecking = true;
    const verdict = await this.editor.judge(board);
    this.#isChecking = false;
    if (board === this.get()) this.#show(verdict);
    else this.#changed();
  }

  /** @param {Verdict | null} verdict */
  #show(verdict) {
    const { whereIs, offers } = this.editor.parts;
    const [title, sentence] = inWords(verdict, (candidate) => whereIs(candidate, this.get()));
    say(sentence, { title, actions: offers?.(this) });
    this.differing = verdict?.differing ?? [];
    if (this.differing.length) this.#redraw();
    this.#setSound(verdict?.solutions === 1);
  }

  /** @param {boolean} isSound */
  #setSound(isSound) {
    this.editor.sound = isSound ? this.get() : null;
    const canUndo = this.history.past.length > 0;
    enableActions({ play: isSound, steps: isSound, share: isSound, "undo-edit": canUndo });
  }
}

/** @param {Verdict | null} verdict @param {(candidate: number) => string} whereIs @returns {[title: string, sentence: string]} */
function inWords(verdict, whereIs) {
  switch (verdict?.solutions) {
    case 0:
      return ["No solution", "Nothing fits this board. Check it for a slip."];
    case 2:
      return [
        "Several solutions",
        `Two of them differ where the rings are, as at ${whereIs(verdict.differing[0])}.`,
      ];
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
