/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number[]} values @returns {number | undefined} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [(sorted.length - 1) >> 1, sorted.length >> 1];
  return sorted.length ? (sorted[low] + sorted[high]) / 2 : undefined;
}
