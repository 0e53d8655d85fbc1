// What a step lights on the board, and what it says.

import { members, union } from "../logic/model.js";
import { fillSentence, listed, numbered } from "../support/words.js";
import { cellOf, cellsOf, digitOf, PEERS } from "./board.js";
import { chainLetters, chainPages, withArticle } from "./chain-words.js";
import { reachOf } from "./hints.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Step, Unit } from "../logic/model.js" */
/** @import { Part } from "../support/words.js" */
/** @import { Stage } from "./hints.js" */
/**
 * @typedef {object} Spotlight
 * @property {number[]} reason the cells to look at
 * @property {number[]} targets ringed cells
 * @property {number[]} [notes] the candidates to draw, if those differ from the player's notes
 * @property {number[]} [pattern] the candidates that make the pattern
 * @property {number[]} [struck] those that it rules out
 * @property {number[]} [chain] candidates joined by lines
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
export function explainStage({ position, step }, techniques, notes, gone = 0n) {
  const { title, sentence } = techniques[step.technique];
  const words = { lesson: `sudoku/${step.technique}`, title };
  // The sentence is about these candidates, so they are drawn as they stand. No others change.
  const subject = union(step.base) | step.remove;
  const drawn = notes === null ? 0n : (notes & ~gone & ~subject) | (subject & position.open);
  const shown = notes === null || drawn === notes ? {} : { notes: members(drawn) };
  if (step.place !== null) {
    const cell = cellOf(step.place);
    const isNaked = step.base[0].kind === "cell";
    const light = isNaked
      ? { reason: PEERS[cell], targets: [cell] }
      : { reason: areaOf(step), targets: [] };
    return [{ ...words, ...shown, ...light, sentence: fillSentence(sentence, blanksOf(step, [])) }];
  }
  const pattern = members(union(step.base) & position.open);
  const struck = members(reachOf(step) & drawn);
  const isChain = step.path.length > 0 && step.technique !== "xyz-wing";
  const whole = {
    ...words,
    ...shown,
    sentence: fillSentence(sentence, blanksOf(step, struck)),
    reason: [...areaOf(step), ...struck.map(cellOf)],
    targets: isChain ? [] : [...new Set(pattern.map(cellOf))],
    pattern,
    struck,
  };
  return isChain ? chainPages(step, whole, struckWords(struck)) : [whole];
}

/** The cells in which a step's pattern lies. @param {Step} step */
export function areaOf({ base, path }) {
  return [...new Set(path.length ? path.map(cellOf) : base.flatMap(cellsOfUnit))];
}

/** @param {Unit} unit */
const cellsOfUnit = ({ kind, number }) =>
  kind === "cell" ? [number] : cellsOf(kind, Math.floor(number / 9));

/** @param {number[]} struck */
function struckWords(struck) {
  const digits = [...new Set(struck.map((candidate) => String(digitOf(candidate))))].sort();
  return `${struck.length > 1 ? "each" : "the"} struck ${listed(digits, "or").join("")}`;
}

/** @param {Step} step @param {number[]} struck */
function blanksOf({ base, cover, path }, struck) {
  const houses = [...base, ...cover].filter((unit) => unit.kind !== "cell");
  const digits = [...new Set(houses.map((unit) => String(digitOf(unit.number))))];
  const [first, last] = [path[0], path[path.length - 1]];
  return {
    base: named(base),
    cover: named(cover),
    cells: "the ringed cells",
    digits: listed(digits),
    placed: "the ringed cell",
    answer: "",
    removed: struckWords(struck),
    first: "cell A",
    first_digit: String(digitOf(first)),
    last: cellOf(first) === cellOf(last) ? "it" : `cell ${chainLetters(path).get(cellOf(last))}`,
    last_digit: withArticle(digitOf(last)),
    chain: "",
  };
}

/** @param {Unit[]} units */
const named = (units) =>
  numbered(units[0]?.kind, [...new Set(units.map((unit) => Math.floor(unit.number / 9)))]);
