import { capitalised } from "../logic/words.js";
import { runDaily } from "../shell/daily.js";
import { shareSolved } from "../shell/share.js";
import { linkTo } from "../shell/site.js";
import { table } from "./game.js";
import { unpack } from "./row.js";
import "./map.js";

/** @import { Day } from "../shell/daily.js" */

/** @param {Day} day */
async function openDay(day) {
  const { name, title, place, packed } = day;
  const row = unpack(packed);
  await table.open({
    puzzle: { board: row.board, solution: row.solution, starters: row.starters, mode: "round" },
    place,
    resultPlace: place,
    title,
    subtitle: () => `${name} · ${capitalised(row.level)}`,
    afterWin: () => [{ label: "Home", href: linkTo("") }, shareSolved(day)],
    showsOldWin: true,
  });
}

runDaily("cats", openDay, table.isBusy);
