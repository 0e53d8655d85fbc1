// Reads a pasted board: 81 characters in a line, or nine rows with any ruling between them.

import { linesOf, ReadingError } from "../editor/pasted-text.js";
import { counted } from "../support/words.js";

const RULING = /^[-=+*|\s]+$/;

/** @param {string} text @returns {string} the board, in the bank's notation */
export function readBoard(text) {
  const lines = linesOf(text);
  // Collections put an id, a rating or the solution on a puzzle's line.
  const words = lines.length === 1 ? lines[0].split(/[\s,;]+/) : [];
  const puzzles = words.filter((word) => /^[\d.]{81}$/.test(word) && /[0.]/.test(word));
  if (puzzles.length === 1) return puzzles[0].replaceAll("0", ".");
  // Dashes and stars are ruling in some grids and blanks in others. A row has exactly nine marks.
  const rows = lines.filter(
    (line) => lines.length === 1 || !RULING.test(line) || marksOf(line).length === 9,
  );
  const marks = rows.map(marksOf).join("");
  const stray = marks.match(/[^\d.\-*_xX?·]/u)?.[0];
  if (stray) throw new ReadingError(`“${stray}” is neither a digit nor a blank.`);
  // One long line may have been wrapped on its way here.
  const isGrid = rows.some((row) => marksOf(row).length === 9) && rows.length > 4;
  const odd = isGrid ? rows.findIndex((row) => marksOf(row).length !== 9) : -1;
  if (odd >= 0)
    throw new ReadingError(
      `Row ${odd + 1} has ${counted(marksOf(rows[odd]).length, "cell")}, not 9.`,
    );
  if (marks.length !== 81)
    throw new ReadingError(`That has ${counted(marks.length, "cell")}, and a Sudoku has 81.`);
  return marks.replace(/[^1-9]/g, ".");
}

/** @param {string} line */
function marksOf(line) {
  const cells = line.split(/[,;\t]/);
  return (cells.length === 9 ? cells.map((cell) => cell.trim() || ".").join("") : line).replace(
    /[\s|]/g,
    "",
  );
}
