import { judge } from "../logic/judge.js";
import { ladderOf, modelOf } from "./board.js";

addEventListener("message", ({ data: { board, techniques } }) => {
  postMessage(judge(ladderOf(modelOf(board)), techniques, []));
});
