import { capitalised } from "../logic/words.js";
import { runDaily } from "../shell/daily.js";
import { linkTo } from "../shell/site.js";
import { table } from "./game.js";
import { unpack } from "./row.js";
import "./map.js";

/** @import { Day } from "../shell/daily.js" */

/** @param {Day} day */
async function openDay({ name, title, place, packed }) {
  const row = unpack(packed);
  await table.open({
    puzzle: { board: row.board, solution: row.solution, starters: row.starters, mode: "round" },
    place,
    resultPlace: place,
    title,
    subtitle: () => `${name} · ${capitalised(row.level)}`,
    afterWin: () => [{ label: "On to the Journey", href: linkTo("cats/"), primary: true }],
    showsOldWin: true,
  });
}

runDaily("cats", openDay, table.isBusy);
