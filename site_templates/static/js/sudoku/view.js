// Draws a board. It knows no rules: it shows the scene that it is given.

import { COLOUR_NAMES, cellLabel, t } from "../support/words.js";
import { html, patch, svg } from "../ui/dom.js";
import { buildGrid } from "../ui/grid.js";
import { cellOf, digitOf, HOUSE_OF, PEERS } from "./board.js";
import { TINTS } from "./keypad.js";

/** @import { Spotlight } from "./hints/words.js" */
/**
 * @typedef {object} Scene
 * @property {string} board the givens
 * @property {{digit: number, notes: number[], corners?: number[], colours?: number[]}[]} cells
 * @property {number[]} wrong the cells to show as mistakes
 * @property {number[]} selected
 * @property {number | null} [held] a digit to light, whatever is selected
 * @property {Spotlight | null} spotlight
 */

export class BoardView {
  /** What each cell last showed, so that only changes touch the page. @type {string[]} */
  #drawn = [];
  #lines = svg("svg", { class: "chain", viewBox: "0 0 27 27", "aria-hidden": true });

  /** @param {HTMLElement} element @param {boolean} [isInPlay] */
  constructor(element, isInPlay = true) {
    this.element = element;
    this.isInPlay = isInPlay;
    this.cells = buildGrid(element, 9, isInPlay);
    element.append(this.#lines);
  }

  /** @param {Scene} scene */
  draw({ board, cells, wrong, selected, held, spotlight }) {
    const isOne = selected.length === 1 && !spotlight;
    const litDigit = spotlight ? 0 : held || (isOne ? cells[selected[0]].digit : 0);
    const peers = isOne ? PEERS[selected[0]] : [];
    this.element.classList.toggle("spotlit", spotlight !== null);
    for (const [index, cell] of this.cells.entries()) {
      const { digit } = cells[index];
      const notes = digit ? [] : notesToShow(index, cells[index].notes, spotlight, litDigit);
      // A hint's lines join notes by their usual places, so the player's own marks make way.
      const corners = digit || spotlight ? [] : cornersToShow(index, board, cells);
      const tint = !spotlight && TINTS[(cells[index].colours?.[0] ?? 0) - 1];
      const kind = board[index] !== "." ? "given" : wrong.includes(index) ? "wrong" : null;
      const clashes = kind === "given" && wrong.includes(index);
      const isTarget = spotlight?.targets.includes(index);
      const light = isTarget ? "target" : spotlight?.reason.includes(index) ? "reason" : null;
      const letter = spotlight?.letters?.get(index);
      const words = [
        t("box {numbers}", { numbers: HOUSE_OF.box(index) + 1 }),
        digit ? spoken({ digit, role: kind }) : t("empty"),
        clashes && t("clashes"),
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
        "data-light": light,
        "data-tint": tint,
        "data-cornered": corners.length > 0 && "",
        "data-near": digit && digit === litDigit ? "same" : peers.includes(index) && "peer",
        "aria-selected": this.isInPlay && String(selected.includes(index)),
        "aria-readonly": this.isInPlay && kind === "given",
        "aria-label": this.isInPlay && cellLabel(index, 9, words),
      });
      const content = JSON.stringify([digit, notes, letter, corners]);
      if (this.#drawn[index] !== content) {
        const marks = [...letterNode(letter, notes), ...cornerNodes(corners)];
        cell.replaceChildren(...contentNodes(digit, notes), ...marks);
      }
      this.#drawn[index] = content;
    }
    this.#lines.replaceChildren(...chainLines(spotlight?.chain ?? []));
  }
}

/** @typedef {{digit: number, role?: "pattern" | "struck" | "same"}} Note */

/**
 * @param {number} cell @param {number[]} own @param {Spotlight | null} spotlight
 * @param {number} litDigit @returns {Note[]}
 */
function notesToShow(cell, own, spotlight, litDigit) {
  const drawn = spotlight?.notes?.filter((candidate) => cellOf(candidate) === cell).map(digitOf);
  return (drawn ?? own).map((digit) => {
    const candidate = 9 * cell + digit - 1;
    if (spotlight?.struck?.includes(candidate)) return { digit, role: "struck" };
    if (spotlight?.pattern?.includes(candidate)) return { digit, role: "pattern" };
    return digit === litDigit ? { digit, role: "same" } : { digit };
  });
}

/** One that the player has since placed nearby is hidden, and comes back if that digit goes. @param {number} cell @param {string} board @param {Scene["cells"]} cells */
const cornersToShow = (cell, board, cells) =>
  (cells[cell].corners ?? []).filter(
    (note) => !PEERS[cell].some((peer) => board[peer] === "." && cells[peer].digit === note),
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

/** @param {number} digit @param {Note[]} notes */
function contentNodes(digit, notes) {
  if (digit) return [html("span", { class: "piece" }, String(digit))];
  return notes.map((note) =>
    html(
      "span",
      { class: "note", "data-note": note.digit, "data-role": note.role },
      String(note.digit),
    ),
  );
}

/** A chain's cell is lettered in a spot that no note uses. @param {string | undefined} letter @param {Note[]} notes */
function letterNode(letter, notes) {
  const spot = [1, 3, 7, 9, 2, 4, 6, 8].find((free) => notes.every(({ digit }) => digit !== free));
  return letter
    ? [html("span", { class: "note", "data-note": spot ?? 5, "data-role": "letter" }, letter)]
    : [];
}

/**
 * Solid for a link, dashed between rivals. Each bows, to stay clear of the notes in between.
 * @param {number[]} chain
 */
function chainLines(chain) {
  const points = chain.map((candidate) => {
    const [cell, spot] = [cellOf(candidate), candidate % 9];
    const inset = (/** @type {number} */ third) => 0.6 + 0.9 * third;
    return [
      3 * (cell % 9) + inset(spot % 3),
      3 * Math.floor(cell / 9) + inset(Math.floor(spot / 3)),
    ];
  });
  return points.slice(1).flatMap(([x, y], index) => {
    if (cellOf(chain[index]) === cellOf(chain[index + 1])) return [];
    const [fromX, fromY] = points[index];
    const length = Math.hypot(x - fromX, y - fromY);
    const [alongX, alongY] = [(x - fromX) / length, (y - fromY) / length];
    const [gap, bow] = [0.5, Math.min(1.2, length / 6)];
    const start = `${fromX + gap * alongX} ${fromY + gap * alongY}`;
    const bend = `${(x + fromX) / 2 - bow * alongY} ${(y + fromY) / 2 + bow * alongX}`;
    const d = `M${start}Q${bend} ${x - gap * alongX} ${y - gap * alongY}`;
    return [svg("path", { d, class: index % 2 ? "rivals" : "link" })];
  });
}
