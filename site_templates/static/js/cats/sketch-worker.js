import { finishSketch } from "./sketch.js";

addEventListener("message", ({ data: { sketch, techniques, milliseconds, seen } }) => {
  const deadline = performance.now() + milliseconds;
  postMessage(finishSketch(sketch, techniques, () => performance.now() < deadline, seen));
});
