// All that a hint needs, which is loaded after the board.

export { bulbMove, findHint, nextCat, whyNot } from "./hints.js";
export { explainHint, explainSlip } from "./words.js";
