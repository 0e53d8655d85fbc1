// What a two-cat hint says, and what it draws.

import { bitSet, countBits, lacks, place, union } from "../../logic/model.js";
import { t, tParts } from "../../support/words.js";
import { named } from "../region-names.js";
import { totalOf } from "./bands.js";
import { lackedBy } from "./blocks.js";
import { drawDiagram } from "./diagram.js";

/** @import { Model, Position, Step, Unit } from "../../logic/model.js" */
/** @import { Part } from "../../support/words.js" */
/** @import { RegionNamer } from "../region-names.js" */
/** @import { Diagram } from "./diagram.js" */
/** @typedef {{sentence: Part[], reason: bigint, diagram: Diagram}} Reasoning */
/** @typedef {(units: Unit[]) => Part[]} Namer */

/** @param {Model} model @param {Position} position @param {Step} step @param {RegionNamer} nameRegion */
export function reasoningOf(model, position, step, nameRegion) {
  const { diagram, ...rest } = byTechnique(model, position, step, (units) =>
    named(units, nameRegion),
  );
  return { ...rest, diagram: () => drawDiagram(diagram, Math.sqrt(model.candidates), step.place) };
}

/** @param {Model} model @param {Position} position @param {Step} step @param {Namer} name @returns {Reasoning} */
function byTechnique(model, position, step, name) {
  if (step.technique.startsWith("what-if")) return whatIf(model, position, step, name);
  if (step.technique.endsWith("blocks")) return aboutBlocks(step, name);
  if (step.cover[0]?.kind === "region") return aboutBand(model, position, step, name);
  const [unit] = step.base;
  const isPair = lacks(unit, position.placed) === 2;
  const sentence = aboutUnit(step, isPair, name([unit]));
  const diagram = {
    frame: unit.kind === "region" ? 0n : unit.bits,
    ways: isPair ? step.cover : [],
  };
  return { sentence, reason: unit.bits & position.open, diagram };
}

/** @param {Part[]} first @param {Part[]} second */
const joined = (first, second) => tParts("{first} {second}", { first, second });

/** @param {Step} step @param {boolean} isPair whether both its cats are to come @param {Part[]} unit @returns {Part[]} */
function aboutUnit({ technique, cover, remove }, isPair, unit) {
  const striped = { unit, count: countBits(remove) };
  if (technique === "last-squares")
    return isPair
      ? tParts("{unit} needs two cats and has only two open squares. One is ringed.", { unit })
      : tParts("{unit} needs one more cat, and only the ringed square is open.", { unit });
  if (!isPair)
    return tParts(
      {
        one: "{unit} needs one more cat. Wherever it goes, the striped square is out.",
        other: "{unit} needs one more cat. Wherever it goes, the striped squares are out.",
      },
      striped,
    );
  if (technique === "no-room")
    return tParts(
      {
        one: "A cat on the striped square would leave no room for two cats in {unit}.",
        other: "A cat on any striped square would leave no room for two cats in {unit}.",
      },
      striped,
    );
  if (cover.length === 1)
    return tParts("Two cats fit in {unit} only one way, with one on the ringed square.", {
      unit,
    });
  if (!remove)
    return tParts(
      "Without the ringed square, {unit} has room for only one cat. So one goes there, and the other on a numbered square.",
      { unit },
    );
  // Translators: each way has its number on its two squares.
  const fit = tParts(
    {
      one: "Two cats fit in {unit} only {count} way, shown by its number.",
      other: "Two cats fit in {unit} only {count} ways, shown by matching numbers.",
    },
    { unit, count: cover.length },
  );
  const each = t(
    { one: "Each rules out the striped square.", other: "Each rules out the striped squares." },
    { count: striped.count },
  );
  return joined(fit, [each]);
}

/** @param {Step} step @param {Namer} name @returns {Reasoning} */
function aboutBlocks({ base, cover, path, place: cat, remove }, name) {
  const [lines, [unit]] = [base.slice(0, 2), base.slice(2)];
  const each = tParts(
    {
      one: "{lines} need {count} more cat, so it is in the one block that is left.",
      other: "{lines} need {count} more cats, so each of these {count} blocks holds one.",
    },
    { lines: name(lines), count: cover.length },
  );
  const one =
    cat === null
      ? t(
          {
            one: "The cat in the bold block rules out the striped square.",
            other: "The cat in the bold block rules out the striped squares.",
          },
          { count: countBits(remove) },
        )
      : t("The ringed square is a block by itself.");
  const then = unit
    ? tParts("The two bold blocks fill {unit}, so the rest of it is out.", { unit: name([unit]) })
    : [one];
  const diagram = { frame: union(lines), blocks: cover, bold: bitSet(path) };
  return { sentence: joined(each, then), reason: bitSet(path), diagram };
}

/** @param {Model} model @param {Position} position @param {Step} step @param {Namer} name @returns {Reasoning} */
function aboutBand(model, { placed }, step, name) {
  const { technique, base, cover } = step;
  const lacking = { lines: name(base), count: lackedBy(base, placed) };
  if (technique === "make-up" || technique === "pushed-out") {
    const { bits, need } = cover[cover.length - 1];
    const region = model.units.find((unit) => unit.bits & bits) ?? base[0];
    return aboutShare(step, need === lacks(region, placed), lacking, name);
  }
  const need = tParts(
    {
      one: "You need {count} more cat in {lines}.",
      other: "You need {count} more cats in {lines}.",
    },
    lacking,
  );
  const colours = { colours: name(cover), count: cover.length };
  const then =
    technique === "colours-fill-lines"
      ? tParts(
          {
            one: "{colours} fits only there and needs as many, so other colours stay out.",
            other: "{colours} fit only there and need as many, so other colours stay out.",
          },
          colours,
        )
      : tParts(
          {
            one: "That uses up {colours}, so its squares elsewhere are out.",
            other: "That uses up {colours}, so their squares elsewhere are out.",
          },
          colours,
        );
  const diagram = { frame: union(base), counts: cover };
  return { sentence: joined(need, then), reason: union(cover), diagram };
}

