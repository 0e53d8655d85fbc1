// A random game from the bank. Nothing of it is saved, except that its board has been dealt.

import { capitalised } from "../logic/words.js";
import { dealUnplayed } from "../shell/dealer.js";
import { find } from "../shell/dom.js";
import { bindActions, whileLoading } from "../shell/frame.js";
import { changeSettings, settings } from "../shell/settings.js";
import { table } from "./game.js";
import { unpack } from "./row.js";
import { movesOf } from "./state.js";

const menu = /** @type {HTMLSelectElement} */ (find("#trap-deck"));

async function deal() {
  const deck = menu.value;
  const row = unpack(await dealUnplayed("trap", deck));
  if (deck !== menu.value) return;
  await table.open({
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
        { label: "Undo", run: () => table.game?.undo() },
        { label: "Try again", run: () => table.game?.round.restart() },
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
