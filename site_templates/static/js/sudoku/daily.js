import { capitalised } from "../logic/words.js";
import { runDaily } from "../shell/daily.js";
import { linkTo } from "../shell/site.js";
import { table } from "./game.js";
import { unpack } from "./row.js";

/** @import { Day } from "../shell/daily.js" */

/** @param {Day} day */
const openDay = ({ name, title, place, packed }) =>
  table.open({
    puzzle: unpack(packed),
    place,
    resultPlace: () => place,
    heading: ({ level }) => [title, `${name} · ${capitalised(level)}`],
    afterWin: () => [{ label: "More Sudoku", href: linkTo("sudoku/"), primary: true }],
  });

runDaily("sudoku", openDay, table.isBusy);
