// What a step lights on the board, and what it says.

import { members, union } from "../logic/model.js";
import { fillSentence, listed, numbered } from "../support/words.js";
import { CELLS, cellOf, cellsOf, digitOf, MODEL, PEERS } from "./board.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Step, Unit } from "../logic/model.js" */
/** @import { Part } from "../support/words.js" */
/** @import { Stage } from "./hints.js" */
/**
 * @typedef {object} Spotlight
 * @property {number[]} reason the cells to look at
 * @property {number[]} targets ringed cells
 * @property {number[]} [shown] candidates drawn in place of the player's notes
 * @property {number[]} [pattern] those of them that make the pattern
 * @property {number[]} [struck] those that it rules out
 * @property {number[]} [chain] candidates joined by lines
 */
/** @typedef {Spotlight & {title: string, sentence: Part[], lesson?: string}} Explanation */

/**
 * @param {Stage} stage @param {Techniques} techniques
 * @param {boolean} withCandidates whether a single follows eliminations, which only notes can show
 * @returns {Explanation}
 */
export function explainStage({ position, step }, techniques, withCandidates) {
  const { title, sentence } = techniques[step.technique];
  const words = {
    lesson: `sudoku/${step.technique}`,
    title,
    sentence: fillSentence(sentence, blanksOf(step)),
  };
  const area = [...new Set(step.base.flatMap(cellsOfUnit))];
  if (step.place !== null) {
    const cell = cellOf(step.place);
    const isNaked = step.base[0].kind === "cell";
    const reason = isNaked ? PEERS[cell] : area;
    const shown = withCandidates ? candidatesIn(position.open, area) : undefined;
    return { ...words, reason, targets: isNaked ? [cell] : [], shown };
  }
  const pattern = members(union(step.base) & position.open);
  const struck = members(step.remove);
  const isChain = step.path.length > 0;
  const patternCells = [...new Set(pattern.map(cellOf))];
  const reason = [...(isChain ? patternCells : area), ...struck.map(cellOf)];
  // Where a pattern is about one digit, the others are only noise.
  const isOneDigit = new Set([...pattern, ...struck].map(digitOf)).size === 1;
  const shown = isOneDigit ? [...pattern, ...struck] : candidatesIn(position.open, reason);
  const chain = step.technique === "xyz-wing" ? [] : step.path;
  return {
    ...words,
    reason,
    targets: chain.length ? [] : patternCells,
    shown,
    pattern,
    struck,
    chain,
  };
}

/** @param {Unit} unit */
const cellsOfUnit = ({ kind, number }) =>
  kind === "cell" ? [number] : cellsOf(kind, Math.floor(number / 9));

/** @param {bigint} open @param {number[]} cells */
const candidatesIn = (open, cells) =>
  members(
    union(CELLS.filter((cell) => cells.includes(cell)).map((cell) => MODEL.units[cell])) & open,
  );

/** @param {Step} step */
function blanksOf({ base, cover, path, remove }) {
  const houses = [...base, ...cover].filter((unit) => unit.kind !== "cell");
  const digits = [...new Set(houses.map((unit) => String(digitOf(unit.number))))];
  const struck = [...new Set(members(remove).map((candidate) => String(digitOf(candidate))))];
  const [first, last] = [path[0], path[path.length - 1]];
  const each = members(remove).length > 1 ? "each" : "the";
  return {
    base: named(base),
    cover: named(cover),
    cells: "the ringed cells",
    digits: listed(digits),
    placed: "the ringed cell",
    answer: "",
    removed: [`${each} struck `, ...listed(struck, "or")],
    first: "cell A",
    first_digit: String(digitOf(first)),
    last: cellOf(first) === cellOf(last) ? "it" : "cell B",
    last_digit: `${digitOf(last) === 8 ? "an" : "a"} ${digitOf(last)}`,
    chain: "",
  };
}

/** @param {Unit[]} units */
const named = (units) =>
  numbered(units[0]?.kind, [...new Set(units.map((unit) => Math.floor(unit.number / 9)))]);
