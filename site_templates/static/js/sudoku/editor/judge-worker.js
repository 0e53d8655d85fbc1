import { judge } from "../../logic/judge.js";
import { candidatesOf, digitsOf } from "../board.js";
import { LADDER } from "../hints/ladder.js";

addEventListener("message", ({ data: { board, techniques } }) => {
  postMessage(judge(LADDER, techniques, candidatesOf(digitsOf(board))));
});
