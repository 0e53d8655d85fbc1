// Reads a board from a screenshot.

import { MOST_PIXELS } from "../../editor/picture-size.js";
import { search } from "../../logic/judge.js";
import { members, startPosition } from "../../logic/model.js";
import { modelOf, withNeed, writeBoard } from "../board.js";
import { byBorders } from "./borders.js";
import { latticesIn, tiltOf } from "./lattice.js";
import { sortMarks } from "./marks.js";
import { byColours } from "./regions.js";
import { coloursIn, linesIn, marksIn } from "./squares.js";

/** @import { Lattice, Pixels } from "./lattice.js" */
/** @typedef {number[]} Box left, top, width and height, in the picture's pixels */
/** @typedef {(box: Box, scale: number) => Pixels} Viewer */
/** @typedef {import("./regions.js").Regions & import("./marks.js").Marks & {need: number, frame: Box}} Reading */

// The longest side to shrink to, and the jump that makes an edge. Faint lines need the later ones.
const LOOKS = [
  [900, 12],
  [1400, 7],
  [900, 5],
  [900, 24],
  [900, 2],
];
// Thin lines and small marks are looked at again, at this many pixels a square.
const CLOSE_PITCH = 64;
const CLEAR_OF_BORDERS = 0.68;
const MOST_NODES = 50_000;
const TILT_SIDE = 700;
const CROP_SIDE = 600;

/** One cat or two, whichever gives just one solution. The solution is empty if neither does. @param {string} grid */
function solved(grid) {
  for (const need of [1, 2]) {
    const model = modelOf(withNeed(grid, need));
    const solutions = search(model, startPosition(model, []), MOST_NODES);
    // The editor's longer search may yet find that there is just one.
    if (!solutions) return { need, solution: [] };
    if (solutions.length === 1) return { need, solution: members(solutions[0]) };
  }
  return { need: 1, solution: [] };
}

/** @param {Viewer} view @param {number} width @param {number} height @returns {Reading | null} */
function readingOf(view, width, height) {
  const tries = [];
  /** @type {Record<string, ReturnType<typeof solved>>} */
  const known = {};
  for (const one of triesAt(view, width, height)) {
    const grid = writeBoard(one.found.regions);
    known[grid] ??= solved(grid);
    const { need, solution } = known[grid];
    if (one.found.isMended && !solution.length) continue;
    const doubt = one.found.doubtful.length + (solution.length ? 0 : 100);
    tries.push({ ...one, need, solution, doubt });
    // Clear borders in a whole frame need no solution to bear them out, as colours do.
    if (!doubt || !(one.found.doubtful.length || one.found.colours.length)) break;
  }
  if (!tries.length) return null;
  const [{ found, frame, close, seen, need, solution }] = tries.sort(
    (a, b) => b.seen.length - a.seen.length || a.doubt - b.doubt,
  );
  const [pixels, lattice] = close;
  // Blurred borders darken a square's rim, and then its paper would pass for a mark.
  const inner = { ...lattice, side: Math.min(lattice.side, CLEAR_OF_BORDERS * CLOSE_PITCH) };
  const papers = (!found.colours.length && coloursIn(pixels, inner)) || seen;
  // On a square in doubt, the mark may be one that the app's own hint drew.
  const marks = marksIn(pixels, lattice, papers).filter(
    ({ square }) => !found.doubtful.includes(square),
  );
  const { regions, colours, doubtful } = found;
  return {
    regions,
    colours,
    doubtful,
    ...sortMarks(marks, Math.sqrt(seen.length), solution),
    need,
    frame,
  };
}

/** Every reading of the regions, the likeliest first. @param {Viewer} view @param {number} width @param {number} height */
function* triesAt(view, width, height) {
  for (const [longest, edge] of LOOKS) {
    // A small picture is enlarged a little, so that its squares have a rim to look at.
    const scale = Math.min(2, longest / Math.max(width, height));
    const pixels = view([0, 0, width, height], scale);
    for (const lattice of latticesIn(pixels, edge)) {
      const seen = coloursIn(pixels, lattice);
      if (!seen) continue;
      const { xs, ys, side } = lattice;
      const pitch = (xs[xs.length - 1] - xs[0]) / (xs.length - 1);
      /** @param {number} margin in squares */
      const boxOf = (margin) => {
        const corner = [xs[0], ys[0]].map((centre) => centre + 0.5 - (0.5 + margin) * pitch);
        const span = (xs.length + 2 * margin) * pitch;
        return [...corner, span, span].map((at) => at / scale);
      };
      const zoom = CLOSE_PITCH / pitch;
      /** @param {number[]} lines */
      const zoomed = (lines) => lines.map((at) => (at - lines[0] + pitch) * zoom - 0.5);
      /** @type {[Pixels, Lattice]} */
      const close = [
        view(boxOf(0.5), scale * zoom),
        { xs: zoomed(xs), ys: zoomed(ys), side: side * zoom },
      ];
      for (const found of [...byColours(seen), ...byBorders(linesIn(...close, seen), seen)])
        if (found) yield { found, frame: boxOf(0), close, seen };
    }
  }
}

/** It shows the picture set straight. @param {ImageBitmap} image @param {number} tilt @returns {Viewer} */
const viewerOf =
  (image, tilt) =>
  ([left, top, ...sides], scale) => {
    const [width, height] = sides.map((side) => Math.ceil(side * scale));
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    // What is transparent would otherwise be as black as the lines.
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.scale(scale, scale);
    pen.translate(image.width / 2 - left, image.height / 2 - top);
    pen.rotate(-tilt);
    pen.drawImage(image, -image.width / 2, -image.height / 2);
    return pen.getImageData(0, 0, width, height);
  };

/** @param {Blob} file */
async function answer(file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return { problem: "unreadable" };
  // A rare format's header was not understood.
  if (image.width * image.height > MOST_PIXELS) return { problem: "large" };
  const scale = Math.min(1, TILT_SIDE / Math.max(image.width, image.height));
  const view = viewerOf(
    image,
    tiltOf(viewerOf(image, 0)([0, 0, image.width, image.height], scale)),
  );
  const reading = readingOf(view, image.width, image.height);
  if (!reading) return { problem: "none" };
  return { reading, crop: view(reading.frame, CROP_SIDE / reading.frame[2]) };
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
