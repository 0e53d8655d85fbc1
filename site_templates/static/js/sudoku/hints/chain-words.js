// A chain, told a link at a time. Its first candidate is either true or false: one page gives the
// first case, the links follow the second, and the last page puts the two together.

import { numbered, sentences, t } from "../../support/words.js";

/** @import { Unit } from "../../logic/model.js" */
/** @import { Stage } from "./find.js" */
/** @import { Explanation } from "./words.js" */
/** @typedef {{cell: string, digit: number}} Spot a candidate, with its cell's letter */

/** A letter for each of a chain's cells, in the order in which it reaches them. @param {number[]} cells */
const chainLetters = (cells) =>
  new Map([...new Set(cells)].map((cell, turn) => [cell, String.fromCharCode(65 + turn)]));

/**
 * @param {Stage} stage @param {Omit<Explanation, "sentence">} whole what the last page shows
 * @param {{count: number, digits: string}} struck what it rules out @returns {Explanation[]}
 */
export function chainPages({ layout, step: { path, base } }, whole, struck) {
  const { size, cellOf, digitOf } = layout;
  const letters = chainLetters(path.map(cellOf));
  /** @param {number} candidate @returns {Spot} */
  const spotOf = (candidate) => ({
    cell: letters.get(cellOf(candidate)) ?? "",
    digit: digitOf(candidate),
  });

  /** @param {number} length how much of the chain is drawn @param {string[]} said @param {Partial<Explanation>} [parts] */
  function page(length, said, parts = { struck: whole.struck }) {
    const chain = path.slice(0, length);
    const reason = [...chain, ...(parts.struck ?? [])].map(cellOf);
    const sentence = [sentences(...said)];
    return {
      ...whole,
      sentence,
      chain,
      reason,
      letters: chainLetters(chain.map(cellOf)),
      pattern: chain,
      ...parts,
    };
  }

  const links = base.map((unit, link) => {
    const [isFalse, isTrue] = path.slice(2 * link).map(spotOf);
    const title = t("{technique}, link {number} of {total}", {
      technique: whole.title,
      number: link + 1,
      total: base.length,
    });
    return page(2 * link + 2, [linkInWords(size, unit, isFalse, isTrue, link === 0)], {
      title,
      struck: [],
    });
  });
  const [first, last] = [path[0], path[path.length - 1]].map(spotOf);
  const firstCase = [
    t("Either cell {cell} is {digit}, or it is not.", first),
    t(
      {
        one: "If it is, the struck {digits} is out.",
        other: "If it is, each struck {digits} is out.",
      },
      struck,
    ),
  ];
  const bothCases = [
    t("If cell {cell} is not {digit}, the chain puts {lastDigit} in cell {lastCell}.", {
      ...first,
      lastCell: last.cell,
      lastDigit: last.digit,
    }),
    t(
      {
        one: "Either way, the struck {digits} is out.",
        other: "Either way, each struck {digits} is out.",
      },
      struck,
    ),
  ];
  return [page(1, firstCase), ...links, page(path.length, bothCases)];
}

/** @param {number} size @param {Unit} unit @param {Spot} isFalse @param {Spot} isTrue @param {boolean} isFirst */
function linkInWords(size, unit, isFalse, isTrue, isFirst) {
  if (unit.kind === "cell") {
    const blanks = { ...isFalse, otherDigit: isTrue.digit };
    return isFirst
      ? t("If instead cell {cell} is not {digit}, it can only be {otherDigit}.", blanks)
      : t("Then cell {cell} is not {digit}, so it can only be {otherDigit}.", blanks);
  }
  const unitName = numbered(unit.kind, [Math.floor(unit.number / size)]);
  const blanks = { ...isFalse, unit: unitName, otherCell: isTrue.cell };
  return isFirst
    ? t(
        "If instead cell {cell} is not {digit}, the only {digit} left in {unit} is cell {otherCell}.",
        blanks,
      )
    : t(
        "Then cell {cell} is not {digit}, so the only {digit} left in {unit} is cell {otherCell}.",
        blanks,
      );
}
