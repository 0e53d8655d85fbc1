// What is drawn over a two-cat board: the cats that each colour still needs, and a hint's diagram.

import { members } from "../../logic/model.js";
import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { svg } from "../../ui/dom.js";
import { loadStyles } from "../../ui/late-styles.js";

/** @import { Unit } from "../../logic/model.js" */
/** @import { BoardView, Scene } from "../view.js" */
/**
 * @typedef {object} Diagram
 * @property {bigint} frame the lines that are being counted
 * @property {Unit[]} [ways] each a pair of squares, which get its number
 * @property {Unit[]} [blocks]
 * @property {Unit[]} [counts] parts of regions, each with its `need` written on it
 * @property {number} [trial] the square of an imagined cat
 * @property {bigint} [closed] what that cat, and those that it forces, would rule out
 */

// By how many ways share a square: where their numbers stand on it.
const SPOTS = [
  [[0.5, 0.5]],
  [
    [0.28, 0.3],
    [0.72, 0.7],
  ],
  [
    [0.5, 0.27],
    [0.26, 0.72],
    [0.74, 0.72],
  ],
  [
    [0.26, 0.26],
    [0.74, 0.26],
    [0.26, 0.74],
    [0.74, 0.74],
    [0.5, 0.5],
  ],
];

export const ready = loadStyles("two");

export class Overlay {
  /** @param {BoardView} view */
  constructor({ element, size, regions }) {
    this.size = size;
    this.regions = regions;
    this.layer = svg("svg", {
      class: "overlay",
      viewBox: `0 0 ${size} ${size}`,
      "aria-hidden": true,
    });
    /** By region. @type {number[]} */
    this.lacking = [];
    element.append(this.layer);
  }

  /** For a screen reader. @param {number} square */
  describe(square) {
    const count = this.lacking[this.regions[square]];
    return count > 0 && t({ one: "needs {count} cat", other: "needs {count} cats" }, { count });
  }

  /** @param {Scene} scene */
  draw({ squares, spotlight }) {
    const { regions } = this;
    this.lacking = [];
    for (const [square, region] of regions.entries())
      this.lacking[region] = (this.lacking[region] ?? 2) - Number(squares[square].state === "cat");
    const dots = this.lacking.flatMap((count, region) => {
      const first = regions.findIndex((one, at) => one === region && squares[at].state !== "cat");
      const [x, y] = this.#corner(first);
      const at = range(first < 0 ? 0 : Math.max(0, count));
      return at.map((dot) =>
        svg("circle", { class: "need", cx: x + 0.8 - 0.22 * dot, cy: y + 0.2, r: 0.08 }),
      );
    });
    const drawn = spotlight?.diagram ? this.#diagram(spotlight.diagram, spotlight.targets) : [];
    this.layer.replaceChildren(...dots, ...drawn);
  }

  /** @param {Diagram} diagram @param {number[]} ringed */
  #diagram({ frame, ways = [], blocks = [], counts = [], trial, closed = 0n }, ringed) {
    const crosses = members(closed).map((at) => `M${this.#corner(at)}m.36.36.28.28m0-.28-.28.28`);
    const shapes = [
      svg("path", { class: "imagined", d: crosses.join("") }),
      ...(frame ? this.#outlined(frame, "frame", 0.05) : []),
      ...blocks.flatMap(({ bits }) => this.#outlined(bits, "block", 0.15)),
      ...counts.map(({ bits, need = 1 }) =>
        this.#numbered(this.#middleOf(bits), [0.5, 0.5], need, 0.33),
      ),
    ];
    const used = new Set(ways.flatMap(({ bits }) => members(bits)));
    for (const square of [...used].filter((one) => !ringed.includes(one))) {
      const numbers = ways.flatMap(({ bits }, at) =>
        members(bits).includes(square) ? at + 1 : [],
      );
      const spots = SPOTS[Math.min(numbers.length, SPOTS.length) - 1];
      const radius = numbers.length > 1 ? 0.235 : 0.3;
      shapes.push(
        ...numbers.map((number, at) => this.#numbered(square, spots[at], number, radius)),
      );
    }
    if (trial === undefined) return shapes;
    const [x, y] = this.#corner(trial).map((edge) => edge + 0.07);
    return [...shapes, svg("use", { href: "#cat-content", x, y, width: 0.86, height: 0.86 })];
  }

  /** @param {number} square */
  #corner(square) {
    return [square % this.size, Math.floor(square / this.size)];
  }

  /** The square of a set that is nearest to all the others. @param {bigint} bits */
  #middleOf(bits) {
    const points = members(bits).map((square) => this.#corner(square));
    const spreads = points.map(([x, y]) =>
      points.reduce((sum, other) => sum + Math.hypot(x - other[0], y - other[1]), 0),
    );
    return members(bits)[spreads.indexOf(Math.min(...spreads))];
  }

  /** Over a pale copy, so that it shows on every colour and border. @param {bigint} bits @param {string} name @param {number} inset */
  #outlined(bits, name, inset) {
    const points = members(bits).map((square) => this.#corner(square));
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const all = points.map((point) => point[axis]);
      return [Math.min(...all) + inset, Math.max(...all) - Math.min(...all) + 1 - 2 * inset];
    });
    return ["halo", name].map((kind) =>
      svg("rect", { class: kind, x, y, width, height, rx: 0.18 }),
    );
  }

  /** @param {number} square @param {number[]} spot @param {number} number @param {number} radius */
  #numbered(square, spot, number, radius) {
    const [x, y] = this.#corner(square).map((edge, axis) => edge + spot[axis]);
    const disc = svg("g", {
      class: "number",
      transform: `translate(${x} ${y}) scale(${radius / 10})`,
    });
    disc.append(svg("circle", { r: 10 }), svg("text", { y: 5.4 }, String(number)));
    return disc;
  }
}
