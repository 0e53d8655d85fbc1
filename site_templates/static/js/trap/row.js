import { CELLS, SIZE } from "./board.js";

// The first inner cell is "#", so that most cells take one byte.
const [FIRST_CODE, FIRST_CELL] = [35, 12];

/** @param {string} text */
const cellsIn = (text) =>
  Array.from(text, (mark) => (mark.charCodeAt(0) - FIRST_CODE + FIRST_CELL) % CELLS.length);

/**
 * A board as the pipeline encodes it, with one character for each cell in a list.
 * @param {[walls: string, level: string, guarantee: number, tree: string, tieSeed?: number, line?: string]} encoded
 */
export function decode([walls, level, guarantee, tree, tieSeed = 0, line = ""]) {
  const walled = cellsIn(walls);
  const marks = CELLS.map(
    (cell) => (cell && cell % SIZE === 0 ? "/" : "") + (walled.includes(cell) ? "#" : "."),
  );
  return {
    board: marks.join(""),
    level,
    guarantee,
    strategy: cellsIn(tree),
    tieSeed,
    parLine: cellsIn(line),
  };
}
