// For values that come from outside the code: saves, files and links.

/** @param {unknown} value @param {number} [limit] @returns {value is number} */
export const isCount = (value, limit = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;

/** @param {unknown} value @param {number} cells @returns {value is number[]} */
export const isCellList = (value, cells) =>
  Array.isArray(value) && value.every((cell) => isCount(cell, cells));

/** @param {unknown} value */
export const isIndexList = (value) => isCellList(value, Number.MAX_SAFE_INTEGER);

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} condition @param {string} what @returns {asserts condition} */
export function ensure(condition, what) {
  if (!condition) throw new Error(`Not ${what}`);
}
