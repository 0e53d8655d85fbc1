// What a step about a cage or the rule of 45 lights and says. Each shows its arithmetic.

import { members, union } from "../../logic/model.js";
import { listed, numbered, plainText, sentences, t, tParts } from "../../support/words.js";
import { digitsIn, sumOf } from "./fillings.js";
import { HOUSE_TOTAL } from "./sums.js";

/** @import { Unit } from "../../logic/model.js" */
/** @import { Stage } from "../hints/find.js" */
/** @import { Spotlight } from "../hints/words.js" */
/** @typedef {{cages: import("./cages.js").Cages, sums: import("./sums.js").Sums}} KillerLadder */
/** @typedef {Spotlight & {sentence: string[], subject: bigint}} Reasoning `subject` is the candidates that it is about */

const MOST_SETS = 4;
const MOST_TERMS = 6;

/** @param {bigint} bits */
const cellsOf = (bits) => [...new Set(members(bits).map((one) => Math.floor(one / 9)))];

/** Null for a classic step. @param {KillerLadder} ladder @param {Stage} stage @returns {Reasoning | null} */
export function reasoningOf(ladder, stage) {
  if (stage.step.technique.startsWith("cage-")) return aboutCage(ladder, stage);
  return stage.step.technique.startsWith("sum-") ? aboutArea(ladder, stage) : null;
}

/** @param {number} count */
const struckAreOut = (count) =>
  t({ one: "So the struck digit is out.", other: "So the struck digits are out." }, { count });

/** @param {KillerLadder} ladder @param {Stage} stage @returns {Reasoning} */
function aboutCage({ cages }, { layout, position, step }) {
  const [{ technique, place, path }, [unit], [house]] = [step, step.base, step.cover];
  const { cells, total } = layout.cages[unit.number];
  const digit = layout.digitOf(house?.number ?? place ?? path[0]);
  const { empty, lacking, fitting } = cages.choices(unit, position, house ? 1 << (digit - 1) : 0);
  const sums = fitting.map((filling) => digitsIn(filling).join("+"));
  const sets = plainText(listed(sums, "disjunction"));
  const [isFew, struck] = [sums.length <= MOST_SETS, members(step.remove)];
  const need = t(
    {
      one: "This cage needs {sum} from {count} cell.",
      other: "This cage needs {sum} from {count} cells.",
    },
    { sum: lacking, count: empty.length },
  );
  const onlySets = isFew && t("That can only be {sets}.", { sets });
  /** @type {Record<string, () => (string | false)[]>} */
  const wordings = {
    "cage-last": () => [
      cells.length === 1
        ? t("This cage has only one cell, so it must be {digit}.", { digit })
        : t(
            "This cage adds up to {total}. Its other digits make {known}, so the ringed cell is {digit}.",
            { total, known: total - lacking, digit },
          ),
    ],
    "cage-sets": () => [
      need,
      ...(isFew
        ? [onlySets, struckAreOut(struck.length)]
        : [t("No struck digit can be part of that.")]),
    ],
    "cage-fit": () => [need, t("With a struck digit, its other cells could not make up the rest.")],
    "cage-must": () => [
      need,
      isFew
        ? t("That can only be {sets}, so {digit} is in it.", { sets, digit })
        : t("Every way to do it uses {digit}.", { digit }),
      place === null
        ? t("Wherever it goes, each struck {digit} is out.", { digit })
        : t("Only the ringed cell can take it."),
    ],
    "cage-needs": () => [
      plainText(
        tParts("In {unit}, the {digit} must be in this cage.", {
          unit: numbered(house.kind, [Math.floor(house.number / 9)]),
          digit,
        }),
      ),
      isFew && t("That leaves {sets}.", { sets }),
      struckAreOut(struck.length),
    ],
  };
  return {
    sentence: [sentences(...wordings[technique]())],
    reason: [...cells, ...cellsOf(house?.bits ?? 0n), ...cellsOf(step.remove)],
    frame: cells,
    targets: place === null ? [] : [layout.cellOf(place)],
    pattern: house ? members(house.bits & position.open) : path,
    subject: technique === "cage-last" ? 0n : unit.bits | (house?.bits ?? 0n),
  };
}

/** @param {Unit[]} houses */
function areaName(houses) {
  const numbers = houses.map(({ number }) => number);
  if (houses[0].kind !== "box" || houses.length === 1) return numbered(houses[0].kind, numbers);
  return t("boxes {first} and {second}", { first: numbers[0] + 1, second: numbers[1] + 1 });
}

/** @param {KillerLadder} ladder @param {Stage} stage @returns {Reasoning} */
function aboutArea({ sums }, { position, step }) {
  const { houses, cells, total, isInside, terms } = sums.restOf(step, position);
  const parts = terms.filter(Boolean);
  const isShort = parts.length > 1 && parts.length <= MOST_TERMS;
  const known = isShort ? `${parts.join(" + ")} = ${sumOf(parts)}` : String(sumOf(parts));
  const whole = tParts(
    { one: "{area} adds up to {whole}.", other: "{area} add up to {whole}." },
    { area: areaName(houses), whole: HOUSE_TOTAL * houses.length, count: houses.length },
  );
  const blanks = { known, total, count: cells.length };
  const rest = isInside
    ? t(
        {
          one: "The other cells make {known}, so the ringed one is {total}.",
          other: "The other cells make {known}, so the ringed ones make {total}.",
        },
        blanks,
      )
    : t(
        {
          one: "With the ringed cell that sticks out, the cages make {known}, so that cell is {total}.",
          other:
            "With the ringed cells that stick out, the cages make {known}, so those cells make {total}.",
        },
        blanks,
      );
  const frame = cellsOf(union(houses));
  const then = step.place === null && t("No struck digit can be part of that.");
  return {
    sentence: [sentences(plainText(whole), rest, then)],
    reason: [...frame, ...cells],
    frame,
    targets: cells,
    subject: step.place === null ? union(step.cover) : 0n,
  };
}
