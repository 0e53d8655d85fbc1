// Undo, redo and Try it out, as values. Each game decides which part of its state goes in here.

/**
 * @template Value
 * @typedef {object} History
 * @property {Value[]} past
 * @property {Value} present
 * @property {Value[]} future
 * @property {History<Value>} [dropped] a trial that was just gone back from, which Redo resumes
 */

/** @template Value @param {Value} present @returns {History<Value>} */
export const beginHistory = (present) => ({ past: [], present, future: [] });

/** @template Value @param {History<Value>} history @param {Value} next @returns {History<Value>} */
export const record = ({ past, present }, next) => ({
  past: [...past, present],
  present: next,
  future: [],
});

/**
 * The state one edit back or forward, or the same state if there is none.
 * @template {{history: History<any>}} State
 * @param {State} state @param {"undo" | "redo"} direction @returns {State}
 */
export function travel(state, direction) {
  const { past, present, future, dropped } = state.history;
  if (dropped && direction === "redo")
    return { ...state, beforeTrial: { past, present, future }, history: dropped };
  if (!(direction === "undo" ? past : future).length) return state;
  const history =
    direction === "undo"
      ? { past: past.slice(0, -1), present: past.at(-1), future: [present, ...future] }
      : { past: [...past, present], present: future[0], future: future.slice(1) };
  return { ...state, history };
}

/** @typedef {"try" | "keep" | "back"} TrialStep */

/**
 * A trial sets the history aside in `beforeTrial`, so Undo stops at the mark. What is kept joins
 * that history as one edit.
 * @template {{history: History<any>, beforeTrial?: History<any>}} State
 * @param {State} state @param {TrialStep} step @returns {State}
 */
export function stepTrial(state, step) {
  const { history, beforeTrial } = state;
  if ((step === "try") === Boolean(beforeTrial)) return state;
  if (!beforeTrial)
    return { ...state, beforeTrial: history, history: beginHistory(history.present) };
  const after =
    step === "keep" ? record(beforeTrial, history.present) : { ...beforeTrial, dropped: history };
  return { ...state, beforeTrial: undefined, history: history.past.length ? after : beforeTrial };
}

/**
 * The state as it was when the trial began, if there is one.
 * @template {{history: History<any>, beforeTrial?: History<any>}} State @param {State} state
 */
export const untried = (state) => stepTrial(state, "back");
