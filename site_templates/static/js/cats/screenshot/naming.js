// Gives each of a screenshot's colours the name of ours that suits it best.

import { range } from "../../support/lists.js";
import { COLOURS, inOpponents, readPalette } from "../colours.js";

/** Hue counts for most: a dark green is still green. @param {string} one @param {string} other */
function unlikeness(one, other) {
  const [[light, ...a], [otherLight, ...b]] = [one, other].map(inOpponents);
  const [vivid, otherVivid] = [a, b].map((pair) => Math.hypot(...pair));
  const [x, y] = [0, 1].map((axis) => a[axis] / (vivid + 0.03) - b[axis] / (otherVivid + 0.03));
  return Math.hypot(x, y, 2 * (light - otherLight), vivid - otherVivid);
}

/** @param {string[]} fills up to twelve hex values @returns {number[]} each one's place in COLOURS */
export function namesFor(fills) {
  const palette = readPalette();
  const costs = fills.map((fill) =>
    COLOURS.map((name) =>
      Math.min(unlikeness(fill, palette(name, undefined)), unlikeness(fill, palette(name, "bold"))),
    ),
  );
  const names = range(COLOURS.length);
  const cost = (/** @type {number} */ fill, /** @type {number} */ name) => costs[fill]?.[name] ?? 0;
  for (let isImproving = true; isImproving; ) {
    isImproving = false;
    for (const [a, b] of range(fills.length).flatMap((one) =>
      names.map((_, other) => [one, other]),
    )) {
      if (cost(a, names[b]) + cost(b, names[a]) >= cost(a, names[a]) + cost(b, names[b])) continue;
      [names[a], names[b], isImproving] = [names[b], names[a], true];
    }
  }
  return names.slice(0, fills.length);
}
