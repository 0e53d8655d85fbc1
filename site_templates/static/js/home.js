// The home page: today's dailies, and where the player left off.

import { currentLevel } from "./cats/progress.js";
import { formatDate, today } from "./shell/calendar.js";
import { find } from "./shell/dom.js";
import "./shell/page.js";
import { dailyPlace, GAMES } from "./shell/places.js";
import { readResult } from "./shell/results.js";
import { isUnderWay, readSave } from "./shell/saves.js";
import { onOutsideChange } from "./shell/storage.js";

function draw() {
  find("#today").textContent = formatDate(today("local"), {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  find("#journey-level").textContent = `Level ${currentLevel()}`;
  for (const [game, { zone }] of Object.entries(GAMES)) {
    const place = dailyPlace(game, today(zone));
    const state = readResult(place) ? "Solved" : isUnderWay(readSave(place)) ? "Continue" : "Play";
    find(`[data-daily="${game}"] .state`).textContent = state;
  }
}

draw();
onOutsideChange(draw);
document.addEventListener("visibilitychange", draw);
