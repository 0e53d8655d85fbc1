// The rules of a game: state + move → state, with no page in sight.

import { bitSet } from "../logic/model.js";
import { beginHistory, record, stepTrial, travel, untried } from "../play/history.js";
import { ensure, isCellList, isCount } from "../support/checks.js";
import { canAddUp, cluesOf, digitsOf, layoutOf, writeBoard } from "./board.js";

/** @import { History, TrialStep } from "../play/history.js" */
/** @import { Rules, Status } from "../saves/rounds.js" */
/** @import { Layout } from "./board.js" */
/** @typedef {"notes" | "corners" | "colours"} Layer */
/** @typedef {{board: string, solution: string, level: string}} Puzzle */
/**
 * @typedef {{type: "digit" | "note" | "hint", cell: number, digit: number}
 *   | {type: "erase", cell: number}
 *   | {type: "mark", layer: Layer, cells: number[], digit: number}
 *   | {type: "wipe", cells: number[]}
 *   | {type: "auto-notes", givesBack?: boolean}
 *   | {type: "undo" | "redo" | "look" | TrialStep}} Move
 */
/**
 * @typedef {object} Cell
 * @property {number} digit 0 for none
 * @property {number[]} notes
 * @property {number[]} [corners] notes of a second kind
 * @property {number[]} [colours] at most one
 * @property {number[]} cleared the cells whose note this digit removed, to give back if it goes
 * @property {number[][]} [withheld] each cell and note that it kept out of Auto-notes by its cage's sum
 */
/**
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {Layout} layout
 * @property {History<Cell[]>} history
 * @property {History<Cell[]>} [beforeTrial]
 * @property {number} hintsUsed
 * @property {number} mistakes
 * @property {Status} status
 */

const BOARD = /^([1-4.]{16}|[1-6.]{36}|[1-9.]{81}(:[a-zA-Z]{81}:\d\d?(-\d\d?){8,51})?)$/;

/** @param {Puzzle} puzzle @returns {State} */
function start(puzzle) {
  const { board, solution, level } = puzzle;
  ensure(BOARD.test(board) && BOARD.test(solution), "a puzzle");
  ensure(/^\d+$/.test(solution) && solution.length === cluesOf(board).length, "a solution");
  ensure(["easy", "normal", "hard", "expert", "beyond"].includes(level), "a level");
  /** @type {Cell[]} */
  const cells = digitsOf(board).map((digit) => ({ digit, notes: [], cleared: [] }));
  const status = cluesOf(board) === solution ? "won" : "playing";
  const history = beginHistory(cells);
  return { puzzle, layout: layoutOf(board), history, hintsUsed: 0, mistakes: 0, status };
}

/** @param {State} state @param {Move} move @returns {State} */
function apply(state, move) {
  if (state.status !== "playing") return state;
  const next = moved(state, move);
  const isSolved = writeBoard(digitsNow(next)) === state.puzzle.solution;
  return isSolved ? { ...stepTrial(next, "keep"), status: "won" } : next;
}

/** @type {Rules<Puzzle, State, Move>} */
export const rules = {
  start,
  apply,
  winningMoves: ({ solution }) =>
    digitsOf(solution).map((digit, cell) => ({ type: "digit", cell, digit })),
};

