import { readScreenshot } from "./reader.js";

const MOST_PIXELS = 40_000_000;
const CROP_SIDE = 600;

/** @param {ImageBitmap} image @param {number} longestSide */
function shrunk(image, longestSide) {
  // A small picture is enlarged a little, so that its squares have a rim to look at.
  const scale = Math.min(2, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** @param {Blob} file */
async function answer(file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return { problem: "unreadable" };
  if (image.width * image.height > MOST_PIXELS) return { problem: "large" };
  const reading = readScreenshot((longestSide) => shrunk(image, longestSide));
  if (!reading) return { problem: "none" };
  const [left, top, side] = reading.frame.map((at) => at * image.width);
  const size = { resizeWidth: CROP_SIDE, resizeHeight: CROP_SIDE };
  return {
    reading,
    crop: await createImageBitmap(image, left, top, side, side, { ...size, resizeQuality: "high" }),
  };
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
