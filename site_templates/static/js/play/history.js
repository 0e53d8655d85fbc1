// Undo and redo, as a value. Each game decides which part of its state goes in here.

/**
 * @template Value
 * @typedef {{past: Value[], present: Value, future: Value[]}} History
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
  const { past, present, future } = state.history;
  if (!(direction === "undo" ? past : future).length) return state;
  const history =
    direction === "undo"
      ? { past: past.slice(0, -1), present: past.at(-1), future: [present, ...future] }
      : { past: [...past, present], present: future[0], future: future.slice(1) };
  return { ...state, history };
}
