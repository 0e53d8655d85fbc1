import { capitalised } from "../logic/words.js";
import { runDaily } from "../shell/daily.js";
import { shareSolved } from "../shell/share.js";
import { linkTo } from "../shell/site.js";
import { table } from "./game.js";
import { unpack } from "./row.js";

/** @import { Day } from "../shell/daily.js" */

/** @param {Day} day */
const openDay = (day) =>
  table.open({
    puzzle: unpack(day.packed),
    place: day.place,
    resultPlace: () => day.place,
    heading: ({ level }) => [day.title, `${day.name} · ${capitalised(level)}`],
    afterWin: () => [{ label: "Home", href: linkTo("") }, shareSolved(day)],
  });

runDaily("sudoku", openDay, table.isBusy);
