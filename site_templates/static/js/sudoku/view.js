// Draws a board. It knows no rules: it shows the scene that it is given.

import { loaded } from "../support/later.js";
import { COLOUR_NAMES, cellLabel, t } from "../support/words.js";
import { html, patch, svg } from "../ui/dom.js";
import { buildGrid } from "../ui/grid.js";
import { layoutOf } from "./board.js";
import { TINTS } from "./keypad.js";

/** @import { Layout } from "./board.js" */
/** @import { Spotlight } from "./hints/words.js" */
/**
 * @typedef {object} Scene
 * @property {string} board the givens, and any cages
 * @property {{digit: number, notes: number[], corners?: number[], colours?: number[]}[]} cells
 * @property {number[]} wrong the cells to show as mistakes
 * @property {number[]} [tried] those whose digits or notes a trial has changed
 * @property {number[]} selected
 * @property {number | null} [held] a digit to light, whatever is selected
 * @property {Spotlight | null} spotlight
 * @property {typeof import("./hints/lines.js").linesOf} [linesOf] which loads with the hints
 */

export class BoardView {
  /** What each cell last showed, so that only changes touch the page. @type {string[]} */
  #drawn = [];
  #lines = svg("svg", { class: "chain", "aria-hidden": true });
  /** @type {Layout | null} */
  #layout = null;
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Scene | null} */
  #scene = null;
  /** A Killer's cages, once they have loaded. @type {import("./killer/overlay.js").Overlay | null} */
  #overlay = null;
  /** It settles when the whole board is drawn. */
  ready = Promise.resolve();

  /** @param {HTMLElement} element @param {boolean} [isInPlay] */
  constructor(element, isInPlay = true) {
    this.element = element;
    this.isInPlay = isInPlay;
  }

  /** @param {Layout} layout */
  #build(layout) {
    const { size, boxHeight, boxWidth, houseOf } = layout;
    this.#layout = layout;
    this.#drawn = [];
    // Moving the focus to the new grid draws again, before this has the new cells.
    this.cells = [];
    this.cells = buildGrid(this.element, size, this.isInPlay);
    for (const [index, cell] of this.cells.entries()) {
      const [down, across] = [houseOf.row(index) % boxHeight, index % boxWidth];
      const edges = [
        !down && "top",
        down === boxHeight - 1 && "bottom",
        !across && "left",
        across === boxWidth - 1 && "right",
      ];
      patch(cell, { "data-box-edge": edges.filter(Boolean).join(" ") });
    }
    this.element.style.setProperty("--box-height", String(boxHeight));
    this.element.style.setProperty("--box-width", String(boxWidth));
    patch(this.#lines, { viewBox: `0 0 ${size} ${size}` });
    patch(this.element, { "data-size": size });
    this.element.append(this.#lines);
    this.#overlay = null;
    this.ready = layout.cages.length ? this.#addOverlay(layout) : Promise.resolve();
  }

  /** @param {Layout} layout */
  async #addOverlay(layout) {
    const [first] = this.cells;
    const { Overlay, ready } = await loaded(import("./killer/overlay.js"));
    await ready;
    // Another board may have taken its place by now.
    if (!this.element.contains(first) || !this.#scene) return;
    this.#overlay = new Overlay(this.element, layout);
    this.draw(this.#scene);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { board, cells, wrong, selected, held, spotlight } = scene;
    this.#scene = scene;
    const layout = layoutOf(board);
    if (layout !== this.#layout) this.#build(layout);
    const isOne = selected.length === 1 && !spotlight;
    const litDigit = spotlight ? 0 : held || (isOne ? cells[selected[0]].digit : 0);
    const peers = isOne ? layout.peers[selected[0]] : [];
    this.element.classList.toggle("spotlit", spotlight !== null);
    for (const [index, cell] of this.cells.entries()) {
      const { digit } = cells[index];
      const notes = digit
        ? []
        : notesToShow(layout, index, cells[index].notes, spotlight, litDigit);
      // A hint's lines join notes by their usual places, so the player's own marks make way.
      const corners = digit || spotlight ? [] : cornersToShow(index, board, cells);
      const tint = !spotlight && TINTS[(cells[index].colours?.[0] ?? 0) - 1];
      const kind = board[index] !== "." ? "given" : wrong.includes(index) ? "wrong" : null;
      const clashes = kind === "given" && wrong.includes(index);
      const isTried = scene.tried?.includes(index);
      const isTarget = spotlight?.targets.includes(index);
      const light = isTarget ? "target" : spotlight?.reason.includes(index) ? "reason" : null;
      const letter = spotlight?.letters?.get(index);
      const words = [
        t("box {numbers}", { numbers: layout.houseOf.box(index) + 1 }),
        this.#overlay?.describe(index),
        digit ? spoken({ digit, role: kind }) : t("empty"),
        clashes && t("clashes"),
        isTried && t("on trial"),
        notes.length && t("notes {digits}", { digits: notes.map(spoken).join(" ") }),
        corners.length && t("corner notes {digits}", { digits: corners.join(" ") }),
        tint && COLOUR_NAMES[tint],
        light && (isTarget ? t("ringed") : t("lit")),
        letter && t("cell {cell}", { cell: letter }),
      ];
      patch(cell, {
        "data-state": digit || "empty",
        "data-kind": kind,
        "data-clashes": clashes && "",
        "data-tried": isTried && "",
        "data-light": light,
        "data-tint": tint,
        "data-cornered": corners.length > 0 && "",
        "data-near": digit && digit === litDigit ? "same" : peers.includes(index) && "peer",
        "aria-selected": this.isInPlay && String(selected.includes(index)),
        "aria-readonly": this.isInPlay && kind === "given",
        "aria-label": this.isInPlay && cellLabel(index, layout.size, words),
      });
      const content = JSON.stringify([digit, notes, letter, corners]);
      if (this.#drawn[index] !== content) {
        const marks = [...letterNode(layout, letter, notes), ...cornerNodes(corners)];
        cell.replaceChildren(...contentNodes(layout, digit, notes), ...marks);
      }
      this.#drawn[index] = content;
    }
    this.#overlay?.draw(scene);
    const lines = spotlight && scene.linesOf?.(layout, spotlight, this.#overlay?.noteArea);
    this.#lines.replaceChildren(...(lines ?? []));
  }
}

/** @typedef {{digit: number, role?: "pattern" | "struck" | "same"}} Note */

/**
 * @param {Layout} layout @param {number} cell @param {number[]} own @param {Spotlight | null} spotlight
 * @param {number} litDigit @returns {Note[]}
 */
function notesToShow({ size, cellOf, digitOf }, cell, own, spotlight, litDigit) {
  const drawn = spotlight?.notes?.filter((candidate) => cellOf(candidate) === cell).map(digitOf);
  return (drawn ?? own).map((digit) => {
    const candidate = size * cell + digit - 1;
    if (spotlight?.struck?.includes(candidate)) return { digit, role: "struck" };
    if (spotlight?.pattern?.includes(candidate)) return { digit, role: "pattern" };
    return digit === litDigit ? { digit, role: "same" } : { digit };
  });
}

/** One that the player has since placed nearby is hidden, and comes back if that digit goes. @param {number} cell @param {string} board @param {Scene["cells"]} cells */
const cornersToShow = (cell, board, cells) =>
  (cells[cell].corners ?? []).filter(
    (note) =>
      !layoutOf(board).peers[cell].some(
        (peer) => board[peer] === "." && cells[peer].digit === note,
      ),
  );

/** Along the top, and then along the bottom. @param {number[]} corners */
function cornerNodes(corners) {
  const split = Math.max(2, Math.ceil(corners.length / 2));
  const rows = [corners.slice(0, split), corners.slice(split)].filter((row) => row.length);
  return rows.map((row) =>
    html("span", { class: "corners" }, ...row.map((note) => html("i", {}, String(note)))),
  );
}

/** @param {{digit: number, role?: string | null}} shown */
function spoken({ digit, role }) {
  if (role === "given") return t("given {digit}", { digit });
  if (role === "wrong") return t("wrong {digit}", { digit });
  return role === "struck" ? t("struck {digit}", { digit }) : digit;
}

/** Notes stand as the cells of a box do. @param {Layout} layout @param {number} digit */
export const spotOf = ({ boxWidth }, digit) => [
  (digit - 1) % boxWidth,
  Math.floor((digit - 1) / boxWidth),
];

/** @param {Layout} layout @param {number} digit whose spot it takes @param {string | undefined} role */
function noteNode(layout, digit, role, text = String(digit)) {
  const node = html("span", { class: "note", "data-note": digit, "data-role": role }, text);
  const [across, down] = spotOf(layout, digit);
  node.style.gridArea = `${down + 1} / ${across + 1}`;
  return node;
}

/** @param {Layout} layout @param {number} digit @param {Note[]} notes */
const contentNodes = (layout, digit, notes) =>
  digit
    ? [html("span", { class: "piece" }, String(digit))]
    : notes.map((note) => noteNode(layout, note.digit, note.role));

/** A chain's cell is lettered in a spot that no note uses. @param {Layout} layout @param {string | undefined} letter @param {Note[]} notes */
function letterNode(layout, letter, notes) {
  const spot = [1, 3, 7, 9, 2, 4, 6, 8, 5].find(
    (free) => free <= layout.size && notes.every(({ digit }) => digit !== free),
  );
  return letter ? [noteNode(layout, spot ?? 1, "letter", letter)] : [];
}
