// A small picture of a board, for the home page.

import { svg } from "../ui/dom.js";
import { CELLS, CENTRE, centreOf, isOnRing, SIZE, wallsOf } from "./board.js";

export { decode } from "./board.js";

const CAT_SIDE = 17;

export const sizeOf = () => SIZE;

/** @param {{board: string}} row @param {boolean} isWon @param {import("./state.js").Position} [position] */
export function draw({ board }, isWon, { walls, cat } = { walls: [], cat: CENTRE }) {
  const given = wallsOf(board);
  // A stroke of no length, with round ends, is a circle.
  /** @param {string} kind @param {number[]} cells */
  const circles = (kind, cells) =>
    svg("path", { class: kind, d: cells.map((cell) => `M${centreOf(cell)}h0`).join("") });
  const [x, y] = centreOf(cat).map((middle) => middle - CAT_SIDE / 2);
  const mood = isWon ? "delighted" : isOnRing(cat) ? "smug" : "content";
  return svg(
    "svg",
    { class: "trap-preview", viewBox: "-4 -13 123 123" },
    circles("grass", CELLS),
    circles("built", walls),
    circles("given", given),
    svg("use", { href: `#cat-${mood}`, x, y, width: CAT_SIDE, height: CAT_SIDE }),
  );
}
