import { MOST_PIXELS } from "../../editor/picture-size.js";
import { readScreenshot } from "./reader.js";

const CROP_SIDE = 600;

/** @param {Blob} file */
async function answer(file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return { problem: "unreadable" };
  // A rare format's header was not understood.
  if (image.width * image.height > MOST_PIXELS) return { problem: "large" };
  /** @type {import("./reader.js").Viewer} */
  const view = ([left, top, ...sides], scale) => {
    const [width, height] = sides.map((side) => Math.ceil(side * scale));
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    // What is transparent would otherwise be as black as the lines.
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.scale(scale, scale);
    pen.drawImage(image, -left, -top);
    return pen.getImageData(0, 0, width, height);
  };
  const reading = readScreenshot(view, image.width, image.height);
  if (!reading) return { problem: "none" };
  return { reading, crop: view(reading.frame, CROP_SIDE / reading.frame[2]) };
}

addEventListener("message", async ({ data }) => postMessage(await answer(data)));
