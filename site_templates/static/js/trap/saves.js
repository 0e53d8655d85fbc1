// What export and import need to know about this game.

export { rules } from "./state.js";
