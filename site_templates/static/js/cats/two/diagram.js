// What a two-cat hint draws over the board: ways, blocks, a band and its counts. A square is 1 wide.

import { bit, members } from "../../logic/model.js";
import { svg } from "../../ui/dom.js";

/** @import { Unit } from "../../logic/model.js" */
/** @typedef {[x: number, y: number]} Point */
/**
 * @typedef {object} Diagram
 * @property {bigint} frame the lines that are being counted
 * @property {Unit[]} [ways] each a pair of squares, which get its number
 * @property {Unit[]} [blocks]
 * @property {bigint} [bold] the blocks that the step is about
 * @property {Unit[]} [counts] parts of regions, each with its `need` written on it
 * @property {number} [trial] the square of an imagined cat
 * @property {bigint} [closed] what that cat, and those that it forces, would rule out
 */

// How far from a square's middle its numbers stand, when it has several.
const SPREAD = 0.3;

/** @param {Diagram} diagram @param {number} size @param {number | null} ringed which is left clear */
export function drawDiagram(diagram, size, ringed) {
  const { frame, ways = [], blocks = [], bold = 0n, counts = [], trial, closed = 0n } = diagram;
  /** @param {bigint} bits @returns {Point[]} */
  const middles = (bits) =>
    members(bits).map((at) => [(at % size) + 0.5, Math.floor(at / size) + 0.5]);
  const clear = ringed === null ? 0n : bit(ringed);
  const crosses = middles(closed).map((middle) => `M${middle}m-.14-.14.28.28m0-.28-.28.28`);
  const used = ways.reduce((bits, way) => bits | way.bits, 0n) & ~clear;
  return [
    svg("path", { class: "imagined", d: crosses.join("") }),
    ...(frame ? outlined(middles(frame), "frame", 0.45) : []),
    ...blocks.flatMap(({ bits }) =>
      bits === clear ? [] : outlined(middles(bits), bits & bold ? "bold block" : "block", 0.35),
    ),
    ...counts.map(({ bits, need = 1 }) => disc(mostCentral(middles(bits)), need, 0.33)),
    ...members(used).flatMap((square) => {
      const numbers = ways.flatMap(({ bits }, at) => (bits & bit(square) ? at + 1 : []));
      return inARing(middles(bit(square))[0], numbers);
    }),
    ...middles(trial === undefined ? 0n : bit(trial)).map(([x, y]) =>
      svg("use", { href: "#cat-content", x: x - 0.34, y: y - 0.34, width: 0.68, height: 0.68 }),
    ),
  ];
}

/** @param {Point[]} points */
function mostCentral(points) {
  const spreads = points.map(([x, y]) =>
    points.reduce((sum, other) => sum + Math.hypot(x - other[0], y - other[1]), 0),
  );
  return points[spreads.indexOf(Math.min(...spreads))];
}

/** Over a pale copy, so that it shows on every colour. @param {Point[]} points @param {string} name @param {number} reach */
function outlined(points, name, reach) {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const all = points.map((point) => point[axis]);
    return [Math.min(...all) - reach, Math.max(...all) - Math.min(...all) + 2 * reach];
  });
  return ["halo", name].map((kind) => svg("rect", { class: kind, x, y, width, height, rx: 0.18 }));
}

/** Clockwise from the top left. @param {Point} middle @param {number[]} numbers */
function inARing([x, y], numbers) {
  if (numbers.length === 1) return [disc([x, y], numbers[0], 0.3)];
  return numbers.map((number, at) => {
    const angle = Math.PI * ((2 * at) / numbers.length - 0.75);
    return disc([x + SPREAD * Math.cos(angle), y + SPREAD * Math.sin(angle)], number, 0.235);
  });
}

/** @param {Point} middle @param {number} number @param {number} radius */
function disc(middle, number, radius) {
  const place = { class: "number", transform: `translate(${middle}) scale(${radius / 10})` };
  return svg("g", place, svg("circle", { r: 10 }), svg("text", { y: 5.4 }, String(number)));
}
