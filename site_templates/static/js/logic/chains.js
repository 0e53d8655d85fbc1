// The port of pipeline/logic/chains.py. A unit with two open candidates is a link; along links
// joined by rivals, a false first candidate makes the last one true.

import { bit, bitSet, countBits, createStep, members } from "./model.js";

/** @import { Finder } from "./grader.js" */
/** @import { Model, Step, Unit } from "./model.js" */
/** @typedef {Map<number, Unit>[]} Links by candidate: each partner, and the unit that they share */

/**
 * Of the chains with fewest links, the one whose shape comes first in `preference`.
 * @param {Model} model @param {number} mostLinks @param {(chain: Step) => string} nameOf
 * @param {string[]} preference @returns {Finder}
 */
export const shortestChain = (model, mostLinks, nameOf, preference) => (position) => {
  const named = shortestChains(model, mostLinks, position.open).map((chain) => ({
    ...chain,
    technique: nameOf(chain),
  }));
  named.sort((a, b) => preference.indexOf(a.technique) - preference.indexOf(b.technique));
  return named[0] ?? null;
};

/**
 * `falls[n][c]` is what must be false if c is, by chains of at most n + 1 links.
 * @param {Model} model @param {number} mostLinks @param {bigint} open @returns {Step[]}
 */
function shortestChains(model, mostLinks, open) {
  const { rivals } = model;
  const links = linksOf(model, open);
  const linked = Object.keys(links).map(Number);
  const linkedBits = bitSet(linked);
  const falls = [links.map((partners) => reach(rivals, [...partners.keys()]) & open)];
  const onward = falls[0].map((bits) => members(bits & linkedBits));
  let latest = falls[0];
  while (!linked.some((first) => latest[first] & rivals[first])) {
    const shorter = latest;
    latest = falls[0].map((bits, first) => bits | reach(shorter, onward[first]));
    if (falls.length === mostLinks || latest.every((bits, first) => bits === shorter[first]))
      return [];
    falls.push(latest);
  }
  /** @param {number} candidate @param {bigint} rival */
  const partner = (candidate, rival) =>
    [...links[candidate].keys()].filter((other) => rivals[other] & rival)[0];
  return linked
    .filter((first) => latest[first] & rivals[first])
    .map((first) => {
      const target = bit(members(latest[first] & rivals[first])[0]);
      const path = [first];
      let from = first;
      for (const shorter of falls.slice(0, -1).reverse()) {
        const [after] = onward[from].filter((next) => shorter[next] & target);
        path.push(partner(from, bit(after)), after);
        from = after;
      }
      const last = partner(from, target);
      path.push(last);
      const base = path.flatMap((one, at) => (at % 2 ? [] : (links[one].get(path[at + 1]) ?? [])));
      return createStep("", { remove: rivals[first] & rivals[last] & open, base, path });
    });
}

/** @param {Model} model @param {bigint} open @returns {Links} with holes for the unlinked */
function linksOf(model, open) {
  /** @type {Links} */
  const links = [];
  for (const unit of model.units) {
    if (countBits(unit.bits & open) !== 2) continue;
    const [one, other] = members(unit.bits & open);
    links[one] = (links[one] ?? new Map()).set(other, unit);
    links[other] = (links[other] ?? new Map()).set(one, unit);
  }
  return links;
}

/** @param {bigint[]} sets @param {number[]} candidates */
const reach = (sets, candidates) => candidates.reduce((bits, one) => bits | sets[one], 0n);
