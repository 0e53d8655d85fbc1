import { judge } from "../../logic/judge.js";
import { candidatesOf, digitsOf, layoutOf } from "../board.js";
import { loadLadder } from "../hints/ladder.js";

addEventListener("message", async ({ data: { board, techniques } }) => {
  const layout = layoutOf(board);
  const sums = layout.cages.length ? await import("../killer/solutions.js") : null;
  const givens = candidatesOf(digitsOf(board));
  postMessage(judge(await loadLadder(layout), techniques, givens, sums?.searchFor(layout)));
});