/** @param {State} state @param {Move} move @returns {State} */
function moved(state, move) {
  const cells = state.history.present;
  if ("cell" in move) {
    ensure(isCount(move.cell, cells.length), "a cell");
    if (isGiven(state, move.cell)) return state;
  }
  switch (move.type) {
    case "undo":
    case "redo":
      return travel(state, move.type);
    case "try":
    case "back":
      return stepTrial(state, move.type);
    case "keep": {
      const slips = wrongCells(state).filter((cell) => triedCells(state).includes(cell)).length;
      const kept = stepTrial(state, "keep");
      return slips ? { ...kept, mistakes: state.mistakes + slips } : kept;
    }
    case "look":
      return { ...state, hintsUsed: state.hintsUsed + 1 };
    case "auto-notes":
      return edited(state, move.givesBack ? withEveryNote(state) : withBlanksNoted(state));
    case "erase": {
      const withoutNotes = cells.with(move.cell, { ...cells[move.cell], notes: [] });
      return edited(state, cells[move.cell].digit ? lifted(state, move.cell) : withoutNotes);
    }
    case "note":
      return edited(state, marked(cells, "notes", [move.cell], checked(state, move.digit)));
    case "mark":
      return edited(
        state,
        marked(cells, move.layer, listed(state, move.cells), checked(state, move.digit)),
      );
    case "wipe":
      return edited(state, wiped(state, listed(state, move.cells)));
    case "digit":
    case "hint":
      return withDigit(state, move.cell, checked(state, move.digit));
    default:
      throw new Error("Not a move");
  }
}

/** @param {State} state @param {number} digit */
function checked({ layout }, digit) {
  ensure(layout.digits.includes(digit), "a digit");
  return digit;
}

/** @param {State} state @param {number[]} cells */
function listed({ layout }, cells) {
  ensure(isCellList(cells, layout.cells.length), "a list of cells");
  return cells;
}

/** All of the cells get the mark, unless all have it. @param {Cell[]} cells @param {Layer} layer @param {number[]} chosen @param {number} digit */
function marked(cells, layer, chosen, digit) {
  ensure(["notes", "corners", "colours"].includes(layer), "a layer");
  const targets = chosen.filter((cell) => layer === "colours" || !cells[cell].digit);
  const adds = !targets.every((cell) => cells[cell][layer]?.includes(digit));
  return cells.map((held, cell) => {
    const others = layer === "colours" ? [] : (held[layer] ?? []).filter((one) => one !== digit);
    return targets.includes(cell)
      ? { ...held, [layer]: adds ? [...others, digit].sort() : others }
      : held;
  });
}

/** Their digits go first, then their notes, and last their colours. @param {State} state @param {number[]} chosen */
function wiped(state, chosen) {
  const cells = state.history.present;
  const filled = chosen.filter((cell) => cells[cell].digit && !isGiven(state, cell));
  if (filled.length) return filled.reduce((now, cell) => lifted(state, cell, now), cells);
  const hasNotes = chosen
    .map((cell) => cells[cell])
    .some(({ digit, notes, corners }) => !digit && (notes.length || corners?.length));
  const blank = hasNotes ? { notes: [], corners: [] } : { colours: [] };
  return cells.map((held, cell) => (chosen.includes(cell) ? { ...held, ...blank } : held));
}

/** @param {State} state @param {Cell[]} cells @returns {State} */
function edited(state, cells) {
  const before = state.history.present;
  /** @param {Cell} held */
  const seen = ({ digit, notes, corners, colours }) => [digit, notes, corners, colours].join("|");
  const isSame = cells.every(
    (held, cell) => held === before[cell] || seen(held) === seen(before[cell]),
  );
  return isSame ? state : { ...state, history: record(state.history, cells) };
}

/** The same digit again clears the cell. @param {State} state @param {number} cell @param {number} digit */
function withDigit(state, cell, digit) {
  const cells = lifted(state, cell);
  if (state.history.present[cell].digit === digit) return edited(state, cells);
  const cleared = state.layout.peers[cell].filter((peer) => cells[peer].notes.includes(digit));
  for (const peer of cleared) cells[peer] = toggled(cells[peer], digit);
  cells[cell] = { ...cells[cell], digit, cleared };
  const isSlip = !state.beforeTrial && String(digit) !== state.puzzle.solution[cell];
  return { ...edited(state, cells), mistakes: state.mistakes + Number(isSlip) };
}

/**
 * Take a digit off, and give back the notes that it cleared: a slip must not cost them for good.
 * @param {State} state @param {number} cell
 */
