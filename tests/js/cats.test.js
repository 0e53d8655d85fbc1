import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { oriented, regionsOf } from "../../site_templates/static/js/cats/board.js";
import {
  COLOURS,
  colourDistance,
  colouring,
  neighbourPairs,
  paletteFrom,
} from "../../site_templates/static/js/cats/colours.js";
import {
  bulbMove,
  findHint,
  nextCat,
  whyNot,
} from "../../site_templates/static/js/cats/hints/find.js";
import {
  catOwed,
  heartsLeft,
  hintsLeft,
  rules,
  scoreOf,
  squaresOf,
} from "../../site_templates/static/js/cats/state.js";

const PUZZLE = {
  board: "AAAA/BACC/BBBC/BDBB",
  solution: [2, 4, 11, 13],
  starters: [],
  mode: "round",
};
const [undo, redo] = [{ type: "undo" }, { type: "redo" }];
const cat = (cell) => ({ type: "cat", cell });
const cross = (...cells) => ({ type: "cross", cells });
const hint = (...cells) => ({ type: "hint", cells });
const after = (moves, changes = {}) =>
  moves.reduce(rules.apply, rules.start({ ...PUZZLE, ...changes }));

/** C cat, x the player's cross, - an auto-cross, ! a red cross, ? a clashing cat. */
function picture(state, autoCross = false) {
  const marks = {
    empty: ".",
    cross: "x",
    cat: "C",
    mistake: "!",
    auto: "-",
    fixed: "C",
    clash: "?",
  };
  const squares = squaresOf(state, autoCross).map((square) => marks[square.kind ?? square.state]);
  return squares.join("").match(/..../g).join(" ");
}

test("a fixed cat cannot be moved, cleared or crossed", () => {
  const moves = [cat(2), cross(2), { type: "clear", cells: [2] }, undo];
  assert.equal(picture(after(moves, { starters: [2] })), "..C. .... .... ....");
});

test("auto-crosses last as long as their cat, and spare the player's own", () => {
  assert.equal(picture(after([cross(0), cat(2)]), true), "x-C- .--- ..-. ..-.");
  assert.equal(picture(after([cross(0), cat(2), cat(2)]), true), "x... .... .... ....");
});

test("a wrong cat costs a heart and leaves a red cross that nothing removes", () => {
  const erasers = [
    undo,
    undo,
    cat(0),
    { type: "clear", cells: [0] },
    { type: "uncross", cells: [0] },
  ];
  const state = after([cross(5), cat(0), ...erasers]);
  assert.equal(picture(state), "!... .... .... ....");
  assert.equal(heartsLeft(state), 2);
});

test("the round ends at no hearts, and takes no more moves", () => {
  const state = after([cat(0), cat(1), cat(3), cat(2)]);
  assert.deepEqual([state.status, picture(state)], ["lost", "!!.! .... .... ...."]);
});

test("undo and redo go a move at a time, and a new move ends the redo", () => {
  const moves = [cross(0, 1, 3), cat(2)];
  assert.equal(picture(after([...moves, undo])), "xx.x .... .... ....");
  assert.equal(picture(after([...moves, undo, undo, undo, redo, redo])), "xxCx .... .... ....");
  assert.equal(picture(after([...moves, undo, cross(5), redo])), "xx.x .x.. .... ....");
});

test("four cats and one bulb make 375", () => {
  const state = after([hint(0), ...PUZZLE.solution.map(cat)]);
  assert.deepEqual([state.status, scoreOf(state)], ["won", 375]);
});

test("a helped cat scores, a fixed or removed one does not, and the score stops at 0", () => {
  assert.equal(scoreOf(after([{ type: "help", cell: 4 }], { starters: [2] })), 75);
  assert.equal(scoreOf(after([cat(2), cat(4), cat(4), cat(0)])), 75);
  assert.equal(scoreOf(after([cat(0), hint(1)])), 0);
});

test("undo takes back a hint's crosses and a helped cat, but refunds neither", () => {
  const state = after([cat(2), hint(8), { type: "help", cell: 4 }, undo, undo]);
  assert.deepEqual(
    [picture(state), hintsLeft(state), scoreOf(state)],
    ["..C. .... .... ....", 4, 50],
  );
});

test("there are five bulbs, each spent only if it adds a cross", () => {
  assert.equal(hintsLeft(after([cross(0), hint(0), hint()])), 5);
  const six = [0, 1, 3, 5, 6, 7].map((cell) => hint(cell));
  assert.equal(picture(after(six)), "xx.x .xx. .... ....");
  assert.equal(picture(after(six, { mode: "relaxed" })), "xx.x .xxx .... ....");
});

