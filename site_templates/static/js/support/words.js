// Sentences are lists of parts, so that a region's name can be drawn in its own colour.

/** @typedef {string | {text: string, colour: string, tone?: string}} Part */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Part[]} parts */
export const plainText = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : part.text)).join("");

/** @param {Part[]} items @param {string} [conjunction] @returns {Part[]} */
export function listed(items, conjunction = "and") {
  return items.flatMap((item, index) => {
    if (index === 0) return [item];
    return [index < items.length - 1 ? ", " : ` ${conjunction} `, item];
  });
}

/**
 * Such as "row 3" or "rows 3 and 4".
 * @param {string} kind @param {number[]} numbers counted from 0
 */
export function numbered(kind, numbers) {
  const plural = kind === "box" ? "boxes" : `${kind}s`;
  const labels = listed(numbers.map((number) => String(number + 1)));
  return `${numbers.length === 1 ? kind : plural}\u00a0${plainText(labels)}`;
}

/** @param {number} cell @param {number} size */
export const cellPlace = (cell, size) =>
  `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;

/**
 * Fill the `{blanks}` of a technique's sentence.
 * @param {string} sentence @param {Record<string, Part[] | string>} blanks @returns {Part[]}
 */
export function fillSentence(sentence, blanks) {
  const [first, ...rest] = sentence
    .split(/\{(\w+)\}/)
    .flatMap((piece, index) => (index % 2 ? blanks[piece] : piece))
    .filter((part) => part !== "");
  return [typeof first === "string" ? capitalised(first) : first, ...rest];
}
