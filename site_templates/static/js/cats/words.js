// What a hint lights on the board, and what it says.

import { members, union } from "../logic/model.js";
import { fillSentence } from "../support/words.js";
import { named } from "./names.js";

/** @import { Techniques } from "../logic/grader.js" */
/** @import { Step } from "../logic/model.js" */
/** @import { Part } from "../support/words.js" */
/** @import { Hint } from "./hints.js" */
/** @import { RegionNamer } from "./names.js" */
/**
 * @typedef {object} Spotlight
 * @property {number[]} reason the squares that the reason rests on
 * @property {number[]} targets the squares that it points at, which are ringed
 * @property {number[]} [out] the squares that it rules out, which are striped
 * @property {number[]} [imagined] cats that a what-if forces, in order
 */
/** @typedef {Spotlight & {title: string, sentence: Part[], lesson?: string}} Explanation */

/**
 * @param {Step} step @param {Techniques} techniques @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainStep(step, techniques, nameRegion) {
  const { title, sentence } = techniques[step.technique];
  const out = members(step.remove);
  const imagined = step.path.slice(1);
  const blanks = {
    base: named(step.base, nameRegion),
    cover: named(step.cover, nameRegion),
    placed: "the ringed square",
    removed: out.length > 1 ? "any striped square" : "the striped square",
    covers: step.cover[0]?.kind === "region" ? "colours" : `${step.cover[0]?.kind}s`,
    forced: imagined.flatMap((_, turn) => [
      `${turn ? ", then " : ""}cat ${turn + 1} in `,
      ...named([step.cover[turn]], nameRegion),
    ]),
  };
  return {
    lesson: `cats/${step.technique}`,
    title,
    sentence: fillSentence(sentence, blanks),
    reason: members(union(step.base)),
    targets: step.place === null ? [] : [step.place],
    out,
    imagined,
  };
}

const ABOUT_ONE_SQUARE = {
  "wrong-cat": ["Check this cat", "The ringed cat is not at home. Take it off and look again."],
  "wrong-cross": ["Check this cross", "The ringed cross sits on a cat’s home. Clear it."],
  stalled: ["No step from here", "None of our techniques gets any further on this board."],
};

/**
 * @param {Hint} hint @param {Techniques} techniques @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainHint(hint, techniques, nameRegion) {
  if (hint.kind === "step") return explainStep(hint.step, techniques, nameRegion);
  const [title, sentence] = ABOUT_ONE_SQUARE[hint.kind];
  const targets = hint.kind === "stalled" ? [] : [hint.cell];
  return { title, sentence: [sentence], reason: [], targets };
}

/**
 * Why a cat cost a heart.
 * @param {Step | null} end as `whyNot` gives it @param {number} cell @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainSlip(end, cell, nameRegion) {
  const title = "Not that square";
  if (!end) {
    const sentence = ["A cat there would leave another with no home, some steps on."];
    return { title, sentence, reason: [], targets: [] };
  }
  const faint = end.path.length > 1 ? "the faint cats, which leave" : "the faint cat, which leaves";
  const cause = end.path.length ? `forces ${faint}` : "leaves";
  const sentence = [`A cat here ${cause} `, ...named(end.base, nameRegion), " no square."];
  return { title, sentence, reason: members(union(end.base)), targets: [cell], imagined: end.path };
}
