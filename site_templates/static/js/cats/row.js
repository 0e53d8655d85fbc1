import { LETTERS } from "./board.js";

/**
 * A board as the pipeline packs it. The solution is a letter a row, for its cat's column.
 * @param {[board: string, columns: string, level: string, starters?: number[]]} packed
 */
export function unpack([board, columns, level, starters = []]) {
  const solution = Array.from(
    columns,
    (letter, row) => row * columns.length + LETTERS.indexOf(letter),
  );
  return { board, solution, starters, level };
}
