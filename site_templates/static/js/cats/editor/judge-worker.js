import { judge } from "../../logic/judge.js";
import { modelOf } from "../board.js";
import { ladderOf } from "../hints/ladder.js";

addEventListener("message", ({ data: { board, techniques } }) => {
  postMessage(judge(ladderOf(modelOf(board)), techniques, []));
});
