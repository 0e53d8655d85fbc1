// Draws the board. It knows no rules: it shows the scene that it is given.

import { range } from "../support/lists.js";
import { cellLabel, t } from "../support/words.js";
import { animate, patch, svg } from "../ui/dom.js";
import { CELLS, CENTRE, centreOf, isOnRing, ROW_PITCH, SIZE } from "./board.js";

/** @import { Status } from "../saves/rounds.js" */
/**
 * @typedef {object} Scene
 * @property {number[]} walls
 * @property {number[]} startingWalls
 * @property {number} cat
 * @property {string} mood
 * @property {Status} status
 * @property {number[][]} routes steps to draw, each as [from, to]
 * @property {import("./hints/pen.js").Hint | null} hint
 * @property {number | null} aim
 */

const [WIDTH, HEIGHT] = [10 * SIZE + 5, ROW_PITCH * (SIZE - 1) + 10];
const CAT_SIDE = 12.5;
const MORTAR = "M-4.2-1.5h8.4M-4.2 1.5h8.4M0-4.5v3M-2-1.5v3M2-1.5v3M0 1.5v3";
const GETAWAY = 1.5;

export class BoardView {
  cells = CELLS.map(createCell);
  #routes = svg("path", { class: "routes" });
  #face = svg("use", { x: -CAT_SIDE / 2, y: -0.56 * CAT_SIDE, width: CAT_SIDE, height: CAT_SIDE });
  /** The part of the cat that hops, inside the part that travels. */
  hopper = svg("g", {}, svg("g", { class: "piece" }, this.#face));
  // The cat covers its own circle, so it carries that circle's focus ring.
  #runner = svg("g", { class: "runner" }, this.hopper, svg("circle", { class: "halo", r: 6.6 }));

  /** @param {HTMLElement} element */
  constructor(element) {
    const rows = range(SIZE).map((row) =>
      svg("g", { role: "row" }, ...this.cells.slice(row * SIZE, (row + 1) * SIZE)),
    );
    const overlay = svg("g", { class: "overlay", "aria-hidden": true }, this.#routes, this.#runner);
    const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "presentation" };
    element.replaceChildren(svg("svg", attributes, ...rows, overlay));
    element.style.setProperty("--size", String(SIZE));
    patch(element, { role: "grid" });
  }

  /** @param {Scene} scene */
  draw({ walls, startingWalls, cat, mood, status, routes, hint, aim }) {
    const onRoute = new Set(routes.map(([, to]) => to));
    for (const [index, cell] of this.cells.entries()) {
      const state = index === cat ? "cat" : walls.includes(index) ? "wall" : "empty";
      const light = hint && lightOn(index, hint);
      const words = [
        isOnRing(index) && t("edge"),
        CONTENTS[state],
        onRoute.has(index) && t("on a shortest route"),
        light && LIGHTS[light],
      ];
      patch(cell, {
        "data-state": state,
        "data-kind": startingWalls.includes(index) && "given",
        "data-light": light,
        "data-aimed": index === aim && "",
        "aria-label": cellLabel(index, SIZE, words),
      });
    }
    patch(this.#routes, { d: routes.map(arrow).join("") });
    patch(this.#face, { href: `#cat-${mood}` });
    const [[x, y], [midX, midY]] = [cat, CENTRE].map(centreOf);
    this.#runner.style.translate = `${x}px ${y}px`;
    this.hopper.style.setProperty("--away", `${(x - midX) / GETAWAY}px ${(y - midY) / GETAWAY}px`);
    this.hopper.classList.toggle("escaping", status === "lost");
  }

  /** The walls jump for joy, outwards from the cat. @param {import("./state.js").Position} position */
  cheer({ walls, cat }) {
    const [x, y] = centreOf(cat);
    for (const wall of walls) {
      const [toX, toY] = centreOf(wall);
      animate(this.cells[wall], "hop", Math.hypot(toX - x, toY - y) / 10);
    }
  }
}

const CONTENTS = { cat: t("cat"), wall: t("wall"), empty: t("empty") };
const LIGHTS = { target: t("ringed"), fence: t("dashed"), pen: t("shaded") };

/** @param {number} cell @param {import("./hints/pen.js").Hint} hint */
function lightOn(cell, { wall, fence, pen }) {
  if (cell === wall) return "target";
  if (fence.includes(cell)) return "fence";
  return pen.includes(cell) && "pen";
}

/** From one circle's centre to just short of the next's. @param {number[]} step */
function arrow(step) {
  const [[x, y], [toX, toY]] = step.map(centreOf);
  /** A point in the arrow's own frame, in tenths of the step. @param {number} along @param {number} aside */
  const at = (along, aside) =>
    [
      x + ((toX - x) * along - (toY - y) * aside) / 10,
      y + ((toY - y) * along + (toX - x) * aside) / 10,
    ]
      .map((value) => value.toFixed(1))
      .join(" ");
  return `M${at(1.5, 0)}L${at(8, 0)}M${at(6.3, -1.3)}L${at(8, 0)}L${at(6.3, 1.3)}`;
}

/** The box takes taps that fall between circles. @param {number} cell */
function createCell(cell) {
  const attributes = {
    class: isOnRing(cell) ? "cell edge" : "cell",
    role: "gridcell",
    "data-cell": cell,
    tabindex: cell === CENTRE ? 0 : -1,
    transform: `translate(${centreOf(cell)})`,
  };
  const box = svg("rect", { x: -5, y: -ROW_PITCH / 2, width: 10, height: ROW_PITCH });
  const piece = svg("g", { class: "piece" }, svg("circle", { r: 4.5 }), svg("path", { d: MORTAR }));
  return svg("g", attributes, box, piece);
}
