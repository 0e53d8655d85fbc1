// A random game from the bank, or the board that a link holds. It is kept for as long as the tab is open.

import { bindActions, pointWayOut, whileLoading } from "../play/controls.js";
import { dealUnplayed, nextNumber } from "../play/deck-progress.js";
import { deckLength, loadBoard } from "../play/decks.js";
import { shortId } from "../saves/places.js";
import { hasPlayed, readSave } from "../saves/rounds.js";
import { changeSettings, settings } from "../saves/settings.js";
import { tabStorage } from "../saves/storage.js";
import { queryParameter, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { CENTRE, decode, isBoard, wallsOf } from "./board.js";
import { casualEnding, casualReminder, isReturning, recordIfWon } from "./casual.js";
import { gamePage } from "./game.js";
import { firstDeck, hasStartersLeft, STARTER, tutorial } from "./starter.js";
import { rules } from "./state.js";

/** @import { Puzzle } from "./state.js" */
/** It carries its own proof and deck, since the one before it can be brought back. */
/** @typedef {Puzzle & {row: ReturnType<typeof decode>, deck: string, number?: number}} RandomPuzzle */

const PLACE = { game: "trap", deck: "random", id: "current" };

const menu = /** @type {HTMLSelectElement} */ (find("#trap-deck"));
const inPlay = () => /** @type {RandomPuzzle} */ (gamePage.game?.round.puzzle);

/** @param {Puzzle} puzzle @param {boolean} replaces */
function show(puzzle, replaces) {
  gamePage.open({
    puzzle,
    place: PLACE,
    isForThisTab: true,
    replaces,
    canBeTakenBack: true,
    proof: () => inPlay().row,
    heading() {
      const [{ number, row }, total] = [inPlay(), deckLength("trap", STARTER)];
      if (number) return [t("Starter {number} of {total}", { number, total }), ""];
      return row.level ? [t("Random"), LEVEL_NAMES[row.level]] : [t("From a link"), ""];
    },
    reminder: () => casualReminder(inPlay().row.guarantee),
    onOtherPuzzle() {
      showDeck();
      rememberDeck();
    },
    guide: (round) => (inPlay().number === 1 ? tutorial(round) : null),
    onEnd(round) {
      const { number, row } = inPlay();
      if (number) recordIfWon({ game: "trap", deck: STARTER, id: String(number) }, round);
      else if (row.level) recordIfWon({ ...PLACE, id: shortId(row.board) }, round, row.level);
    },
    ending: (round) => casualEnding(round, inPlay().row.guarantee, [onwardFrom(round)]),
  });
  showDeck();
}

/** @param {import("./game.js").TrapRound} round */
function onwardFrom({ state }) {
  if (!inPlay().number || state.status !== "won")
    return { label: t("New game"), run: newGame, primary: true };
  if (hasStartersLeft()) return { label: t("Next board"), run: newGame, primary: true };
  function moveUp() {
    menu.value = "free-easy";
    chooseDeck();
  }
  return { label: t("On to Easy"), run: moveUp, primary: true };
}

/** The menu follows the game that is on the board. */
function showDeck() {
  menu.value = inPlay()?.deck ?? (settings().trapDeck || firstDeck());
  if (!menu.value) menu.value = "free-easy";
  if (inPlay()) pointWayOut(gamePage.game?.routeToBoard);
}

/** Only a choice is remembered, or a page that opens would undo one that was imported. */
const rememberDeck = () => changeSettings({ trapDeck: menu.value });

async function chooseDeck() {
  await newGame();
  rememberDeck();
}

async function newGame() {
  const deck = menu.value;
  await whileLoading(async () => {
    const number = deck === STARTER ? nextNumber("trap", deck, inPlay()?.number) : undefined;
    const dealt = number && (await loadBoard("trap", deck, number - 1)).encoded;
    const row = decode(dealt ?? (await dealUnplayed("trap", deck)));
    /** @type {RandomPuzzle} */
    const puzzle = { board: row.board, tieSeed: null, isFirstTry: false, row, deck, number };
    if (deck === menu.value) show(puzzle, true);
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
  say(t("There is no board in that link, so here is another."));
}

showDeck();
menu.addEventListener("change", chooseDeck);
bindActions({ "new-game": newGame });
const saved = readSave(PLACE, rules, tabStorage);
const linked = queryParameter("board");
// A game that has not been touched gives way to a level that was chosen elsewhere.
const isWanted =
  saved &&
  (hasPlayed(saved.moves) ||
    saved.beforeRestart ||
    !settings().trapDeck ||
    Reflect.get(saved.puzzle, "deck") === menu.value);
if (linked !== null) showLinked(linked);
else if (isWanted && (saved.status === "playing" || isReturning())) show(saved.puzzle, false);
else newGame();
