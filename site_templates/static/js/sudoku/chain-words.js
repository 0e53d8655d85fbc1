// A chain, told a link at a time. Its first candidate is either true or false: one page gives the
// first case, the links follow the second, and the last page puts the two together.

import { numbered } from "../support/words.js";
import { cellOf, digitOf } from "./board.js";

/** @import { Step } from "../logic/model.js" */
/** @import { Explanation } from "./words.js" */

/** @param {number} digit */
export const withArticle = (digit) => `${digit === 8 ? "an" : "a"}\u00a0${digit}`;

/** A letter for each of a chain's cells, in the order in which it reaches them. @param {number[]} path */
export const chainLetters = (path) =>
  new Map(
    [...new Set(path.map(cellOf))].map((cell, turn) => [cell, String.fromCharCode(65 + turn)]),
  );

/**
 * @param {Step} chain @param {Explanation} whole the page that sums it up
 * @param {string} struck what it rules out, in words @returns {Explanation[]}
 */
export function chainPages({ path, base }, whole, struck) {
  const letters = chainLetters(path);
  const name = (/** @type {number} */ candidate) => `cell\u00a0${letters.get(cellOf(candidate))}`;
  /** @param {number} length how much of the chain is drawn @param {Partial<Explanation>} parts */
  function page(length, parts) {
    const chain = path.slice(0, length);
    const reason = [...chain, ...(parts.struck ?? [])].map(cellOf);
    return { ...whole, chain, reason, letters: chainLetters(chain), pattern: chain, ...parts };
  }

  const links = base.map((unit, link) => {
    const [isFalse, isTrue] = path.slice(2 * link);
    const denial = `${name(isFalse)} is not ${withArticle(digitOf(isFalse))}`;
    const house = numbered(unit.kind, [Math.floor(unit.number / 9)]);
    const outcome =
      unit.kind === "cell"
        ? `it can only be ${withArticle(digitOf(isTrue))}`
        : `the only ${digitOf(isTrue)} left in ${house} is ${name(isTrue)}`;
    const sentence = link ? `Then ${denial}, so ${outcome}.` : `If instead ${denial}, ${outcome}.`;
    const title = `${whole.title}, link ${link + 1} of ${base.length}`;
    return page(2 * link + 2, { title, sentence: [sentence], struck: [] });
  });
  const firstCase = `Either ${name(path[0])} is ${withArticle(digitOf(path[0]))}, or it is not. If it is, ${struck} is out.`;
  return [
    page(1, { sentence: [firstCase], struck: whole.struck }),
    ...links,
    page(path.length, { struck: whole.struck }),
  ];
}
