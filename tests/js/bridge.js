// Lets a Python test run the site's modules: `node bridge.js FUNCTION`, with JSON in and out.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import * as catsRules from "../../site_templates/static/js/cats/board.js";
import { decode as decodeCats } from "../../site_templates/static/js/cats/board.js";
import { colouring, paletteFrom } from "../../site_templates/static/js/cats/colours.js";
import { readBoard as readCats } from "../../site_templates/static/js/cats/editor/reading.js";
import * as catsHints from "../../site_templates/static/js/cats/hints/find.js";
import { ladderFor, loadForTwo } from "../../site_templates/static/js/cats/hints/ladders.js";
import { explainHint } from "../../site_templates/static/js/cats/hints/words.js";
import * as cats from "../../site_templates/static/js/cats/state.js";
import { ReadingError } from "../../site_templates/static/js/editor/pasted-text.js";
import { pixelsIn } from "../../site_templates/static/js/editor/picture-size.js";
import { grade, walk } from "../../site_templates/static/js/logic/grader.js";
import { judge } from "../../site_templates/static/js/logic/judge.js";
import {
  bit,
  bitSet,
  members,
  startPosition,
  union,
} from "../../site_templates/static/js/logic/model.js";
import * as sudokuBoard from "../../site_templates/static/js/sudoku/board.js";
import { decode as decodeSudoku } from "../../site_templates/static/js/sudoku/board.js";
import { readBoard as readSudoku } from "../../site_templates/static/js/sudoku/editor/reading.js";
import * as sudokuHints from "../../site_templates/static/js/sudoku/hints/find.js";
import {
  loadKiller,
  ladderOf as sudokuLadder,
} from "../../site_templates/static/js/sudoku/hints/ladder.js";
import * as sudokuHintPages from "../../site_templates/static/js/sudoku/hints/pages.js";
import { searchFor } from "../../site_templates/static/js/sudoku/killer/solutions.js";
import * as sudoku from "../../site_templates/static/js/sudoku/state.js";
import { range } from "../../site_templates/static/js/support/lists.js";
import { plainText } from "../../site_templates/static/js/support/words.js";
import * as trapBoard from "../../site_templates/static/js/trap/board.js";
import { decode as decodeTrap } from "../../site_templates/static/js/trap/board.js";
import { positionKey, readStrategy } from "../../site_templates/static/js/trap/hints/find.js";
import * as trap from "../../site_templates/static/js/trap/state.js";

await Promise.all([loadForTwo(), loadKiller()]);

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function graded(ladder, techniques, givens) {
  const { level, trace } = grade(ladder, techniques, startPosition(ladder.model, givens));
  const steps = trace.map(({ technique, place, remove }) => ({
    technique,
    place,
    remove: members(remove),
  }));
  return { level, trace: steps };
}

/** The most walls that a tree takes, when every tie-break is played through the rules. */
function playTree(state, walls) {
  const cell = walls.next().value;
  const { walls: built, cat } = state.history.present;
  const ways = trapBoard.catOptions([...built, cell], cat).length;
  const depths = range(ways || 1).map((roll) => {
    const next = trap.rules.apply(state, { type: "wall", cell, roll });
    assert.ok(next !== state && next.status !== "lost");
    return next.status === "won" ? trap.movesOf(next) : playTree(next, walls);
  });
  return Math.max(...depths);
}

/** With the needless eliminations left out, each reason must still stand. */
function checkReason({ position, step }) {
  const sizes = step.base.map((unit) => members(unit.bits & position.open).length);
  if (step.place !== null) assert.deepEqual(sizes, [1]);
  else if (step.cover.length)
    assert.equal(union(step.base) & ~union(step.cover) & position.open, 0n);
  else assert.equal(Math.max(...sizes), step.technique === "xyz-wing" ? 3 : 2);
}

