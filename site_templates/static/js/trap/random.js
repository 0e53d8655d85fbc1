// A random game from the bank. Nothing of it is saved, except that its board has been dealt.

import { dealUnplayed } from "../play/dealer.js";
import { bindActions, whileLoading } from "../play/frame.js";
import { changeSettings, settings } from "../saves/settings.js";
import { capitalised } from "../support/words.js";
import { find } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import { movesOf } from "./state.js";

const menu = /** @type {HTMLSelectElement} */ (find("#trap-deck"));

async function deal() {
  const deck = menu.value;
  const row = decode(await dealUnplayed("trap", deck));
  if (deck !== menu.value) return;
  await gamePage.open({
    row,
    puzzle: { board: row.board, tieSeed: null, isFirstTry: false },
    place: null,
    heading: ["Trap the Cat", `Random · ${capitalised(row.level)}`],
    reminder: `Tap a circle to wall it. This board can always be won in ${row.guarantee} walls.`,
    ending: ({ state }) => ({
      title: state.status === "won" ? "Trapped!" : "It got away",
      mood: state.status === "won" ? "sulking" : "smug",
      figures: [
        ["Moves", String(movesOf(state))],
        ["Guarantee", String(row.guarantee)],
      ],
      actions: [
        { label: "Undo", run: () => gamePage.game?.undo() },
        { label: "Try again", run: () => gamePage.game?.round.restart() },
        { label: "New game", run: newGame, primary: true },
      ],
    }),
  });
}

const newGame = () => whileLoading(deal);

menu.value = settings().trapDeck;
if (!menu.value) menu.selectedIndex = 0;
menu.addEventListener("change", () => {
  changeSettings({ trapDeck: menu.value });
  newGame();
});
bindActions({ "new-game": newGame });
newGame();