test("relaxed play keeps a wrong cat, shows clashes, and is won only by the solution", () => {
  const relaxed = { mode: "relaxed" };
  const state = after([cat(0), cat(1), cat(11), cat(13)], relaxed);
  assert.deepEqual([state.status, picture(state)], ["playing", "??.. .... ...C .?.."]);
  assert.deepEqual(findHint(state), { kind: "wrong-cat", cell: 0 });
  assert.equal(after(PUZZLE.solution.map(cat), relaxed).status, "won");
});

test("a hint points out a cross on a cat's home before anything else", () => {
  assert.deepEqual(findHint(after([cross(0, 11)])), { kind: "wrong-cross", cell: 11 });
});

test("a hint shows a forced cat's unit and adds no cross", () => {
  const found = findHint(after([]));
  assert.deepEqual(
    [found.step.place, found.step.base[0].kind, bulbMove(found)],
    [13, "region", null],
  );
});

test("no bulb goes on a cat's own reach, which is shown while a hint is open", () => {
  const state = after([cat(13)]);
  assert.ok(!(findHint(state).step.remove & state.model.rivals[13]));
  const shown = (isExplaining) => squaresOf(state, false, isExplaining).filter(({ kind }) => kind);
  assert.deepEqual([shown(false).length, shown(true).length], [0, 8]);
});

test("what a bulb ruled out stays striped until it is crossed, through an undo too", () => {
  const bulb = { ...hint(0), out: [0, 1, 3] };
  const striped = (...moves) =>
    squaresOf(after(moves), false).flatMap(({ isStriped }, cell) => (isStriped ? [cell] : []));
  assert.deepEqual(
    [striped(bulb), striped(bulb, cross(1)), striped(bulb, undo)],
    [[1, 3], [3], [0, 1, 3]],
  );
});

test("a helped cat that is taken off is owed", () => {
  const help = { type: "help", cell: 4 };
  const owed = [[help], [help, undo], [help, undo, cat(4)]].map((moves) => catOwed(after(moves)));
  assert.deepEqual(owed, [undefined, 4, undefined]);
});

test("a wrong cat's reason is the unit that it would leave empty", () => {
  const { base, path } = whyNot(after([]), 1).step;
  assert.deepEqual([base[0].kind, base[0].number, path], ["region", 3, []]);
});

test("cat help finds a right cat whatever the player has crossed", () => {
  assert.equal(nextCat(after([cross(13)])), 13);
});

test("a malformed move or puzzle is refused", () => {
  for (const move of [cat(16), cat("2"), cross(-1), { type: "help", cell: 0 }, { type: "jump" }]) {
    assert.throws(() => after([move]));
  }
  assert.throws(() => after([], { board: "AA/A" }));
  assert.throws(() => after([], { starters: [0] }));
});

test("each of eight orientations is different and keeps its solution", () => {
  const turned = [0, 1, 2, 3, 4, 5, 6, 7].map((orientation) => oriented(PUZZLE, orientation));
  assert.equal(new Set(turned.map(({ board }) => board)).size, 8);
  for (const puzzle of turned) {
    const state = puzzle.solution.map(cat).reduce(rules.apply, rules.start(puzzle));
    assert.ok(squaresOf(state, false).every(({ kind }) => kind !== "clash"));
  }
});

const TOKENS = readFileSync(
  new URL("../../site_templates/static/css/tokens.css", import.meta.url),
  "utf8",
);
const palette = paletteFrom((property) => TOKENS.match(`${property}: ([^;]+)`)[1]);
const regions = regionsOf(
  "AABBCCDDD/AAABBCCDD/AAEBCCCCC/AEEBBBCFF/ABBBBCCCF/AABCCCCCF/AABBBGGGG/AABBGGHGH/AIIGGGHHH",
);

test("colours are all different, and the most alike are kept apart", () => {
  const closest = (colours) =>
    Math.min(
      ...neighbourPairs(regions).map(([a, b]) =>
        colourDistance(palette(colours[a]), palette(colours[b])),
      ),
    );
  const { colours } = colouring(regions, palette);
  assert.equal(new Set(colours).size, 9);
  assert.ok(closest(colours) > 1.5 * closest(COLOURS));
});

test("a picture keeps its colours, and no other region has their names", () => {
  const wishes = ["", "yellow", "blue", "", "bold", "", "", "", ""];
  const { colours, tones } = colouring(regions, palette, { wishes });
  assert.deepEqual([colours[1], colours[2], new Set(colours).size], ["yellow", "blue", 9]);
  assert.deepEqual(tones.slice(0, 5), ["calm", "bold", "bold", "calm", "bold"]);
});
