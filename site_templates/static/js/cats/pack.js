import { runPack } from "../play/pack.js";
import { LEVEL_NAMES } from "../support/words.js";
import { decode } from "./row.js";
import { listenToHeartsSwitch, openUnhurried } from "./unhurried.js";

const dealAgain = runPack("cats", ({ encoded, place, title, afterWin }) => {
  const row = decode(encoded);
  return openUnhurried(row, place, { title, subtitle: () => LEVEL_NAMES[row.level], afterWin });
});
listenToHeartsSwitch(dealAgain);
