import "../app/page.js";
import { storage } from "../saves/storage.js";

/** Draw now, and again whenever the saves or the date may have changed. @param {() => void} draw */
export function keepDrawn(draw) {
  draw();
  storage.onOutsideChange(draw);
  document.addEventListener("visibilitychange", draw);
}
