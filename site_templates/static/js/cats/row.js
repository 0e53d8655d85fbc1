import { LETTERS } from "./board.js";

/**
 * A board as the pipeline encodes it. The solution is a letter a row, for its cat's column.
 * @param {[board: string, columns: string, level: string, starters?: number[]]} encoded
 */
export function decode([board, columns, level, starters = []]) {
  const solution = Array.from(
    columns,
    (letter, row) => row * columns.length + LETTERS.indexOf(letter),
  );
  return { board, solution, starters, level };
}
