// The shortest run of deductions after which some row, column or colour has one square left.
//
// The grader's order, the simplest step first, wanders all over the board. A player who is stuck
// wants a cat, so this searches breadth first, and keeps only the most promising positions.

import { nextStep, walk } from "../../logic/grader.js";
import { countBits, isSingle, startPosition } from "../../logic/model.js";
import { deductionsOf, ladderOf } from "./ladder.js";

/** @import { Model, Position, Step } from "../../logic/model.js" */
/** @typedef {{open: bigint, steps: Step[]}} Run */

/** Large boards get a narrower search, so that a hint never keeps a slow phone waiting. @param {Model} model */
const widthFor = ({ candidates }) => (candidates <= 49 ? 30 : candidates <= 81 ? 6 : 2);
const MOST_STEPS = 12;

/** @type {WeakMap<Model, {deductions: ReturnType<typeof deductionsOf>, planned: Map<bigint, Step>}>} */
const known = new WeakMap();

/** Only techniques up to the hardest that the board needs are used. @param {Model} model @param {number[]} starters */
function knowledgeOf(model, starters) {
  let knowledge = known.get(model);
  if (!knowledge) {
    const solve = [...walk(ladderOf(model), startPosition(model, starters))];
    const needed = new Set(solve.map(({ step }) => step.technique));
    const all = deductionsOf(model);
    const hardest = needed.has("what-if")
      ? all.length
      : all.findLastIndex(([name]) => needed.has(name));
    knowledge = { deductions: all.slice(0, hardest + 1), planned: new Map() };
    known.set(model, knowledge);
  }
  return knowledge;
}

/** @param {Model} model @param {bigint} open */
const forcesCat = (model, open) => model.units.some(({ bits }) => isSingle(bits & open));

/**
 * The forced cat if there is one, or else the first step of the way to it.
 * @param {Model} model @param {number[]} starters @param {Position} position @returns {Step | null}
 */
export function stepTowardsCat(model, starters, position) {
  if (forcesCat(model, position.open)) return nextStep(ladderOf(model), position);
  const { deductions, planned } = knowledgeOf(model, starters);
  if (!planned.has(position.open)) {
    let { open } = position;
    for (const step of shortestRun(model, deductions, position)) {
      planned.set(open, step);
      open &= ~step.remove;
    }
  }
  // A what-if is too dear to search with, so it comes only when nothing else is left.
  return planned.get(position.open) ?? nextStep(ladderOf(model), position);
}

/**
 * If no run reaches a cat, the one that rules out most.
 * @param {Model} model @param {ReturnType<typeof deductionsOf>} deductions @param {Position} start
 */
function shortestRun(model, deductions, { open, placed }) {
  /** @type {Run[]} */
  let runs = [{ open, steps: [] }];
  while (runs[0].steps.length < MOST_STEPS) {
    /** @type {Map<bigint, Run>} */
    const longer = new Map();
    // Simple techniques come first, and so win a tie.
    for (const [, everyStep] of deductions) {
      for (const run of runs) {
        for (const step of everyStep({ open: run.open, placed })) {
          const next = { open: run.open & ~step.remove, steps: [...run.steps, step] };
          if (longer.has(next.open)) continue;
          if (forcesCat(model, next.open)) return next.steps;
          longer.set(next.open, next);
        }
      }
    }
    if (!longer.size) break;
    runs = Array.from(longer.values(), (run) => ({ run, left: countBits(run.open) }))
      .sort((a, b) => a.left - b.left)
      .slice(0, widthFor(model))
      .map(({ run }) => run);
  }
  return runs[0].steps;
}
