// Why a hinted wall is good: what it does now, by the plain rules, and what is proved to follow.

import { counted } from "../support/words.js";
import { catOptions, distances } from "./board.js";
import { penOf } from "./pen.js";

/** @import { Position } from "./state.js" */
/** @import { Hint } from "./pen.js" */

/** @param {Position} position @param {Hint} hint */
export function explainWin({ walls, cat }, { wall, walls: needed, fence }) {
  if (needed === 1) return "The ringed wall leaves the cat nowhere to step.";
  const effect = effectOf(walls, [...walls, wall], cat);
  const plan = fence.length ? " The plan: drive it into the dashed pen." : "";
  return `The ringed wall ${effect}.${plan} However it turns, ${counted(needed - 1, "more wall")} will do.`;
}

/** The same, for a position that has gone by. @param {Hint} hint */
export const explainMissedWin = ({ walls }) =>
  `From here, the ringed wall would have won within ${counted(walls, "wall")}, however the cat turned.`;

/** @param {number[]} before the walls @param {number[]} after @param {number} cat */
function effectOf(before, after, cat) {
  /** @param {(walls: number[], cat: number) => number} measure */
  const both = (measure) => [measure(before, cat), measure(after, cat)];
  const [near, far] = both((walls) => distances(walls)[cat]);
  if (!Number.isFinite(near))
    return `shrinks the cat’s pen from ${both((walls) => penOf(walls, cat)?.length ?? 0).join(" circles to ")}`;
  if (!Number.isFinite(far)) return "closes the cat’s last way out";
  if (far > near) return `lengthens the cat’s way out from ${counted(near, "step")} to ${far}`;
  const [many, few] = both(countRoutes);
  if (few < many) return `cuts the cat’s shortest routes from ${many} to ${few}`;
  return "builds ahead of the cat";
}

/** @param {number[]} walls @param {number} cat @returns {number} */
function countRoutes(walls, cat, distance = distances(walls)) {
  if (!distance[cat]) return 1;
  const onward = catOptions(walls, cat, distance).map((step) => countRoutes(walls, step, distance));
  return onward.reduce((sum, routes) => sum + routes);
}
