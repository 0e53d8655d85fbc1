// Squares that hang together.

/** @param {number} square @param {number} size */
export function besideOf(square, size) {
  const across = [square % size ? square - 1 : -1, (square + 1) % size ? square + 1 : -1];
  return [square - size, square + size, ...across].filter((at) => at >= 0 && at < size * size);
}

/** The squares that are joined to this one, and like it. @param {ArrayLike<unknown>} marks by square @param {number} first */
export function patchOf(marks, first) {
  const [patch, size] = [new Set([first]), Math.sqrt(marks.length)];
  for (const square of patch) {
    for (const other of besideOf(square, size)) if (marks[other] === marks[first]) patch.add(other);
  }
  return [...patch];
}
