// A random game from the bank. It is kept for as long as the tab is open.

import { dealUnplayed } from "../play/dealer.js";
import { bindActions, whileLoading } from "../play/frame.js";
import { readSave } from "../saves/rounds.js";
import { changeSettings, settings } from "../saves/settings.js";
import { tabStorage } from "../saves/storage.js";
import { isReload } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { find } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import { movesOf, rules } from "./state.js";

/** @import { Puzzle } from "./state.js" */
/** It carries its own proof and deck, since the one before it can be brought back. */
/** @typedef {Puzzle & {row: ReturnType<typeof decode>, deck: string}} RandomPuzzle */

const PLACE = { game: "trap", deck: "random", id: "current" };

const menu = /** @type {HTMLSelectElement} */ (find("#trap-deck"));
const inPlay = () => /** @type {RandomPuzzle} */ (gamePage.game?.round.puzzle);

/** @param {Puzzle} puzzle @param {boolean} replaces */
function show(puzzle, replaces) {
  const rowOf = (/** @type {Puzzle} */ shown) => /** @type {RandomPuzzle} */ (shown).row;
  return gamePage.open({
    puzzle,
    place: PLACE,
    isForThisTab: true,
    replaces,
    canBeTakenBack: true,
    proof: rowOf,
    heading: (shown) => ["Trap the Cat", `Random · ${capitalised(rowOf(shown).level)}`],
    reminder: (shown) =>
      `Tap a circle to wall it. This board can always be won in ${rowOf(shown).guarantee} walls.`,
    onOtherPuzzle: showDeck,
    ending: ({ state, puzzle: shown }) => ({
      title: state.status === "won" ? "Trapped!" : "It got away",
      mood: state.status === "won" ? "sulking" : "smug",
      figures: [
        ["Moves", String(movesOf(state))],
        ["Guarantee", String(rowOf(shown).guarantee)],
      ],
      actions: [
        { label: "Undo", run: () => gamePage.game?.undo(), isQuick: true },
        { label: "Try again", run: () => gamePage.game?.round.restart() },
        { label: "New game", run: newGame, primary: true },
      ],
    }),
  });
}

/** The menu, and the next visit, follow the game that is on the board. */
function showDeck() {
  menu.value = inPlay()?.deck ?? settings().trapDeck;
  if (!menu.value) menu.selectedIndex = 0;
  if (menu.value !== settings().trapDeck) changeSettings({ trapDeck: menu.value });
}

async function newGame() {
  const deck = menu.value;
  await whileLoading(async () => {
    const row = decode(await dealUnplayed("trap", deck));
    /** @type {RandomPuzzle} */
    const puzzle = { board: row.board, tieSeed: null, isFirstTry: false, row, deck };
    if (deck === menu.value) await show(puzzle, true);
  });
  if (deck === menu.value) showDeck();
}

showDeck();
menu.addEventListener("change", newGame);
bindActions({ "new-game": newGame });
const saved = readSave(PLACE, rules, tabStorage);
if (saved && (saved.status === "playing" || isReload())) show(saved.puzzle, false).then(showDeck);
else newGame();