/** @param {Step} step @param {boolean} isAll whether the share is all that its region lacks @param {{lines: Part[], count: number}} lacking @param {Namer} name @returns {Reasoning} */
function aboutShare({ technique, base, cover, place: cat, remove }, isAll, lacking, name) {
  const [counts, share] = [cover.slice(0, -1), cover[cover.length - 1]];
  const [blanks, colour] = [{ ...lacking, total: totalOf(counts) }, name([share])];
  const isInside = technique === "make-up";
  const sum = isInside ? othersGiveAtMost(blanks) : othersGiveAtLeast(blanks);
  const striped = { colour, count: countBits(remove) };
  let then;
  if (cat !== null)
    then = isInside
      ? tParts("So {colour} needs one on the ringed square.", { colour })
      : tParts("So {colour} needs a cat outside, on the ringed square.", { colour });
  else if (isAll)
    then = isInside
      ? tParts("So {colour} cannot spare a cat elsewhere.", { colour })
      : [t("That leaves no room there for any other colour.")];
  else
    then = tParts(
      {
        one: "So {colour} has a cat on a lit square, which rules out the striped square.",
        other: "So {colour} has a cat on a lit square, which rules out the striped squares.",
      },
      striped,
    );
  const diagram = { frame: union(base), counts };
  return {
    sentence: joined(sum, then),
    reason: isAll && !isInside ? union(counts) : share.bits,
    diagram,
  };
}

/** @param {{lines: Part[], count: number, total: number}} blanks */
const othersGiveAtMost = (blanks) =>
  blanks.total
    ? tParts(
        {
          one: "You need {count} more cat in {lines}, but the numbered colours fit only {total} there.",
          other:
            "You need {count} more cats in {lines}, but the numbered colours fit only {total} there.",
        },
        blanks,
      )
    : tParts(
        {
          one: "You need {count} more cat in {lines}, where only one colour is open.",
          other: "You need {count} more cats in {lines}, where only one colour is open.",
        },
        blanks,
      );

/** @param {{lines: Part[], count: number, total: number}} blanks */
const othersGiveAtLeast = (blanks) =>
  blanks.total
    ? tParts(
        {
          one: "{lines} can take {count} more cat, and the numbered colours must put {total} there.",
          other:
            "{lines} can take {count} more cats, and the numbered colours must put {total} there.",
        },
        blanks,
      )
    : tParts(
        {
          one: "{lines} can take only {count} more cat.",
          other: "{lines} can take only {count} more cats.",
        },
        blanks,
      );

/** @param {Model} model @param {Position} position @param {Step} step @param {Namer} name @returns {Reasoning} */
function whatIf(model, position, { technique, base, cover, path }, name) {
  const [reasons, end] = [base.slice(0, path.length - 1), base.slice(path.length - 1)];
  const [first, second] = reasons.map((unit) => name([unit]));
  const after = path.reduce((at, cat) => place(model, at, cat), position);
  const imagine = second
    ? tParts("A cat on the striped square would force cat 1 in {first}, then cat 2 in {second}.", {
        first,
        second,
      })
    : first
      ? tParts("A cat on the striped square would force cat 1 in {first}.", { first })
      : [t("Imagine a cat on the striped square.")];
  const blanks = { lines: name(end), count: lackedBy(end, after.placed), total: totalOf(cover) };
  /** @type {Diagram} */
  const diagram = {
    frame: end[0].kind === "region" ? 0n : union(end),
    trial: path[0],
    closed: position.open & ~(after.open | after.placed),
    [technique === "what-if-band" ? "counts" : "blocks"]: cover,
  };
  const reason = (technique === "what-if-band" ? union(cover) : union(end)) & after.open;
  return { sentence: joined(imagine, deadEnd(technique, blanks)), reason, diagram };
}

/** @param {string} technique @param {{lines: Part[], count: number, total: number}} blanks @returns {Part[]} */
function deadEnd(technique, blanks) {
  if (technique === "what-if-room")
    return blanks.count === 1
      ? tParts("Then {unit} has no room for its last cat.", { unit: blanks.lines })
      : tParts("Then {unit} has no room for two cats.", { unit: blanks.lines });
  if (technique === "what-if-blocks")
    return tParts(
      {
        one: "Then {lines} need {count} more cat, but have no block to hold it.",
        other: "Then {lines} need {count} more cats, but have too few blocks for them.",
      },
      blanks,
    );
  return blanks.total < blanks.count
    ? tParts(
        {
          one: "Then {count} more cat must go in {lines}, but only {total} can fit.",
          other: "Then {count} more cats must go in {lines}, but only {total} can fit.",
        },
        blanks,
      )
    : tParts(
        {
          one: "Then {lines} can take {count} more cat, but the colours must put {total} there.",
          other: "Then {lines} can take {count} more cats, but the colours must put {total} there.",
        },
        blanks,
      );
}
