// A small picture of a board, for the home page.

import { range } from "../support/lists.js";
import { svg } from "../ui/dom.js";
import { boxHeightOf, cagesOf, digitsOf, sizeOf } from "./board.js";
import { CELL, drawCage } from "./killer/outline.js";

export { decode, sizeOf } from "./board.js";

const BASELINE = 0.76 * CELL;

/**
 * @param {{board: string, solution: string}} row @param {boolean} isWon
 * @param {import("./state.js").Cell[]} [cells]
 */
export function draw({ board, solution }, isWon, cells = []) {
  const [size, givens] = [sizeOf(board), digitsOf(board)];
  const [side, boxHeight] = [CELL * size, boxHeightOf(size)];
  const entered = isWon ? digitsOf(solution) : cells.map(({ digit }) => digit);
  /** @param {string} kind @param {number} wide @param {number} high in cells */
  function grid(kind, wide, high) {
    const down = range(size / wide).map((at) => `M${CELL * wide * at} 0v${side}`);
    const across = range(size / high).map((at) => `M0 ${CELL * high * at}h${side}`);
    return svg("path", { class: kind, d: [...down.slice(1), ...across.slice(1)].join("") });
  }
  /** An element a row, with a place for each digit. @param {string} kind @param {number[]} digits */
  const written = (kind, digits) =>
    range(size).flatMap((row) => {
      const inRow = digits.slice(row * size, (row + 1) * size);
      const x = inRow.flatMap((digit, column) => (digit ? CELL * (column + 0.5) : [])).join(" ");
      const text = inRow.filter(Boolean).join("");
      return text ? svg("text", { class: kind, x, y: CELL * row + BASELINE }, text) : [];
    });
  const own = entered.map((digit, cell) => (givens[cell] ? 0 : digit));
  return svg(
    "svg",
    { class: "sudoku-preview", viewBox: `0 0 ${side} ${side}` },
    grid("lines", 1, 1),
    grid("thick", size / boxHeight, boxHeight),
    ...cagesOf(board).map((cage) => drawCage(size, cage)),
    ...written("given", givens),
    ...written("entered", own),
  );
}
