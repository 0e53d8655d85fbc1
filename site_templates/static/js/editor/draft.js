// A board that is being entered: its history, its verdict, and its copy in the address.

import { bindActions, enableActions, whileLoading } from "../play/controls.js";
import { beginHistory, record, travel } from "../play/history.js";
import { setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, patch } from "../ui/dom.js";
import { say } from "../ui/messages.js";

/** @import { Verdict } from "../logic/judge.js" */
/** @import { Editor } from "./editor.js" */
/** @typedef {Record<string, any>} Notes what a game keeps beside the board, for Undo to bring back with it */

// Browsers ration changes of address, and a stroke makes one for every square.
const ADDRESS_DELAY_MILLISECONDS = 300;

// More than the longest text that is read.
const MOST_BYTES_READ = 100_000;

const pasteBox = () => /** @type {HTMLTextAreaElement} */ (find("#paste textarea"));

export class Draft {
  /** The candidates on which two solutions disagree. @type {number[]} */
  differing = [];
  /** @type {(file: Blob) => unknown} */
  onPicture = () => say(t("We cannot read a Sudoku from a picture. Type or paste the digits."));
  /** What to say in place of the verdict's reason, while the board itself is in doubt. */
  doubt = () => "";
  #isChecking = false;
  #addressTimer = 0;
  #redraw;

  /** @param {Editor} editor @param {string} board @param {Verdict | null} [verdict] if it has been judged */
  constructor(editor, board, verdict) {
    this.editor = editor;
    this.history = beginHistory({ board, notes: editor.parts.firstNotes ?? {} });
    this.#redraw = editor.parts.edit(this);
    bindActions({ "undo-edit": () => this.undo() });
    find("#paste-use").addEventListener("click", () => this.take(pasteBox().value));
    this.#changed(verdict);
  }

  /** The board so far, with "." for what is still blank. */
  get() {
    return this.history.present.board;
  }

  get notes() {
    return this.history.present.notes;
  }

  /**
   * A step for Undo, unless it leaves the board as it is and has no notes.
   * @param {string} board @param {Notes} [changes] to the notes
   * @param {boolean} [amends] whether it joins the last step
   */
  set(board, changes, amends = false) {
    if (board === this.get() && !changes) return;
    const present = { board, notes: { ...this.notes, ...changes } };
    this.history = amends ? { ...this.history, present } : record(this.history, present);
    this.#changed();
  }

  undo() {
    const undone = this.notes;
    this.history = travel({ history: this.history }, "undo").history;
    this.#changed(undefined, undone);
  }

  /** A board that owes nothing to the last, though Undo can bring that back. @param {string} board @param {Notes} [notes] */
  startOver(board, notes = {}) {
    if (board !== this.get() || board.replace(/^.*:|[./]/g, ""))
      this.history = record(this.history, { board, notes });
    this.#changed();
  }

  /** Text that is not a board opens in the paste box, with the reason. @param {import("./paste-and-drop.js").Pasted} given */
  take(given) {
    return typeof given === "string" || given.type.startsWith("text/")
      ? whileLoading(() => this.#takeText(given))
      : this.onPicture(given);
  }

  /** @param {string | Blob} given */
  async #takeText(given) {
    const dialog = /** @type {HTMLDialogElement} */ (find("#paste"));
    const text = typeof given === "string" ? given : await given.slice(0, MOST_BYTES_READ).text();
    const linked = text.match(/[?&]edit=([^&#\s]*)/)?.[1].replace(/%2F|%3A/gi, decodeURIComponent);
    const board =
      linked && this.editor.parts.isDraft(linked) ? linked : await this.editor.read(text);
    const isRead = typeof board === "string";
    find("#paste-problem").textContent = isRead ? "" : board.message;
    pasteBox().value = isRead ? "" : text;
    if (isRead) {
      dialog.close();
      this.startOver(board);
    } else if (!dialog.open) dialog.showModal();
  }

  /** @param {Verdict | null} [verdict] @param {Notes} [undone] those of a step that was taken back */
  #changed(verdict, undone) {
    const { blank, lacks, offers } = this.editor.parts;
    const edit = this.get();
    const lack = lacks(edit);
    this.differing = [];
    this.#redraw(undone);
    patch(find("#board"), { "data-draft": edit });
    this.#setSound();
    if (verdict !== undefined) this.#show(verdict);
    else if (lack) say(lack, { quiet: true, actions: offers?.(this) });
    else this.#check();
    clearTimeout(this.#addressTimer);
    const keep = () => setQuery(edit === blank ? {} : this.editor.query("edit", edit));
    this.#addressTimer = setTimeout(keep, ADDRESS_DELAY_MILLISECONDS);
  }

  /** One check runs at a time, and is repeated if the draft has moved on meanwhile. */
  async #check() {
    say(t("Checking…"), { quiet: true });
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
    const own = offers?.(this) ?? [];
    say(this.doubt() || sentence, {
      title,
      actions: own.length || verdict?.solutions !== 1 ? own : [this.editor.nextStep],
    });
    this.differing = verdict?.differing ?? [];
    if (this.differing.length) this.#redraw();
    this.#setSound(verdict?.solutions === 1 ? verdict.solution : undefined);
    if (verdict && verdict.solutions !== 1) this.#suggestOtherRules(title);
  }

  /** @param {string} title */
  async #suggestOtherRules(title) {
    const { history } = this;
    const other = this.editor.parts.otherRules?.(this.get());
    if (!other || (await this.editor.judge(other.board))?.solutions !== 1) return;
    if (history !== this.history) return;
    const run = () => this.set(other.board);
    say(other.sentence, { title, actions: [{ label: other.label, run, primary: true }] });
  }

  /** @param {number[]} [solution] if there is just one */
  #setSound(solution) {
    const isSound = Boolean(solution);
    this.editor.solution = solution ?? [];
    this.editor.sound = isSound ? this.get() : null;
    const canUndo = this.history.past.length > 0;
    enableActions({ play: isSound, steps: isSound, share: isSound, "undo-edit": canUndo });
  }
}

/** @param {Verdict | null} verdict @param {(candidate: number) => string} whereIs @returns {[title: string, sentence: string]} */
function inWords(verdict, whereIs) {
  switch (verdict?.solutions) {
    case 0:
      return [t("No solution"), t("This board cannot be solved. Check it for a slip.")];
    case 2:
      return [
        t("Several solutions"),
        t("The rings show where two of them differ, such as {place}.", {
          place: whereIs(verdict.differing[0]),
        }),
      ];
    case 1:
      return verdict.level === "beyond"
        ? [
            t("One solution"),
            t("It is too hard for our hints, but they can reveal a square for you."),
          ]
        : [`${t("One solution")} · ${LEVEL_NAMES[verdict.level]}`, t("No guessing needed.")];
    default:
      return [t("Not checked"), t("We could not finish checking this board here.")];
  }
}
