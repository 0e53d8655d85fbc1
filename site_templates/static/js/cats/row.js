import { LETTERS } from "./board.js";

/**
 * A board as the pipeline encodes it. The solution is a letter a row, for its cat's column.
 * @param {[board: string, columns: string, level: string, starters?: number[], colours?: string, name?: string]} encoded
 */
export function decode([board, columns, level, starters = [], colours, name]) {
  const solution = Array.from(
    columns,
    (letter, row) => row * columns.length + LETTERS.indexOf(letter),
  );
  /** @type {import("./colours.js").Look} */
  const look = { wishes: colours?.split(","), name };
  return { board, solution, starters, level, look };
}