/** Each page is true of the notes that it shows, and the steps come in order. */
function checkPages(hint, techniques, notes) {
  const pages = sudokuHintPages.pagesOf(hint, techniques, notes);
  const { rivals } = hint.stages[0].layout.model;
  for (const { sentence } of pages) assert.doesNotMatch(plainText(sentence), /undefined|NaN|[{}]/);
  if (hint.stages.length === 1) return;
  assert.deepEqual([pages[0].targets, pages[0].notes, pages[0].struck], [[], undefined, undefined]);
  const numbers = pages.slice(1).map(({ title }) => Number.parseInt(title, 10));
  assert.deepEqual(
    [...new Set(numbers)],
    hint.stages.map((_, index) => index + 1),
  );
  let struck = 0n;
  for (const [index, { position, step }] of hint.stages.entries()) {
    const own = pages.slice(1).filter((_, page) => numbers[page] === index + 1);
    const shown = own[0].notes ? bitSet(own[0].notes) : notes;
    assert.equal(plainText(own[0].sentence).includes("notes are the hint’s"), shown !== notes);
    assert.equal(shown & union(step.base), position.open & union(step.base));
    assert.equal((shown ^ notes) & ~union(step.base) & ~step.remove & ~struck, 0n);
    assert.equal(shown & struck, 0n, "a struck note came back");
    struck |= bitSet(own.at(-1).struck ?? []);
    if (step.place !== null) continue;
    const isChain = step.path.length && step.technique !== "xyz-wing";
    assert.equal(own.length, isChain ? step.base.length + 2 : 1);
    const seen = isChain ? [step.path[0], step.path.at(-1)] : step.path;
    const isOut = (candidate) =>
      step.cover.length
        ? union(step.cover) & ~union(step.base) & bit(candidate)
        : seen.every((end) => rivals[end] & bit(candidate));
    assert.deepEqual(own.at(-1).struck, members(shown | position.open).filter(isOut));
  }
}