function lifted(state, cell, before = state.history.present) {
  const { digit, cleared, withheld = [] } = before[cell];
  const cells = before.with(cell, { ...before[cell], digit: 0, cleared: [], withheld: [] });
  for (const [peer, note] of [...cleared.map((other) => [other, digit]), ...withheld]) {
    if (cells[peer].notes.includes(note)) continue;
    const blocker = state.layout.peers[peer].find(
      (other) => cells[other].digit === note && !isGiven(state, other),
    );
    if (blocker === undefined) cells[peer] = toggled(cells[peer], note);
    else cells[blocker] = { ...cells[blocker], cleared: [...cells[blocker].cleared, peer] };
  }
  return cells;
}

/** @param {Cell} held @param {number} digit @returns {Cell} */
function toggled(held, digit) {
  const others = held.notes.filter((note) => note !== digit);
  return { ...held, notes: others.length < held.notes.length ? others : [...others, digit].sort() };
}

/** The Auto-notes that older saves replay. @param {State} state */
const withBlanksNoted = (state) =>
  state.history.present.map((held, cell) =>
    held.digit ? held : { ...held, notes: optionsOf(state, cell) },
  );

/**
 * As if the notes had been made before the player's digits. So when a wrong digit comes off, the
 * notes that it kept out come in.
 * @param {State} state
 */
function withEveryNote(state) {
  const { layout } = state;
  const [clues, digits] = [digitsOf(state.puzzle.board), digitsNow(state)];
  /** @type {Cell[]} */
  const cells = state.history.present.map((held) => ({
    ...held,
    notes: [],
    cleared: [],
    withheld: [],
  }));
  for (const cell of layout.cells.filter((cell) => !clues[cell])) {
    const cage = layout.cages.find(({ cells }) => cells.includes(cell));
    for (const digit of layout.digits) {
      /** @param {number[]} others */
      const addsUp = (others) => !cage || canAddUp(layout, cage, others.with(cell, digit));
      const blockers = layout.peers[cell].filter((peer) => digits[peer] === digit);
      if (blockers.some((peer) => clues[peer]) || !addsUp(clues)) continue;
      if (blockers.length) cells[blockers[0]].cleared.push(cell);
      else if (addsUp(digits)) cells[cell].notes.push(digit);
      else
        for (const mate of cage?.cells ?? [])
          if (mate !== cell && digits[mate]) cells[mate].withheld?.push([cell, digit]);
    }
  }
  return cells;
}

/** @param {State} state @param {number} cell */
const optionsOf = ({ layout, history }, cell) =>
  layout.digits.filter((digit) =>
    layout.peers[cell].every((peer) => history.present[peer].digit !== digit),
  );

/** @param {State} state @param {number} cell */
const isGiven = (state, cell) => state.puzzle.board[cell] !== ".";

/** @param {State} state */
export const digitsNow = (state) => state.history.present.map(({ digit }) => digit);

/** The notes that can be seen, as a set of candidates. @param {State} state */
export const notesNow = (state) =>
  bitSet(
    state.history.present.flatMap(({ digit, notes }, cell) =>
      digit ? [] : notes.map((note) => state.layout.size * cell + note - 1),
    ),
  );

/** @param {State} state */
export const wrongCells = ({ history, layout, puzzle }) =>
  layout.cells.filter(
    (cell) => ![0, Number(puzzle.solution[cell])].includes(history.present[cell].digit),
  );

/** The cells whose digits belong to a trial. @param {State} state */
export function triedCells(state) {
  const [before, now] = [digitsNow(untried(state)), digitsNow(state)];
  return state.layout.cells.filter((cell) => now[cell] && now[cell] !== before[cell]);
}

/** The cells that going back would change. @param {State} state */
export function changedOnTrial({ layout, history, beforeTrial }) {
  const shown = (/** @type {Cell} */ { digit, notes }) => digit || notes.join();
  return layout.cells.filter(
    (cell) => beforeTrial && shown(beforeTrial.present[cell]) !== shown(history.present[cell]),
  );
}

/** How many of a digit are still to place, taking the player's word for the rest. @param {State} state @param {number} digit */
export const remaining = (state, digit) =>
  Math.max(0, state.layout.size - digitsNow(state).filter((placed) => placed === digit).length);
