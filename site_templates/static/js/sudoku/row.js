const LETTERS = " abcdefghi";

/**
 * A puzzle as the pipeline encodes it: the solution, with the letters a to i for digits not given.
 * @param {[cells: string, level: string]} encoded
 */
export const decode = ([cells, level]) => ({
  board: cells.replace(/[a-i]/g, "."),
  solution: cells.replace(/[a-i]/g, (letter) => String(LETTERS.indexOf(letter))),
  level,
});
