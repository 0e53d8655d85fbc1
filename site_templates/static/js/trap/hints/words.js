// Why a hinted wall is good: what it does now, by the plain rules, and what is proved to follow.

import { sentences, t } from "../../support/words.js";
import { catOptions, distances } from "../board.js";
import { penOf } from "./pen.js";

/** @import { Position } from "../state.js" */
/** @import { Hint } from "./pen.js" */

/** @param {Position} position @param {Hint} hint */
export function explainWin({ walls, cat }, { wall, walls: needed, fence }) {
  if (needed === 1) return t("The ringed wall leaves the cat nowhere to step.");
  const plan = fence.length > 0 && t("The plan: drive it into the dashed pen.");
  const promise = t(
    {
      one: "However it turns, {count} more wall will do.",
      other: "However it turns, {count} more walls will do.",
    },
    { count: needed - 1 },
  );
  return sentences(effectOf(walls, [...walls, wall], cat), plan, promise);
}

/** The same, for a position that has gone by. @param {Hint} hint */
export const explainMissedWin = ({ walls }) =>
  t(
    {
      one: "From here you had a sure win within {count} wall, starting on the ring.",
      other: "From here you had a sure win within {count} walls, starting on the ring.",
    },
    { count: walls },
  );

/** @param {number[]} before the walls @param {number[]} after @param {number} cat */
function effectOf(before, after, cat) {
  /** @param {(walls: number[], cat: number) => number} measure */
  const both = (measure) => [measure(before, cat), measure(after, cat)];
  const [near, far] = both((walls) => distances(walls)[cat]);
  if (!Number.isFinite(near)) {
    const [count, fewer] = both((walls) => penOf(walls, cat)?.length ?? 0);
    return t(
      {
        one: "The ringed wall shrinks the cat’s pen from {count} circle to {fewer}.",
        other: "The ringed wall shrinks the cat’s pen from {count} circles to {fewer}.",
      },
      { count, fewer },
    );
  }
  if (!Number.isFinite(far)) return t("The ringed wall closes the cat’s last way out.");
  if (far > near)
    return t(
      {
        one: "The ringed wall lengthens the cat’s way out from {count} step to {more}.",
        other: "The ringed wall lengthens the cat’s way out from {count} steps to {more}.",
      },
      { count: near, more: far },
    );
  const [many, few] = both(countRoutes);
  if (few < many)
    return t("The ringed wall cuts the cat’s shortest routes from {many} to {few}.", { many, few });
  return t("The ringed wall gets ahead of the cat.");
}

/** @param {number[]} walls @param {number} cat @returns {number} */
function countRoutes(walls, cat, distance = distances(walls)) {
  if (!distance[cat]) return 1;
  const onward = catOptions(walls, cat, distance).map((step) => countRoutes(walls, step, distance));
  return onward.reduce((sum, routes) => sum + routes);
}
