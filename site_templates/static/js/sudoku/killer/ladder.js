// The port of pipeline/games/sudoku/killer/ladder.py, and the shortest way to a hint's digit.

import { applyStep, union } from "../../logic/model.js";
import { Cages } from "./cages.js";
import { Sums } from "./sums.js";
import { reasoningOf } from "./words.js";

/** @import { Finder, Techniques } from "../../logic/grader.js" */
/** @import { Position, Step } from "../../logic/model.js" */
/** @import { Layout } from "../board.js" */
/** @import { Stage } from "../hints/find.js" */

const RUNGS = {
  easy: ["cage-last", "naked-single", "hidden-single", "cage-sets"],
  normal: ["sum-45", "cage-fit", "cage-must", "pointing", "claiming"],
  hard: ["naked-pair", "hidden-pair", "sum-45-pair", "cage-needs", "naked-triple", "hidden-triple"],
  expert: ["sum-45-group", "x-wing", "swordfish", "naked-quad", "jellyfish"],
};

export class KillerLadder {
  /** @param {Layout} layout @param {Record<string, Finder>} classic */
  constructor(layout, classic) {
    this.layout = layout;
    this.model = layout.model;
    this.cages = new Cages(layout);
    this.sums = new Sums(layout);
    /** @type {Record<string, Finder>} */
    const known = {
      ...this.cages.finders(),
      "sum-45": this.sums.finder("sum-45", 1),
      "sum-45-pair": this.sums.finder("sum-45-pair", 2),
      "sum-45-group": this.sums.finder("sum-45-group", 3, 4),
      ...classic,
    };
    const names = new Set([...Object.values(RUNGS).flat(), ...Object.keys(known)]);
    this.finders = Array.from(names, (name) => known[name]);
  }

  /** In this ladder's order, and at its levels. @param {Techniques} techniques @returns {Techniques} */
  ranked(techniques) {
    const own = Object.entries(RUNGS).flatMap(([level, names]) =>
      names.map((name) => [name, { ...techniques[name], level }]),
    );
    return { ...Object.fromEntries(own), ...techniques, ...Object.fromEntries(own) };
  }

  /** Null for a classic step. @param {Stage} stage */
  explain(stage) {
    return reasoningOf(this, stage);
  }

  /**
   * A Killer's ladder takes many steps before a digit, and few of them matter. Each is left out in
   * turn, and stays out if the digit still follows.
   * @param {{position: Position, step: Step}[]} walk @param {string} [lesson] a technique to keep
   */
  shortest(walk, lesson) {
    const lessonAt = walk.findIndex(({ step }) => step.technique === lesson);
    let kept = walk;
    for (const spare of walk.slice(0, -1).reverse()) {
      const fewer = kept.filter((one) => one !== spare);
      if (spare !== walk[lessonAt] && this.#replayed(walk[0].position, fewer)) kept = fewer;
    }
    return this.#replayed(walk[0].position, kept) ?? [];
  }

  /** Null unless they end in the same digit. @param {Position} start @param {{position: Position, step: Step}[]} walk @returns {Stage[] | null} */
  #replayed(start, walk) {
    const [stages, digit] = [/** @type {Stage[]} */ ([]), walk.at(-1)?.step.place];
    let position = start;
    for (const found of walk) {
      const step = this.#applied(found, position);
      if (step.place !== null || step.remove) stages.push({ layout: this.layout, position, step });
      if (step.place !== null) return step.place === digit ? stages : null;
      position = applyStep(this.model, position, step);
    }
    return null;
  }

  /** @param {{position: Position, step: Step}} found @param {Position} position @returns {Step} */
  #applied({ position: before, step }, position) {
    if (step.technique.startsWith("cage-")) return this.cages.applied(step, position);
    if (step.technique.startsWith("sum-")) return this.sums.applied(step, position);
    // A classic reason holds once its units have lost all that lay outside its covers.
    const holds = !(union(step.base) & ~union(step.cover) & position.open & ~before.open);
    return holds ? step : { ...step, place: null, remove: 0n };
  }
}
