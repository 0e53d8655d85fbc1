// A board's kind is "4", "6", "9" or "killer". Each has its own rules, decks and times.

import { LEVEL_NAMES, t } from "../support/words.js";

export const CLASSIC = "9";

/** @type {Record<string, string>} */
const KIND_NAMES = { 4: "4×4", 6: "6×6", 9: "", killer: t("Killer") };

/** @param {string} board */
export const kindOf = (board) => (board.includes(":") ? "killer" : String(Math.sqrt(board.length)));

/** Such as "Hard" or "6×6 Easy". @param {string} kind @param {string} level */
export const nameOf = (kind, level) =>
  KIND_NAMES[kind]
    ? // Translators: {kind} is "4×4", "6×6" or "Killer", and {level} is such as "Easy".
      t("{kind} {level}", { kind: KIND_NAMES[kind], level: LEVEL_NAMES[level] })
    : LEVEL_NAMES[level];

/** What tells it from the classic in the name of a deck or a figure. @param {string} kind @param {string} level */
export const keyOf = (kind, level) => (kind === CLASSIC ? level : `${kind}-${level}`);
