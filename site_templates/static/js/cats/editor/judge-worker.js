import { judge } from "../../logic/judge.js";
import { modelOf } from "../board.js";
import { loadLadder } from "../hints/ladders.js";

addEventListener("message", async ({ data: { board, techniques } }) => {
  postMessage(judge(await loadLadder(modelOf(board)), techniques, []));
});
