// A random game from the bank, or the board that a link holds. It is kept for as long as the tab is open.

import { dealUnplayed } from "../play/dealer.js";
import { bindActions, whileLoading } from "../play/frame.js";
import { readSave } from "../saves/rounds.js";
import { changeSettings, settings } from "../saves/settings.js";
import { tabStorage } from "../saves/storage.js";
import { isReload, queryParameter, setQuery } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { CENTRE, isBoard, wallsOf } from "./board.js";
import { casualEnding, casualReminder } from "./casual.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import { rules } from "./state.js";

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
    heading(shown) {
      const { level } = rowOf(shown);
      return level ? ["Random", capitalised(level)] : ["From a link", ""];
    },
    reminder: (shown) => casualReminder(rowOf(shown).guarantee),
    onOtherPuzzle: showDeck,
    ending: (round) =>
      casualEnding(round, rowOf(round.puzzle).guarantee, [
        { label: "New game", run: newGame, primary: true },
      ]),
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

/** It comes with no proof, so its hints rely on the search alone. @param {string} board */
async function showLinked(board) {
  const tie = queryParameter("tie") ?? "";
  const tieSeed = /^\d{1,10}$/.test(tie) ? Number(tie) : null;
  const row = { board, level: "", guarantee: 0, strategy: [], tieSeed: 0, parLine: [] };
  /** @type {RandomPuzzle} */
  const puzzle = { board, tieSeed, isFirstTry: false, row, deck: menu.value };
  setQuery({});
  if (isBoard(board) && !wallsOf(board).includes(CENTRE)) return show(puzzle, true);
  await newGame();
  say("That link does not hold a board, so here is another.");
}

showDeck();
menu.addEventListener("change", newGame);
bindActions({ "new-game": newGame });
const saved = readSave(PLACE, rules, tabStorage);
const linked = queryParameter("board");
if (linked !== null) showLinked(linked);
else if (saved && (saved.status === "playing" || isReload()))
  show(saved.puzzle, false).then(showDeck);
else newGame();
