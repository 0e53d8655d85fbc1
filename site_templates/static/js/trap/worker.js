import { findSureWall } from "./search.js";

addEventListener("message", ({ data }) => postMessage(findSureWall(data.walls, data.cat)));
