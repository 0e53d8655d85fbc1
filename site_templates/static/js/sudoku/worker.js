import { generate } from "./generator.js";

addEventListener("message", ({ data: level }) => postMessage(generate(level)));
