import assert from "node:assert/strict";
import { test } from "node:test";
import { regionsOf } from "../../site_templates/static/js/cats/board.js";
import {
  isOnLastColour,
  patchOf,
  withStrokesJoined,
} from "../../site_templates/static/js/cats/editor/painting.js";
import { finishSketch } from "../../site_templates/static/js/cats/editor/sketch-worker.js";

let seed = 1;
Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};

function finished(sketch, tries = 5000, seen = []) {
  let left = tries;
  return finishSketch(sketch, {}, () => left-- > 0, seen);
}

test("a drawing is kept, and the other regions are whole and more than a square", () => {
  const sketch = "......./.CC.CC./.CCCCC./.CCCCC./..CCC../...C.../.......";
  const seen = [];
  while (seen.length < 10) {
    const { board } = finished(sketch, 5000, seen);
    assert.equal(board.replace(/[^C/]/g, "."), sketch);
    const regions = regionsOf(board);
    for (const region of new Set(regions)) {
      const area = regions.filter((one) => one === region).length;
      assert.ok(area > 1 && patchOf(regions, regions.indexOf(region)).length === area);
    }
    seen.push(board);
  }
  assert.equal(new Set(seen).size, 10);
});

test("a square that is cut off becomes a region by itself", () => {
  const { board } = finished(".AAA../AAAA../....../....../....../......");
  assert.equal(board.split(board[0]).length, 2);
});

test("a sketch that cannot work says why", () => {
  assert.equal(finished("ABCD/..../..../....").problem, "crowded");
  assert.equal(finished("AAAA/AAAA/AAAA/AA..").problem, "cramped");
  assert.equal(finished("AB.../AB.../...../...../.....", 50).problem, "exhausted");
  assert.deepEqual(finished("...../AA.BB/...../...../....."), {
    problem: "confined",
    regions: [0, 1],
    kind: "row",
    lines: [1],
  });
});

test("strokes that touch become one colour, but not round the board's edge", () => {
  assert.equal(withStrokesJoined("BB..D/..A../E.CC./....F/....."), "AA..D/..A../E.AA./....A/.....");
});

test("a tap fills the last region of a board, but not the ground of a drawing made by taps", () => {
  assert.ok(isOnLastColour("AAAA/.ABB/...B/.C.."));
  assert.ok(!isOnLastColour("..../.AB./.C../...."));
});
