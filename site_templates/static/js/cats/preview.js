// A small picture of a board, for the home page.

import { range } from "../support/lists.js";
import { svg } from "../ui/dom.js";
import { borderPath, regionsOf, sizeOf } from "./board.js";
import { colouring, readPalette } from "./colours.js";
import { regionFills } from "./gallery/pictures.js";

export { decode, sizeOf } from "./board.js";

/**
 * @param {ReturnType<typeof import("./board.js").decode>} row @param {boolean} isWon
 * @param {import("./state.js").Mark[]} [marks]
 */
export function draw({ board, solution, starters, look }, isWon, marks = []) {
  const [size, regions] = [sizeOf(board), regionsOf(board)];
  const { colours, tones } = colouring(regions, readPalette(), look);
  const squares = range(size * size);
  /** @param {number} square */
  const cornerOf = (square) => ({ x: square % size, y: Math.floor(square / size) });
  const isRevealed = isWon && Boolean(look.name);
  const lines = range(size).map((at) => `M${at} 0v${size}M0 ${at}h${size}`);
  const borders = borderPath(
    regions,
    (...pair) => !isRevealed || pair.some((region) => tones[region] !== "calm"),
  );
  const crosses = squares
    .filter((square) => !isWon && marks[square] === "cross")
    .map(cornerOf)
    .map(({ x, y }) => `M${x} ${y}m.32.32l.36.36m0-.36l-.36.36`);
  const placed = squares.filter((square) => starters.includes(square) || marks[square] === "cat");
  const cat = { href: isWon ? "#cat-delighted" : "#cat-content", width: 1, height: 1 };
  const cats = isRevealed ? [] : isWon ? solution : placed;
  return svg(
    "svg",
    { class: "cats-preview", viewBox: `0 0 ${size} ${size}`, "data-revealed": isRevealed && "" },
    ...regionFills(board, colours, tones),
    svg("path", { class: "lines", d: lines.join("") }),
    svg("path", { class: "thick", d: borders }),
    svg("path", { class: "crosses", d: crosses.join("") }),
    ...cats.map((square) => svg("use", { ...cat, ...cornerOf(square) })),
  );
}
