// Takes a screenshot into the editor, and lets taps put its reading right.

import { Background } from "../../support/background.js";
import { t } from "../../support/words.js";
import { find, patch } from "../../ui/dom.js";
import { say } from "../../ui/messages.js";
import { regionsOf, sizeOf, writeBoard } from "../board.js";
import { bring, brought } from "../brought.js";
import { COLOURS } from "../colours.js";
import { besideOf } from "../patches.js";
import { namesFor } from "./naming.js";

/** @import { Draft } from "../../editor/draft.js" */
/** @import { Reading } from "./reader.js" */

const LARGEST_BYTES = 20_000_000;
const READING_MILLISECONDS = 15_000;
const PROBLEMS = {
  large: t("That picture is over 20 MB or 40 million pixels. A plain screenshot is far smaller."),
  unreadable: t("That file could not be opened as a picture. PNG, JPEG and WebP all work."),
  none: t(
    "We found no board in that picture. It needs the whole grid, from 4×4 to 12×12, in colour.",
  ),
};

const worker = new Background(new URL("./worker.js", import.meta.url));

export class Review {
  /** The squares that may be misread, until they are tapped. @type {number[]} */
  doubtful = [];
  #placesCats = false;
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
    find("#review-tools").addEventListener("change", ({ target }) => {
      this.#placesCats = target instanceof HTMLInputElement && target.value === "cats";
    });
  }

  get isOn() {
    return brought.fills.length > 0;
  }

  /** @param {Blob} file */
  async read(file) {
    const turn = ++this.#latest;
    say(t("Reading the picture…"), { quiet: true });
    /** @type {{reading: Reading, crop: ImageBitmap} | {problem: keyof typeof PROBLEMS}} */
    const answer =
      file.size > LARGEST_BYTES
        ? { problem: "large" }
        : ((await worker.ask(file, READING_MILLISECONDS)) ?? { problem: "unreadable" });
    if (turn !== this.#latest) return;
    if ("problem" in answer) {
      say(PROBLEMS[answer.problem], { actions: [{ ...CHOOSE, label: t("Another") }] });
      return;
    }
    const { regions, colours, doubtful, cats, crosses } = answer.reading;
    const hexes = colours.map((colour) =>
      colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join(""),
    );
    const names = namesFor(hexes.map((hex) => `#${hex}`));
    bring({ fills: COLOURS.map((_, name) => hexes[names.indexOf(name)] ?? ""), cats, crosses });
    this.doubtful = doubtful;
    const canvas = /** @type {HTMLCanvasElement} */ (find("#screenshot canvas"));
    canvas.getContext("2d")?.drawImage(answer.crop, 0, 0, canvas.width, canvas.height);
    patch(find("#screenshot"), { hidden: false });
    this.#draft.replace(writeBoard(regions.map((region) => names[region])));
  }

  end() {
    this.#latest++;
    this.doubtful = [];
    find("#game").classList.remove("comparing");
    bring();
  }

  /** A cat comes or goes, or the square takes the next colour: its neighbours' first. @param {number} cell */
  tap(cell) {
    const board = this.#draft.get();
    const regions = regionsOf(board);
    if (this.#placesCats) {
      const without = (/** @type {number[]} */ cells) => cells.filter((other) => other !== cell);
      const cats = brought.cats.includes(cell) ? without(brought.cats) : [...brought.cats, cell];
      bring({ ...brought, cats, crosses: without(brought.crosses) });
      this.#draft.refresh();
      return;
    }
    const beside = besideOf(cell, sizeOf(board)).map((other) => regions[other]);
    const known = brought.fills.flatMap((fill, region) => (fill ? [region] : []));
    const order = [...new Set([...beside, ...known])];
    this.doubtful = this.doubtful.filter((other) => other !== cell);
    this.#draft.set(
      writeBoard(regions.with(cell, order[(order.indexOf(regions[cell]) + 1) % order.length])),
    );
  }
}

export const CHOOSE = {
  label: t("Read a screenshot"),
  run: () => find("#screenshot-file").click(),
  primary: true,
};
