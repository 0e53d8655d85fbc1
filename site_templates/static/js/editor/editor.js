// A player's own board. With ?board= the page checks it and plays it; otherwise it is an editor.

import { bindActions, setHeading, whileLoading } from "../play/controls.js";
import { loadWords } from "../play/decks.js";
import { copy } from "../play/share.js";
import { shortId } from "../saves/places.js";
import { isUnderWay, readSave } from "../saves/rounds.js";
import { Background } from "../support/background.js";
import { loaded } from "../support/later.js";
import { addressWith, linkTo, queryParameter, queryText, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, findAll, patch } from "../ui/dom.js";
import { backToTheGame, say } from "../ui/messages.js";
import { framesOf, runStepper } from "../ui/stepper.js";
import { Draft } from "./draft.js";
import { carried, carry, listenForPasteAndDrop } from "./paste-and-drop.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Verdict } from "../logic/judge.js" */
/** @import { Position } from "../logic/model.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Notes } from "./draft.js" */
/** @import { Pasted } from "./paste-and-drop.js" */
/** @import { Tour } from "../ui/stepper.js" */
/**
 * @typedef {object} EditorParts what each game brings
 * @property {string} game
 * @property {URL} judge the worker's script
 * @property {string} blank
 * @property {() => Promise<{readBoard: (text: string) => string}>} reader which throws a ReadingError
 * @property {Notes} [firstNotes]
 * @property {(text: string) => boolean} isDraft
 * @property {(text: string) => boolean} [mayBeCutOff] whether a link with no single solution is for the reader to judge
 * @property {(draft: string) => string | null} lacks why a draft cannot be judged yet
 * @property {(candidate: number, board: string) => string} whereIs
 * @property {(draft: Draft) => (undone?: Notes) => void} edit starts the editor, and returns how to redraw it
 * @property {(draft: Draft) => Action[]} [offers] what else can be done with a draft
 * @property {(board: string) => {board: string, sentence: string, label: string} | null} [otherRules] what to
 *   suggest in place of an unsound board, if that has one solution
 * @property {() => Record<string, string>} [moreQuery] what an address needs besides the board
 * @property {(element: HTMLElement, board: string, techniques: Techniques, from?: Position) => Promise<Tour>} tourOf
 * @property {(board: string, solution: number[]) => Promise<Position | undefined>} position what the player has found so far
 * @property {(board: string, verdict: Verdict, deal: OwnDeal) => void} play
 */
/** @typedef {{heading: () => [string, string], afterWin: () => Action[], lesson?: string}} Occasion */
/** @typedef {Occasion & {place: Place, resultPlace: () => null}} OwnDeal */

const TITLE = t("Your own board");
const JUDGE_MILLISECONDS = 8000;

export class Editor {
  /** The board that has one solution, while there is one. @type {string | null} */
  sound = null;
  /** @type {number[]} */
  solution = [];
  /** @type {Draft | null} */
  #draft = null;

