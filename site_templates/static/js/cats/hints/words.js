// What a hint lights on the board, and what it says.

import { members, union } from "../../logic/model.js";
import { t, tParts } from "../../support/words.js";
import { named } from "../region-names.js";
import { forTwo } from "./ladders.js";

/** @import { Techniques } from "../../logic/grader.js" */
/** @import { Step } from "../../logic/model.js" */
/** @import { Part } from "../../support/words.js" */
/** @import { Found, Hint } from "./find.js" */
/** @import { RegionNamer } from "../region-names.js" */
/**
 * @typedef {object} Spotlight
 * @property {number[]} reason the squares that the reason rests on
 * @property {number[]} targets the squares that it points at, which are ringed
 * @property {number[]} [out] the squares that it rules out, which are striped
 * @property {() => SVGElement[]} [diagram] what is drawn over a two-cat board
 * @property {number[]} [imagined] cats that a what-if forces, in order
 */
/** @typedef {Spotlight & {title: string, sentence: Part[], lesson?: string}} Explanation */

/**
 * @param {Found} found @param {Techniques} techniques @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainStep(found, techniques, nameRegion) {
  const { technique } = found.step;
  const lesson = { lesson: `cats/${technique}`, title: techniques[technique].title };
  return { ...lesson, ...reasonFor(found, nameRegion) };
}

/** @param {Found} found @param {RegionNamer} nameRegion @returns {Spotlight & {sentence: Part[]}} */
function reasonFor({ model, position, step }, nameRegion) {
  const forTwoCats = forTwo(model)?.reasoningOf(model, position, step, nameRegion);
  return {
    sentence: forTwoCats?.sentence ?? sentenceOf(step, nameRegion),
    diagram: forTwoCats?.diagram,
    reason: members(forTwoCats?.reason ?? union(step.base)),
    targets: step.place === null ? [] : [step.place],
    out: members(step.remove),
    imagined: step.technique.startsWith("what-if") ? step.path.slice(1) : [],
  };
}

/** A blank only ever holds a bare name, so that it fits in any language. @param {Step} step @param {RegionNamer} nameRegion @returns {Part[]} */
function sentenceOf({ technique, base, cover, remove }, nameRegion) {
  const unit = named(base, nameRegion);
  const [first, second] = cover.map((one) => named([one], nameRegion));
  switch (technique) {
    case "last-square":
      return tParts("{unit} has only one open square, so its cat goes on the ringed square.", {
        unit,
      });
    case "region-in-line":
      return tParts("{colour} can only use {line}, so the rest of {line} is out.", {
        colour: unit,
        line: first,
      });
    case "line-in-region":
      return tParts("{line} has only {colour} left, so the rest of {colour} is out.", {
        line: unit,
        colour: first,
      });
    case "squeeze":
      return tParts(
        {
          one: "A cat on the striped square would leave no room in {unit}.",
          other: "A cat on any striped square would leave no room in {unit}.",
        },
        { unit, count: members(remove).length },
      );
    case "what-if":
      return second
        ? // Translators: the cats are numbered on the board. Each blank names a colour or a line.
          tParts(
            "A cat on the striped square would force cat 1 in {first}, then cat 2 in {second}, leaving no room in {unit}.",
            { first, second, unit },
          )
        : tParts(
            "A cat on the striped square would force cat 1 in {first}, leaving no room in {unit}.",
            { first, unit },
          );
    default:
      return lockedGroup(unit, named(cover, nameRegion), cover[0].kind);
  }
}

/** @param {Part[]} units @param {Part[]} used @param {string} kind of those that are used up @returns {Part[]} */
function lockedGroup(units, used, kind) {
  if (kind === "region")
    return tParts("{units} can only use {colours}, so the rest of those colours is out.", {
      units,
      colours: used,
    });
  return kind === "row"
    ? // Translators: {units} are such as "Red and Blue" or "columns 1 and 2", and {rows} "rows 3 and 4".
      tParts("{units} can only use {rows}, so the rest of those rows is out.", {
        units,
        rows: used,
      })
    : tParts("{units} can only use {columns}, so the rest of those columns is out.", {
        units,
        columns: used,
      });
}

const ABOUT_ONE_SQUARE = {
  "wrong-cat": [t("Check this cat"), t("The ringed cat is wrong. Take it off and look again.")],
  "wrong-cross": [t("Check this cross"), t("A cat belongs under the ringed cross. Clear it.")],
  stalled: [t("We are stuck too"), t("We cannot find a next step on this board.")],
};

/**
 * @param {Hint} hint @param {Techniques} techniques @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainHint(hint, techniques, nameRegion) {
  if (hint.kind === "step") return explainStep(hint, techniques, nameRegion);
  const [title, sentence] = ABOUT_ONE_SQUARE[hint.kind];
  const targets = hint.kind === "stalled" ? [] : [hint.cell];
  return { title, sentence: [sentence], reason: [], targets };
}

/**
 * Why a cat cost a heart.
 * @param {Found | null} found as `whyNot` gives it @param {number} cell @param {RegionNamer} nameRegion
 * @returns {Explanation}
 */
export function explainSlip(found, cell, nameRegion) {
  const title = t("Not that square");
  if (!found) {
    const sentence = [t("Later on, a cat there would leave another with no home.")];
    return { title, sentence, reason: [], targets: [] };
  }
  if (forTwo(found.model)) return { title, ...reasonFor(found, nameRegion) };
  const end = found.step;
  const blanks = { unit: named(end.base, nameRegion), count: end.path.length };
  const sentence = blanks.count
    ? tParts(
        {
          one: "A cat here forces the faint cat, leaving no room in {unit}.",
          other: "A cat here forces the faint cats, leaving no room in {unit}.",
        },
        blanks,
      )
    : tParts("A cat here leaves {unit} no room.", blanks);
  return { title, sentence, reason: members(union(end.base)), targets: [cell], imagined: end.path };
}
