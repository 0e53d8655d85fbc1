/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