  /** @param {EditorParts} parts @param {Techniques} techniques */
  constructor(parts, techniques) {
    this.parts = parts;
    this.techniques = techniques;
    this.worker = new Background(parts.judge);
    bindActions({
      play: () => this.sound && location.assign(addressWith(this.query("board", this.sound))),
      edit: () => location.assign(addressWith(this.query("edit", this.sound ?? ""))),
      steps: () => whileLoading(() => this.#showSteps(true)),
      share: (button) =>
        this.sound &&
        copy(linkTo(`${parts.game}/custom/${queryText(this.query("board", this.sound))}`), button),
    });
    listenForPasteAndDrop((given) => this.#take(given));
    for (const button of findAll("[data-from]")) {
      button.addEventListener("click", () =>
        whileLoading(() => this.#showSteps(button.dataset.from === "here")),
      );
    }
  }

  /** @param {"board" | "edit"} name @param {string} board */
  query(name, board) {
    return { [name]: board, ...this.parts.moreQuery?.() };
  }

  async open() {
    const { blank, isDraft, lacks, game } = this.parts;
    const [linked, draft] = ["board", "edit"].map(queryParameter);
    setHeading(TITLE, "");
    if (linked === null && (!draft || isDraft(draft))) return this.#edit(draft || blank);
    const text = linked ?? draft ?? "";
    const board = isDraft(text) && !lacks(text) ? text : await this.read(text);
    if (typeof board !== "string") return this.#refuseLink(board);
    if (linked === null) return this.#edit(board);
    say(t("Checking the board…"), { quiet: true });
    const verdict = await this.judge(board);
    if (verdict?.solutions !== 1) {
      const read = this.parts.mayBeCutOff?.(text) ? await this.read(text) : board;
      return typeof read === "string" ? this.#edit(board, verdict) : this.#refuseLink(read);
    }
    this.sound = board;
    const occasion = this.#occasion(verdict);
    const own = { game, deck: "custom", id: shortId(board) };
    // Older saves have practice among the player's own boards.
    const place =
      occasion.lesson && !isUnderWay(readSave(own)) ? { ...own, deck: "practice" } : own;
    const wantsHint = queryParameter("hint") !== null;
    this.parts.play(board, verdict, { ...occasion, place, resultPlace: () => null });
    if (!wantsHint) return;
    setQuery(this.query("board", board));
    find('[data-action="hint"]').click();
  }

  /** @param {Error} error */
  #refuseLink({ message }) {
    this.#edit(this.parts.blank);
    say(message, { title: t("There is no board in that link") });
  }

  /** Play the board, with its first hint open. */
  get nextStep() {
    const run = () =>
      this.sound && location.assign(addressWith({ ...this.query("board", this.sound), hint: "" }));
    return { label: t("Next step"), run, primary: true, leaves: true };
  }

  /** What is pasted over a game is carried to the editor, and the round stays saved. @param {Pasted} given */
  async #take(given) {
    if (this.#draft) return this.#draft.take(given);
    await carry(given);
    return location.assign(addressWith({}));
  }

  /** @param {string} text */
  async read(text) {
    const { readBoard } = await loaded(this.parts.reader());
    const { ReadingError } = await import("./pasted-text.js");
    try {
      return readBoard(text);
    } catch (error) {
      if (error instanceof ReadingError) return error;
      throw error;
    }
  }

  /** @param {string} board @returns {Promise<Verdict | null>} */
  judge(board) {
    return this.worker.ask({ board, techniques: this.techniques }, JUDGE_MILLISECONDS);
  }

  /** A lesson's practice board comes here too. @param {Verdict} verdict @returns {Occasion} */
  #occasion({ level }) {
    const lesson = queryParameter("lesson") ?? "";
    if (Object.hasOwn(this.techniques, lesson)) {
      const href = linkTo(`learn/${this.parts.game}/${lesson}/`);
      return {
        lesson,
        heading: () => [this.techniques[lesson].title, t("Practice")],
        afterWin: () => [
          { label: t("Back to the lesson"), href, primary: true },
          ...backToTheGame(),
        ],
      };
    }
    return {
      heading: () => [TITLE, level === "beyond" ? t("Beyond Expert") : LEVEL_NAMES[level]],
      afterWin: () => [{ label: t("Another board"), href: "./", primary: true }],
    };
  }

  /** @param {boolean} fromHere whether to start where the player is, if they have begun */
  async #showSteps(fromHere) {
    if (!this.sound) return;
    const position = await this.parts.position(this.sound, this.solution);
    find("#steps-from").hidden = !position;
    for (const button of findAll("[data-from]")) {
      patch(button, { "aria-pressed": String((button.dataset.from === "here") === fromHere) });
    }
    const from = fromHere ? position : undefined;
    const tour = await this.parts.tourOf(find("#steps .board"), this.sound, this.techniques, from);
    runStepper(find("#steps .stepper"), framesOf(tour));
    /** @type {HTMLDialogElement} */ (find("#steps")).showModal();
  }

  /** @param {string} board @param {Verdict | null} [verdict] if it has been judged */
  #edit(board, verdict) {
    patch(document.documentElement, { "data-query": "edit" });
    this.worker.prepare();
    this.#draft = new Draft(this, board, verdict);
    const given = carried();
    if (given) this.#draft.take(given);
  }
}

/** @param {EditorParts} parts */
export const runEditor = (parts) =>
  whileLoading(async () => new Editor(parts, await loadWords(`${parts.game}/techniques`)).open());
