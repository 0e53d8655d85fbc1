// Takes a screenshot into the editor, and lets taps put its reading right.

import { whileLoading } from "../../play/controls.js";
import { loaded } from "../../support/later.js";
import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { find } from "../../ui/dom.js";
import { say } from "../../ui/messages.js";
import { needOf, regionsOf, sizeOf, withNeed, writeBoard } from "../board.js";
import { annotations } from "../editor/annotations.js";
import { besideOf } from "../editor/painting.js";

/** @import { Draft } from "../../editor/draft.js" */

/** @param {string} name */
const tool = (name) => /** @type {HTMLInputElement} */ (find(`#review-tools [value="${name}"]`));

export class Review {
  #latest = 0;
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    const chooser = /** @type {HTMLInputElement} */ (find("#screenshot-file"));
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) this.read(chooser.files[0]);
      chooser.value = "";
    });
    find("#screenshot").addEventListener("click", () =>
      find("#game").classList.toggle("comparing"),
    );
  }

  get isOn() {
    return annotations.fills.length > 0;
  }

  get doubt() {
    if (annotations.doubtful.length)
      return t("We may have misread the ringed squares, or the grid is cut off.");
    return annotations.unsure.length ? t("Are the ringed marks right? Tap one to change it.") : "";
  }

  /** @param {Blob} file */
  read(file) {
    const [turn, before] = [++this.#latest, this.#draft.history];
    say(t("Reading the picture…"), { quiet: true });
    return whileLoading(async () => {
      const found = await (await loaded(import("./intake.js"))).draftFrom(file);
      if (turn !== this.#latest || before !== this.#draft.history) return;
      if (typeof found === "string")
        return say(found, { actions: [{ ...CHOOSE, label: t("Another") }] });
      const { doubtful, unsure } = found.notes;
      tool(unsure.length && !doubtful.length ? "cats" : "colours").checked = true;
      this.#draft.startOver(found.board, found.notes);
    });
  }

  draw() {
    const { crop } = this.#draft.notes;
    const canvas = /** @type {HTMLCanvasElement} */ (find("#screenshot canvas"));
    find("#game").classList.toggle("reviewing", this.isOn);
    find("#screenshot").hidden = !crop;
    if (crop) canvas.getContext("2d")?.putImageData(crop, 0, 0);
    else find("#game").classList.remove("comparing");
  }

  /** A cat comes or goes, or the square takes the next colour: its neighbours' first. @param {number} cell @param {boolean} isSecond */
  tap(cell, isSecond) {
    const board = this.#draft.get();
    const regions = regionsOf(board);
    const without = (/** @type {number[]} */ cells) => cells.filter((other) => other !== cell);
    if (tool("cats").checked) {
      // In a game a cat takes a double tap, and here that must not put it down and take it up.
      if (isSecond) return;
      const cats = annotations.cats.includes(cell)
        ? without(annotations.cats)
        : [...annotations.cats, cell];
      const [crosses, unsure] = [annotations.crosses, annotations.unsure].map(without);
      this.#draft.set(board, { cats, crosses, unsure });
      return;
    }
    const beside = besideOf(cell, sizeOf(board)).map((other) => regions[other]);
    const order = [...new Set([...beside, ...range(sizeOf(board))])];
    const next = regions.with(cell, order[(order.indexOf(regions[cell]) + 1) % order.length]);
    this.#draft.set(withNeed(writeBoard(next), needOf(board)), {
      doubtful: without(annotations.doubtful),
    });
  }
}

export const CHOOSE = {
  label: t("Read a screenshot"),
  run: () => find("#screenshot-file").click(),
  primary: true,
};
