// What a step lights on the board, and what it says.

import { members, union } from "../../logic/model.js";
import { listed, numbered, plainText, t, tParts } from "../../support/words.js";
import { chainPages } from "./chain-words.js";
import { reachOf } from "./find.js";
import { killerLadderOf } from "./ladder.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Unit } from "../../logic/model.js" */
/** @import { Part } from "../../support/words.js" */
/** @import { Layout } from "../board.js" */
/** @import { Stage } from "./find.js" */
/**
 * @typedef {object} Spotlight
 * @property {number[]} reason the cells to look at
 * @property {number[]} targets ringed cells
 * @property {number[]} [notes] the candidates to draw, if those differ from the player's notes
 * @property {number[]} [pattern] the candidates that make the pattern
 * @property {number[]} [struck] those that it rules out
 * @property {number[]} [chain] candidates joined by lines
 * @property {number[]} [frame] cells with a line around them all
 * @property {Map<number, string>} [letters] by cell, what the sentence calls it
 */
/** @typedef {Spotlight & {title: string, sentence: Part[], lesson?: string}} Explanation */

/**
 * A step in pages: one, or for a chain, one for each link and each case.
 * @param {Stage} stage @param {Techniques} techniques
 * @param {bigint | null} notes those on the board, or null for a single that needs none
 * @param {bigint} [gone] the notes that the steps before this one have struck
 * @returns {Explanation[]}
 */
export function explainStage(stage, techniques, notes, gone = 0n) {
  const { layout, position, step } = stage;
  const { cellOf } = layout;
  const { title } = techniques[step.technique];
  const words = { lesson: `sudoku/${step.technique}`, title };
  const aboutCages = killerLadderOf(layout)?.explain(stage);
  // The sentence is about these candidates, so they are drawn as they stand. No others change.
  const subject = (aboutCages?.subject ?? union(step.base)) | step.remove;
  const drawn = notes === null ? 0n : (notes & ~gone & ~subject) | (subject & position.open);
  const shown = notes === null || drawn === notes ? {} : { notes: members(drawn) };
  if (aboutCages) return [{ ...words, ...shown, ...aboutCages, struck: members(step.remove) }];
  if (step.place !== null) {
    const cell = cellOf(step.place);
    const isNaked = step.base[0].kind === "cell";
    const light = isNaked
      ? { reason: layout.peers[cell], targets: [cell] }
      : { reason: areaOf(stage), targets: [] };
    return [{ ...words, ...shown, ...light, sentence: sentenceOf(stage, []) }];
  }
  const pattern = members(union(step.base) & position.open);
  const struck = members(reachOf(layout.model, step) & drawn);
  const isChain = step.path.length > 0 && step.technique !== "xyz-wing";
  const whole = {
    ...words,
    ...shown,
    reason: [...areaOf(stage), ...struck.map(cellOf)],
    targets: isChain ? [] : [...new Set(pattern.map(cellOf))],
    pattern,
    struck,
  };
  return isChain
    ? chainPages(stage, whole, struckBlanks(layout, struck))
    : [{ ...whole, sentence: sentenceOf(stage, struck) }];
}

/** The cells in which a step's pattern lies. @param {Stage} stage */
export const areaOf = ({ layout, step: { base, path } }) =>
  (path.length ? path : members(union(base))).map(layout.cellOf);

/** @param {Layout} layout @param {number[]} struck */
function struckBlanks({ digitOf }, struck) {
  const digits = [...new Set(struck.map((candidate) => String(digitOf(candidate))))].sort();
  return { count: struck.length, digits: plainText(listed(digits, "disjunction")) };
}

/** For any step but a chain. Techniques of one shape share a sentence. @param {Stage} stage @param {number[]} struck @returns {Part[]} */
function sentenceOf({ layout: { size, digitOf }, step: { base, cover, path, place } }, struck) {
  /** @param {Unit[]} units */
  const named = (units) =>
    numbered(units[0].kind, [...new Set(units.map((unit) => Math.floor(unit.number / size)))]);
  const houses = [...base, ...cover].filter((unit) => unit.kind !== "cell");
  const digits = listed([...new Set(houses.map((unit) => String(digitOf(unit.number))))]);
  const isOfCells = base[0].kind === "cell";
  if (path.length)
    return tParts(
      {
        one: "One of the ringed cells must be {digit}. Whichever it is, the struck {digit} is out.",
        other:
          "One of the ringed cells must be {digit}. Whichever it is, each struck {digit} is out.",
      },
      { count: struck.length, digit: digitOf(path[0]) },
    );
  if (place !== null) {
    return isOfCells
      ? [t("Only one digit still fits in the ringed cell.")]
      : // Translators: a {unit} is a name such as "row 3", "column 5" or "box 2".
        tParts("{unit} has only one place left for {digit}.", { unit: named(base), digit: digits });
  }
  if (isOfCells)
    return tParts(
      "The ringed cells can only hold {digits}, so the rest of {unit} cannot have them.",
      { digits, unit: named(cover) },
    );
  if (cover[0].kind === "cell")
    return tParts(
      "In {unit}, the digits {digits} fit only in the ringed cells, so nothing else can go there.",
      { digits, unit: named(base) },
    );
  return base.length === 1
    ? tParts(
        "In {unit}, the {digit} must go in {otherUnit}, so the rest of {otherUnit} cannot have it.",
        { digit: digits, unit: named(base), otherUnit: named(cover) },
      )
    : // Translators: {lines} and {otherLines} are such as "rows 2 and 5" and "columns 1 and 7".
      tParts(
        "In {lines}, every {digit} must go in {otherLines}, so the rest of those cannot have one.",
        { digit: digits, lines: named(base), otherLines: named(cover) },
      );
}
