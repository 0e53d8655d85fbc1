// What the Journey awards: one to three paws for a level, by its best score, and a coat for a chapter.

import { bestOf } from "../../saves/outcomes.js";
import { readResult } from "../../saves/results.js";
import { range } from "../../support/lists.js";
import { t } from "../../support/words.js";
import { html, patch, picture } from "../../ui/dom.js";
import { CAT_POINTS } from "../state.js";
import { levelPlace } from "./progress.js";

const MOST_PAWS = 3;
const POINTS_TO_SPARE_FOR_TWO = 50;

/** @param {number} level */
export function bestAt(level) {
  const result = readResult(levelPlace(level));
  return bestOf([result?.first, result?.replay]);
}

/** A win without hearts has no score, and so no paws. @param {number | undefined} score @param {{solution: number[], starters: number[]}} row */
export function pawsFor(score, { solution, starters }) {
  if (score === undefined) return [];
  const lost = CAT_POINTS * (solution.length - starters.length) - score;
  const count = lost <= 0 ? MOST_PAWS : lost <= POINTS_TO_SPARE_FOR_TWO ? 2 : 1;
  const paws = range(MOST_PAWS).map(() => picture("icon-paw"));
  for (const paw of paws.slice(0, count)) patch(paw, { "data-earned": "" });
  const label = t({ one: "{count} paw", other: "{count} paws" }, { count });
  return [html("span", { class: "paws", role: "img", "aria-label": label }, ...paws)];
}

/** @type {Record<string, string>} */
export const COAT_NAMES = {
  ginger: t("A ginger cat"),
  tuxedo: t("A tuxedo cat"),
  Siamese: t("A Siamese cat"),
  calico: t("A calico cat"),
};
