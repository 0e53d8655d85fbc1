// Makes a puzzle of a sketch, or says why there is none.

import { judge } from "../../logic/judge.js";
import { range } from "../../support/lists.js";
import { modelOf, regionsOf, sizeOf, writeBoard } from "../board.js";
import { ladderOf } from "../hints/ladder.js";
import { anneal, BLANK } from "./annealer.js";
import { patchOf } from "./painting.js";

/**
 * @typedef {{board: string} | {problem: "crowded" | "cramped" | "exhausted"}
 *   | {problem: "confined", regions: number[], kind: string, lines: number[]}} Answer
 */

/**
 * @param {string} sketch @param {import("../../logic/grader.js").Techniques} techniques
 * @param {() => boolean} mayGoOn @param {string[]} [seen] boards that would be no news
 * @returns {Answer} a board has one solution, and needs no guess
 */
export function finishSketch(sketch, techniques, mayGoOn, seen = []) {
  const [size, drawing] = [sizeOf(sketch), regionsOf(sketch)];
  const drawn = [...new Set(drawing)].filter((region) => region !== BLANK);
  const free = range(size)
    .filter((region) => !drawn.includes(region))
    .slice(0, Math.max(0, size - drawn.length));
  /** @type {number[][]} */
  const gaps = [];
  for (const [square, region] of drawing.entries()) {
    if (region === BLANK && !gaps.flat().includes(square)) gaps.push(patchOf(drawing, square));
  }
  if (drawn.length + gaps.length > size) return { problem: "crowded" };
  if (gaps.flat().length < free.length) return { problem: "cramped" };
  const confined = confinement(drawing, drawn);
  if (confined) return { problem: "confined", ...confined };
  while (mayGoOn()) {
    const regions = anneal(drawing, free, gaps);
    const board = regions && writeBoard(regions);
    if (!board || seen.includes(board)) continue;
    const { solutions, level } = judge(ladderOf(modelOf(board)), techniques, []);
    if (solutions === 1 && level !== "beyond") return { board };
  }
  return { problem: "exhausted" };
}

/** Regions that lie within fewer lines than there are of them. @param {number[]} drawing @param {number[]} drawn */
function confinement(drawing, drawn) {
  const size = Math.sqrt(drawing.length);
  for (const count of range(drawn.length).slice(1)) {
    for (const [kind, stride] of Object.entries({ row: size, column: 1 })) {
      for (const first of range(size - count + 1)) {
        const lines = range(count).map((step) => first + step);
        const outside = drawing.filter((_, at) => !lines.includes(Math.floor(at / stride) % size));
        const regions = drawn.filter((region) => !outside.includes(region));
        if (regions.length > count) return { regions, kind, lines };
      }
    }
  }
  return null;
}

globalThis.onmessage = ({ data: { sketch, techniques, milliseconds, seen } }) => {
  const deadline = performance.now() + milliseconds;
  postMessage(finishSketch(sketch, techniques, () => performance.now() < deadline, seen));
};
