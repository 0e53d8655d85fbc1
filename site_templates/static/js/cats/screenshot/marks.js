// Tells cats from crosses. Every app draws its own, so marks that look alike are judged together,
// by where they lie: cats keep to the solution, and crosses avoid it.

/** @import { Mark } from "./squares.js" */
/** @typedef {{cats: number[], crosses: number[], unsure: number[]}} Marks */

// In a square's widths. Some apps cross squares out with a dot no wider than this.
const DOT = 0.3;

/** @param {Mark} one @param {Mark} other */
const areAlike = (one, other) =>
  one.isCross === other.isCross &&
  Math.abs(one.width - other.width) < 0.03 + 0.1 * Math.min(one.width, other.width) &&
  Math.abs(one.fill - other.fill) < (one.width < DOT ? 0.3 : 0.14);

/** @param {Mark[]} marks */
function groupsOf(marks) {
  const left = new Set(marks);
  return Array.from(left, (first) => {
    const group = new Set([first]);
    for (const one of group) {
      left.delete(one);
      for (const other of left) if (areAlike(one, other)) group.add(other);
    }
    return [...group];
  });
}

/** @param {Mark[]} marks @param {number} size @param {number[]} solution empty if there is not just one @returns {Marks} */
export function sortMarks(marks, size, solution) {
  const isHome = (/** @type {Mark} */ { square }) => solution.includes(square);
  // A board with no one solution may be a misread one for two.
  const need = solution.length / size || 2;
  const groups = groupsOf(marks).map((group) => {
    const [{ isCross, width }, count] = [group[0], group.length];
    const atHome = group.filter(isHome).length;
    // Cats seldom crowd a row or a column.
    const isSpread = [1, size].every((stride) => {
      const lines = group.map(({ square }) => Math.floor(square / stride) % size).sort();
      const extra = lines.filter((line, at) => line === lines[at - need]);
      return extra.length <= Math.max(1, 0.3 * count);
    });
    const fits = !isCross && isSpread && 2 * atHome >= count;
    return { group, count, atHome, width, isCross, isSpread, fits };
  });
  const catsWidth = Math.max(0, ...groups.map(({ fits, width }) => (fits ? width : 0)));
  const crosses = groups.filter(({ isCross }) => isCross);
  /** @type {Marks} */
  const sorted = { cats: [], crosses: [], unsure: [] };
  // A letter or a pattern on every square is the board's own, and no player's mark.
  if (marks.length === size ** 2 && !catsWidth && !crosses.length) return sorted;
  for (const { group, count, atHome, width, isCross, isSpread, fits } of groups) {
    const isDot = width < DOT;
    // Cats in the wrong places, or on a board that has no one solution. Blurred crosses are not.
    const isStray = isSpread && !crosses.some((other) => Math.abs(other.width - width) < 0.04);
    const areCats = !isCross && (isDot ? fits && width > 0.6 * catsWidth : fits || isStray);
    for (const mark of group) {
      sorted[areCats ? "cats" : "crosses"].push(mark.square);
      const isSure = areCats
        ? atHome > 1 || (isHome(mark) && (!isDot || crosses.length))
        : isCross
          ? !isHome(mark) || count > atHome
          : !isHome(mark) && (!isSpread || (isDot && catsWidth > 0));
      if (!isSure) sorted.unsure.push(mark.square);
    }
  }
  return sorted;
}
