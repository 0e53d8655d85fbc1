// The map of the Journey's levels, with the best result on each.

import { formatTime } from "../play/stopwatch.js";
import { bestOf } from "../saves/outcomes.js";
import { readResult } from "../saves/results.js";
import { range } from "../support/lists.js";
import { linkTo } from "../support/site.js";
import { find, html } from "../ui/dom.js";
import { currentLevel, journeyLength, levelPlace } from "./progress.js";

function drawMap() {
  const current = currentLevel();
  const levels = range(Math.max(journeyLength(), current)).map((index) => index + 1);
  find("#levels").replaceChildren(...levels.map((level) => html("li", {}, tile(level, current))));
}

/** @param {number} level @param {number} current */
function tile(level, current) {
  const number = html("b", {}, String(level));
  if (level > current) {
    return html("span", { class: "level" }, number, html("span", { class: "unseen" }, " locked"));
  }
  const result = readResult(levelPlace(level));
  const best = result && bestOf([result.first, result.replay]);
  const details = best ? [String(best.score), formatTime(best.seconds ?? 0)] : ["Play"];
  const attributes = {
    class: `level ${best ? "won" : "next"}`,
    href: linkTo(`cats/?level=${level}`),
    "aria-current": level === current && "step",
  };
  const lines = details.flatMap((detail) => [" ", html("small", {}, detail)]);
  return html("a", attributes, html("span", { class: "unseen" }, "Level "), number, ...lines);
}

find("#map").addEventListener("opening", drawMap);
