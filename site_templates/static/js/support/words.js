// Every word for the player goes through `t` or `tParts`, as a literal. The pipeline collects those
// literals for the catalogues, and swaps them for their translations in each language's scripts.

/** A region's name is a part of its own, so that it can be drawn in its colour. */
/** @typedef {string | {text: string, colour: string, tone?: string}} Part */
/** @typedef {string | {other: string, [category: string]: string}} Message a plural's forms go by `count`, or its category */

const language = globalThis.document?.documentElement.lang || "en";
// Our English is British, and so are its dates and lists.
export const LOCALE = language === "en" ? "en-GB" : language;

/** @type {Intl.PluralRules | undefined} */
let plurals;

/**
 * In the digits of the boards. A small count is the same in every language, which spares a phone
 * the loading of its number formats before the first move.
 * @param {number} number
 */
const inDigits = (number) =>
  Number.isInteger(number) && number >= 0 && number < 10_000
    ? String(number)
    : number.toLocaleString(LOCALE, { numberingSystem: "latn" });

/** @param {Message} message @param {Record<string, any>} blanks */
function filled(message, blanks) {
  if (typeof message !== "string") {
    plurals ??= new Intl.PluralRules(LOCALE);
    const { count } = blanks;
    return filled(message[count] ?? message[plurals.select(count)] ?? message.other, blanks);
  }
  return message
    .split(/\{(\w+)\}/)
    .flatMap((piece, index) => (index % 2 ? blanks[piece] : piece || []))
    .map((part) => (typeof part === "number" ? inDigits(part) : part));
}

/** @param {Message} message @param {Record<string, string | number>} [blanks] */
export const t = (message, blanks = {}) => filled(message, blanks).join("");

/**
 * A sentence whose blanks are more than text. It may open with one, such as "row 3".
 * @template Piece
 * @param {Message} message @param {Record<string, Piece | Piece[] | string | number>} blanks
 * @returns {(Exclude<Piece, number> | string)[]}
 */
export const tParts = (message, blanks) =>
  filled(message, blanks).map((part, index) =>
    index || typeof part !== "string" ? part : capitalised(part),
  );

/** Those that there are, as one text. @param {...(string | false)} all */
export const sentences = (...all) =>
  // Translators: two whole sentences, and whatever stands between them.
  all
    .flatMap((one) => one || [])
    .reduce((first, second) => t("{first} {second}", { first, second }));

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);

/** @param {Part[]} parts */
export const plainText = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : part.text)).join("");

/** @param {Part[]} items @param {Intl.ListFormatType} [type] @returns {Part[]} */
export function listed(items, type) {
  const waiting = [...items];
  return new Intl.ListFormat(LOCALE, { type })
    .formatToParts(items.map((item) => plainText([item])))
    .flatMap((part) => (part.type === "element" ? waiting.splice(0, 1) : part.value));
}

/**
 * Such as "row 3" or "rows 3 and 4". Only one box is ever named at a time.
 * @param {string} kind @param {number[]} indices counted from 0
 */
export function numbered(kind, indices) {
  const numbers = plainText(listed(indices.map((index) => String(index + 1))));
  const blanks = { count: indices.length, numbers };
  const name =
    kind === "box"
      ? // Translators: a Sudoku's 3×3 box. This, the rows and the columns go into hints unchanged.
        t("box {numbers}", blanks)
      : kind === "row"
        ? t({ one: "row {numbers}", other: "rows {numbers}" }, blanks)
        : t({ one: "column {numbers}", other: "columns {numbers}" }, blanks);
  return name.replace(/ (?=\d)/, "\u00a0");
}

/** @param {number} cell @param {number} size */
export const cellPlace = (cell, size) =>
  t("row {row}, column {column}", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });

/** What a screen reader says of a cell. @param {number} cell @param {number} size @param {unknown[]} words with gaps */
export const cellLabel = (cell, size, words) =>
  capitalised([cellPlace(cell, size), ...words].filter(Boolean).join(", "));

/** @type {Record<string, string>} */
export const LEVEL_NAMES = {
  easy: t("Easy"),
  normal: t("Normal"),
  hard: t("Hard"),
  expert: t("Expert"),
};

/** @type {Record<string, string>} */
export const COLOUR_NAMES = {
  // Translators: each colour is a region's name, and goes into hints unchanged. Use a short noun.
  yellow: t("Yellow"),
  blue: t("Blue"),
  red: t("Red"),
  green: t("Green"),
  purple: t("Purple"),
  orange: t("Orange"),
  grey: t("Grey"),
  pink: t("Pink"),
  teal: t("Teal"),
  brown: t("Brown"),
  lime: t("Lime"),
  sky: t("Sky"),
};
