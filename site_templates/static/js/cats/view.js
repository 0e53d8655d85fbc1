// Draws a board. It knows no rules: it shows the scene that it is given.

import { settings } from "../saves/settings.js";
import { cellLabel, plainText, t } from "../support/words.js";
import { html, patch, picture, svg } from "../ui/dom.js";
import { buildGrid } from "../ui/grid.js";
import { borderPath, LETTERS, needOf, regionsOf, sizeOf } from "./board.js";
import { colouring, readPalette } from "./colours.js";
import { namesRepeat, regionNamer } from "./region-names.js";

/** @import { Look, Tone } from "./colours.js" */
/** @import { Spotlight } from "./hints/words.js" */
/**
 * @typedef {object} Square
 * @property {"empty" | "cross" | "cat" | "mistake"} state
 * @property {"auto" | "known" | "fixed" | "clash"} [kind]
 * @property {boolean} [isStriped] an earlier hint ruled it out, and it has not been crossed
 * @property {boolean} [isTried] its mark belongs to a trial
 */
/**
 * @typedef {object} Scene
 * @property {Square[]} squares
 * @property {string} mood
 * @property {Spotlight | null} spotlight
 */

export const CONTENTS = {
  empty: t("empty"),
  cross: t("crossed"),
  cat: t("cat"),
  mistake: t("red cross"),
  auto: t("ruled out by a cat"),
  known: t("ruled out"),
  fixed: t("fixed cat"),
  clash: t("clashing cat"),
};

export class BoardView {
  /** What each cell last showed, so that only changes touch the page. @type {string[]} */
  #drawn = [];
  /** @type {Scene | null} */
  #scene = null;
  /** Only on a board that takes two cats, once it has loaded. @type {import("./two/overlay.js").Overlay | null} */
  #overlay = null;

  /**
   * @param {HTMLElement} element @param {string} board @param {boolean} [isInPlay]
   * @param {Look} [look]
   */
  constructor(element, board, isInPlay = true, look = {}) {
    this.element = element;
    this.board = board;
    this.isInPlay = isInPlay;
    this.size = sizeOf(board);
    this.regions = regionsOf(board);
    const { colours, tones } = colouring(this.regions, readPalette(), look);
    this.colours = colours;
    this.tones = tones;
    this.picture = look.name;
    this.cells = buildGrid(element, this.size, isInPlay);
    for (const [square, cell] of this.cells.entries()) {
      const region = this.regions[square];
      patch(cell, {
        "data-colour": colours[region],
        "data-tone": tones[region],
        "data-letter": LETTERS[region],
      });
      cell.append(picture("cross", "piece"), html("span", { class: "order" }));
    }
    element.append(regionBorders(this.regions, tones));
    // Without it the board can still be played.
    if (needOf(board) === 2) this.#addOverlay().catch(() => {});
  }

  async #addOverlay() {
    const { Overlay, ready } = await import("./two/overlay.js");
    await ready;
    if (!this.element.contains(this.cells[0])) return;
    this.#overlay = new Overlay(this);
    if (this.#scene) this.draw(this.#scene);
  }

  get nameRegion() {
    return regionNamer(this, settings().regionLetters);
  }

  /** Each row's cat has the next, and one in turn keeps the first cat's own. @param {string[]} coats */
  giveCoats(coats) {
    for (const [square, cell] of this.cells.entries())
      patch(cell, { "data-coat": coats[Math.floor(square / this.size) % (coats.length + 1)] });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { squares, mood, spotlight } = scene;
    this.#scene = scene;
    this.#overlay?.draw(scene);
    const [{ nameRegion }, letters] = [this, settings().regionLetters];
    const isLit = Boolean(spotlight?.reason.length || spotlight?.targets.length);
    // Once it is won, the cats have the board to themselves.
    const isWon = this.isInPlay && mood === "delighted";
    this.element.classList.toggle("lettered", !isWon && (letters || namesRepeat(this.colours)));
    this.element.classList.toggle("revealed", Boolean(this.picture) && mood === "delighted");
    this.element.classList.toggle("spotlit", isLit);
    for (const [square, cell] of this.cells.entries()) {
      /** @type {Square} */
      const shown = isWon && squares[square].state !== "cat" ? { state: "empty" } : squares[square];
      const { state, isStriped, isTried } = shown;
      const order = spotlight?.imagined?.indexOf(square) ?? -1;
      const light = lightOn(square, spotlight, isStriped);
      // Stripes say as much as a pale cross would.
      const kind = state === "empty" && light === "out" ? undefined : shown.kind;
      const catMood = kind === "clash" ? "startled" : mood;
      const symbol = state === "cat" || order >= 0 ? `cat-${catMood}` : "cross";
      const need = this.#overlay?.describe(square);
      const content = [state, kind, order, light, symbol, letters, need, isTried].join();
      if (this.#drawn[square] === content) continue;
      this.#drawn[square] = content;
      const region = plainText([nameRegion(this.regions[square])]);
      const words = [
        region,
        need,
        CONTENTS[kind ?? state],
        isTried && t("on trial"),
        LIGHTS[light],
      ];
      patch(cell, {
        "data-state": state,
        "data-kind": kind,
        "data-tried": isTried && "",
        "data-light": light !== "none" && light,
        "aria-label": this.isInPlay && cellLabel(square, this.size, words),
      });
      patch(cell.children[0].children[0], { href: `#${symbol}` });
      patch(cell.children[1], { "data-order": order >= 0 && order + 1 });
    }
  }
}

const LIGHTS = {
  none: "",
  reason: t("lit"),
  target: t("ringed"),
  out: t("striped"),
  imagined: t("faint cat"),
};

/** @param {number} square @param {Spotlight | null} spotlight @param {boolean} [isStriped] @returns {keyof typeof LIGHTS} */
function lightOn(square, spotlight, isStriped) {
  if (spotlight?.targets.includes(square)) return "target";
  if (isStriped || spotlight?.out?.includes(square)) return "out";
  if (spotlight?.imagined?.includes(square)) return "imagined";
  return spotlight?.reason.includes(square) ? "reason" : "none";
}

/**
 * One stroke over the squares, so that corners join cleanly.
 * @param {number[]} regions @param {Tone[]} [tones] borders within the calm ground are softer
 */
export function regionBorders(regions, tones = []) {
  const size = Math.sqrt(regions.length);
  /** @param {boolean} isSoft */
  const path = (isSoft) =>
    borderPath(regions, (...pair) => pair.every((one) => tones[one] === "calm") === isSoft);
  const attributes = { class: "borders", viewBox: `0 0 ${size} ${size}`, "aria-hidden": true };
  const soft = svg("path", { class: "soft", d: path(true) });
  return svg("svg", attributes, soft, svg("path", { d: path(false) }));
}
