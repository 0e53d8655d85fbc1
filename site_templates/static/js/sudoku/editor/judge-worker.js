import { judge } from "../../logic/judge.js";
import { candidatesOf, digitsOf, layoutOf } from "../board.js";
import { ladderOf } from "../hints/ladder.js";

addEventListener("message", ({ data: { board, techniques } }) => {
  postMessage(judge(ladderOf(layoutOf(board)), techniques, candidatesOf(digitsOf(board))));
});
