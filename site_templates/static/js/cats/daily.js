import { runDaily } from "../play/daily.js";
import { shareSolved } from "../play/share.js";
import { linkTo } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import "./map.js";

/** @import { Day } from "../play/daily.js" */

/** @param {Day} day */
async function openDay(day) {
  const { name, when, place, encoded } = day;
  const row = decode(encoded);
  await gamePage.open({
    puzzle: { board: row.board, solution: row.solution, starters: row.starters, mode: "round" },
    look: row.look,
    place,
    resultPlace: place,
    title: name,
    subtitle: () => `${when} · ${capitalised(row.level)}`,
    afterWin: () => [{ label: "Home", href: linkTo("") }, shareSolved(day)],
    showsOldWin: true,
  });
}

runDaily("cats", openDay, gamePage.isBusy);