const functions = {
  pixelsIn: (files) => files.map((bytes) => pixelsIn(Uint8Array.from(bytes).buffer)),
  catsFills: ({ properties, rows }) =>
    rows.map(({ board, colours: wishes }) => {
      const palette = paletteFrom((name) => properties[name.slice(2)]);
      const regions = catsRules.regionsOf(board);
      const { colours, tones } = colouring(regions, palette, { wishes: wishes ?? undefined });
      return regions.map((region) => palette(colours[region], tones[region]));
    }),
  /** Each text's board, or null where the player is told what is wrong. */
  judgeKillers: (boards) =>
    boards.map((board) => {
      const layout = sudokuBoard.layoutOf(board);
      const givens = sudokuBoard.candidatesOf(sudokuBoard.digitsOf(board));
      return judge(sudokuLadder(layout), {}, givens, searchFor(layout));
    }),

  readPasted: ({ game, texts }) =>
    texts.map((text) => {
      try {
        return { cats: readCats, sudoku: readSudoku }[game](text);
      } catch (error) {
        assert.ok(error instanceof ReadingError, error);
        return null;
      }
    }),

  replayTrap: (rows) =>
    rows.map(decodeTrap).map(({ board, strategy, tieSeed, parLine }) => {
      const walls = strategy.values();
      const guarantee = playTree(trap.rules.start({ board, tieSeed: null }), walls);
      assert.ok(walls.next().done);
      const promise = readStrategy(board, strategy).get(positionKey(trapBoard.wallsOf(board), 60));
      assert.deepEqual(promise, { wall: strategy[0], walls: guarantee });
      const moves = parLine.map((cell) => ({ type: "wall", cell }));
      const end = moves.reduce(trap.rules.apply, trap.rules.start({ board, tieSeed }));
      return { board, guarantee, par: end.status === "won" ? trap.movesOf(end) : null };
    }),

  gradeCats: ({ puzzles, techniques }) =>
    puzzles.map(({ board, starters }) =>
      graded(ladderFor(catsRules.modelOf(board)), techniques, starters),
    ),

  /** With all that each step rests on, since the hints draw that. */
  twoCatSteps: (boards) =>
    boards
      .map(catsRules.modelOf)
      .map((model) =>
        Array.from(walk(ladderFor(model), startPosition(model, [])), ({ step }) => [
          step.technique,
          step.place,
          members(step.remove),
          ...[step.base, step.cover].map((units) =>
            units.map(({ kind, number, bits, need = 1 }) => [kind, number, members(bits), need]),
          ),
          step.path,
        ]),
      ),

  gradeSudoku: ({ boards, techniques }) =>
    boards.map((board) =>
      graded(
        sudokuLadder(sudokuBoard.layoutOf(board)),
        techniques,
        sudokuBoard.candidatesOf(sudokuBoard.digitsOf(board)),
      ),
    ),

  followSudokuHints: ({ puzzles, techniques }) =>
    puzzles.map(decodeSudoku).map((puzzle) => {
      let state = sudoku.rules.start(puzzle);
      while (state.status === "playing") {
        const hint = sudokuHints.findHint(state);
        assert.equal(hint.kind, "steps");
        for (const stage of hint.stages) checkReason(stage);
        const everyCandidate = sudokuHints.soundPosition(state).open;
        for (const notes of [0n, everyCandidate]) checkPages(hint, techniques, notes);
        state = sudoku.rules.apply(state, hint.move);
      }
      return state.mistakes;
    }),

  /** For each board, how many steps each of its hints has. Every page must be true. */
  followKillerHints: ({ puzzles, techniques }) =>
    puzzles.map(decodeSudoku).map((puzzle) => {
      const solution = bitSet(sudokuBoard.candidatesOf(sudokuBoard.digitsOf(puzzle.solution)));
      const lengths = [];
      for (let state = sudoku.rules.start(puzzle); state.status === "playing"; ) {
        const { hint, pages } = sudokuHintPages.hintWithPages(state, techniques);
        assert.equal(bit(hint.stages.at(-1).step.place) & ~solution, 0n);
        for (const { sentence, struck = [] } of pages) {
          assert.doesNotMatch(plainText(sentence), /undefined|NaN|false|[{}]/);
          assert.equal(bitSet(struck) & solution, 0n);
          const [, digit] = plainText(sentence).match(/(?:cell|one) is (\d+)\.$/) ?? [];
          assert.ok(!digit || Number(digit) === hint.move.digit);
        }
        lengths.push(hint.stages.length);
        state = sudoku.rules.apply(state, hint.move);
      }
      return lengths;
    }),

  /** The techniques in the first hint, on the board that a lesson offers for practice. */
  practiceHints: ({ lessons, techniques }) =>
    lessons.map(([lesson, board]) => {
      const layout = sudokuBoard.layoutOf(board);
      const start = startPosition(
        layout.model,
        sudokuBoard.candidatesOf(sudokuBoard.digitsOf(board)),
      );
      const { position } = [...walk(sudokuLadder(layout), start)].find(
        ({ step }) => step.technique === lesson,
      );
      const digits = layout.cells.map(() => 0);
      for (const held of members(position.placed))
        digits[layout.cellOf(held)] = layout.digitOf(held);
      const state = sudoku.rules.start({
        board: sudokuBoard.writeBoard(digits, board),
        solution: digits.map((digit) => digit || 1).join(""),
        level: "expert",
      });
      const hint = sudokuHints.findHint(state, lesson);
      return sudokuHintPages.pagesOf(hint, techniques, 0n)[0].lesson;
    }),

  /** The techniques of the bulbs that each board takes, from its opening to a forced cat. */
  bulbsToFirstCat: (rows) =>
    rows.map(decodeCats).map((puzzle) => {
      const used = [];
      for (let state = cats.rules.start({ ...puzzle, mode: "hearts" }); ; ) {
        const hint = catsHints.findHint(state);
        if (hint.step.place !== null) return used;
        used.push(hint.step.technique);
        state = cats.rules.apply(state, catsHints.bulbMove(hint));
      }
    }),

  followCatHints: ({ puzzles, techniques }) =>
    puzzles.map(decodeCats).map((puzzle) => {
      const { solution, starters } = puzzle;
      let state = cats.rules.start({ ...puzzle, mode: "hearts" });
      const play = (move) => {
        const next = cats.rules.apply(state, move);
        assert.notEqual(next, state, `a hint changed nothing on ${puzzle.board}`);
        state = next;
      };
      const share = random() * 0.3;
      for (const cell of range(state.model.candidates)) {
        if (starters.includes(cell) || random() > share || state.status !== "playing") continue;
        play(solution.includes(cell) ? { type: "cat", cell } : { type: "cross", cells: [cell] });
      }
      while (state.status === "playing") {
        const hint = catsHints.findHint(state);
        const { sentence } = explainHint(hint, techniques, (region) => `colour ${region}`);
        assert.match(plainText(sentence), /^[A-Z][^{}]+\.$/);
        const bulb = catsHints.bulbMove(hint);
        assert.ok(
          !bulb || (bulb.cells.length <= 3 && !bulb.out.some((cell) => solution.includes(cell))),
        );
        assert.ok(
          !bulb?.out.some((cell) => state.ruledOut.includes(cell)),
          "a bulb was paid for twice",
        );
        play(bulb ?? { type: "cat", cell: hint.step.place });
      }
      return state.mistakes.length ? "slipped" : state.status;
    }),
};

console.log(JSON.stringify(functions[process.argv[2]](await json(process.stdin))));
