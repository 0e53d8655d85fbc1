// Hands a picture to the reader, and makes a draft of what comes back.

import { hasTooManyPixels } from "../../editor/picture-size.js";
import { Background } from "../../support/background.js";
import { t } from "../../support/words.js";
import { withNeed, writeBoard } from "../board.js";
import { COLOURS, readPalette } from "../colours.js";

/** @import { Reading } from "./worker.js" */

const LARGEST_BYTES = 20_000_000;
const READING_MILLISECONDS = 20_000;
// A board with no channel above DIM lay under a dialog's shade, and is given its light back.
const DIM = 190;
const PROBLEMS = {
  large: t("That picture is too big: over 20 MB or 40 million pixels. Try a plain screenshot."),
  unreadable: t("That file could not be opened as a picture. PNG, JPEG and WebP all work."),
  none: t("We found no board in that picture. It needs the whole grid, from 4×4 to 14×14."),
};

const worker = new Background(new URL("./worker.js", import.meta.url));

/** A string says why there is none. @param {Blob} file */
export async function draftFrom(file) {
  if (file.size > LARGEST_BYTES || (await hasTooManyPixels(file))) return PROBLEMS.large;
  /** @type {{reading: Reading, crop: ImageData} | {problem: keyof typeof PROBLEMS}} */
  const answer = (await worker.ask(file, READING_MILLISECONDS)) ?? { problem: "unreadable" };
  if ("problem" in answer) return PROBLEMS[answer.problem];
  const { regions, colours, need, ...marks } = answer.reading;
  const brightest = Math.max(...colours.flat());
  const gain = brightest < DIM ? 250 / brightest : 1;
  /** @param {number} part */
  const hex = (part) => (256 + Math.round(gain * part)).toString(16).slice(1);
  const fills = COLOURS.slice(0, Math.sqrt(regions.length)).map(
    (own, region) => colours[region]?.map(hex).join("") ?? readPalette()(own, undefined).slice(1),
  );
  const board = withNeed(writeBoard(regions), need);
  return { board, notes: { fills, ...marks, crop: answer.crop } };
}
