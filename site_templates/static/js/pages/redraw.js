import "../app/page.js";
import { storage } from "../saves/storage.js";
import { today } from "../support/calendar.js";

const MIDNIGHT_CHECK_MILLISECONDS = 1000;
const dates = () => `${today("local")} ${today("utc")}`;

/** Draw now, and again whenever the saves or the date may have changed. @param {() => void} draw */
export function keepDrawn(draw) {
  draw();
  storage.onOutsideChange(draw);
  document.addEventListener("visibilitychange", draw);
  let drawnOn = dates();
  setInterval(() => {
    if (drawnOn !== dates()) draw();
    drawnOn = dates();
  }, MIDNIGHT_CHECK_MILLISECONDS);
}
