import { findSureWin } from "./search.js";

addEventListener("message", ({ data }) => postMessage(findSureWin(data.walls, data.cat)));
