// The lobby and its game share one page. The address ends in ?play while the board is shown.

import { bindActions, pointWayOut, setHeading, whileLoading } from "../play/controls.js";
import { dealUnplayed, drawPacks } from "../play/deck-progress.js";
import { deckLength } from "../play/decks.js";
import { readSave, replay } from "../saves/rounds.js";
import { changeSettings, settings } from "../saves/settings.js";
import { storage } from "../saves/storage.js";
import { Background } from "../support/background.js";
import { formatTime } from "../support/calendar.js";
import { later } from "../support/later.js";
import { addressWith, queryParameter, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, findAll, patch } from "../ui/dom.js";
import { confirmed } from "../ui/notices.js";
import { decode } from "./board.js";
import { gamePage, showRules } from "./game.js";
import { CLASSIC, keyOf, kindOf, nameOf } from "./kinds.js";
import { bestTime } from "./overview.js";
import { resultPlace } from "./saves.js";
import { digitsNow, rules } from "./state.js";

/** @import { Puzzle } from "./state.js" */

const PLACE = { game: "sudoku", deck: "game", id: "current" };
const GENERATION_MILLISECONDS = 1000;

const generator = new Background(new URL("./generator-worker.js", import.meta.url));
/** @type {HTMLInputElement[]} */
const kindSwitches = findAll('#lobby [name="kind"]');
let isDealing = false;

const chosenKind = () => kindSwitches.find(({ checked }) => checked)?.value ?? CLASSIC;

/** @param {string} kind @param {string} level */
const deckOf = (kind, level) => `free-${keyOf(kind, level)}`;

/** @param {string} kind @param {string} level */
const isOffered = (kind, level) =>
  kind === CLASSIC || deckLength("sudoku", deckOf(kind, level)) > 0;

/** @param {Puzzle} puzzle @param {boolean} replaces */
function showGame(puzzle, replaces) {
  gamePage.open({
    puzzle,
    replaces,
    place: PLACE,
    resultPlace: (shown) => resultPlace(PLACE, shown),
    heading: ({ level }) => [LEVEL_NAMES[level], ""],
    afterWin,
  });
  pointWayOut(gamePage.game?.routeToBoard);
  patch(document.documentElement, { "data-query": "play" });
  if (isInGame()) return;
  history.pushState(null, "", addressWith({ play: "" }));
  scrollTo(0, 0);
  find("#game").focus({ preventScroll: true });
}

function showLobby() {
  gamePage.game?.setAside();
  pointWayOut();
  patch(document.documentElement, { "data-query": "" });
  setHeading(t("Pick a level"), "");
  drawPacks();
  const save = readSave(PLACE, rules);
  const canContinue = save?.status === "playing";
  patch(find('[data-action="continue"]'), { hidden: !canContinue && "" });
  const left = save ? digitsNow(replay(rules, save)).filter((digit) => !digit).length : 0;
  find("#unfinished").textContent = canContinue
    ? `${nameOf(kindOf(save.puzzle.board), save.puzzle.level)} · ${formatTime(Math.floor(save.milliseconds / 1000))} · ${t("{number} to go", { number: left })}`
    : "";
  drawLevels();
}

function drawLevels() {
  const kind = chosenKind();
  showRules(kind);
  for (const button of findAll("[data-level]")) {
    const { level = "" } = button.dataset;
    const best = bestTime(kind, level);
    button.hidden = !isOffered(kind, level);
    find(".best", button).textContent = best ? t("Best {time}", { time: best }) : "";
  }
}

function leaveGame() {
  history.pushState(null, "", addressWith({}));
  showLobby();
  find("#lobby").focus();
}

/** Another of the same level, but after an easy one a step up. */
function afterWin() {
  const { board = "", level = "" } = gamePage.game?.round.puzzle ?? {};
  const [kind, next] = [kindOf(board), level === "easy" ? "normal" : level];
  const change = { label: t("Change level"), run: leaveGame };
  if (!isOffered(kind, next)) return [{ ...change, primary: true }];
  const label = next === level ? t("New game") : t("Next: {name}", { name: nameOf(kind, next) });
  return [change, { label, run: () => newGame(kind, next), primary: true }];
}

/** @param {string} kind */
async function newGame(kind, level = "easy") {
  if (isDealing) return;
  const detail = t("Your unfinished game will be discarded.");
  const save = readSave(PLACE, rules);
  const isUnfinished = save?.status === "playing";
  if (isUnfinished && !(await confirmed(t("Start a new game?"), detail, t("Discard and start"))))
    return;
  isDealing = true;
  patch(find("#lobby"), { "aria-busy": true });
  await whileLoading(async () => {
    // A newcomer's first game does not wait for the generator to load.
    const made =
      kind === CLASSIC && save ? await generator.ask(level, GENERATION_MILLISECONDS) : null;
    showGame(made ?? decode(await dealUnplayed("sudoku", deckOf(kind, level))), true);
  });
  patch(find("#lobby"), { "aria-busy": false });
  isDealing = false;
}

/** @param {boolean} wantsGame */
function show(wantsGame) {
  const save = readSave(PLACE, rules);
  if (wantsGame && save) return showGame(save.puzzle, false);
  setQuery({});
  return showLobby();
}

const isInGame = () => queryParameter("play") !== null;

bindActions({ continue: () => show(true), lobby: leaveGame });
for (const button of findAll("[data-level]")) {
  button.addEventListener("click", () => newGame(chosenKind(), button.dataset.level));
}
for (const input of kindSwitches) {
  if (input.value === settings().sudokuKind) input.checked = true;
  input.addEventListener("change", () => {
    changeSettings({ sudokuKind: input.value });
    showLobby();
  });
}
addEventListener("popstate", () => {
  // A link to the rules further down is a step in the history too.
  if (isInGame() !== (document.documentElement.dataset.query === "play")) show(isInGame());
});
storage.onOutsideChange(() => isInGame() || showLobby());
show(isInGame());
later(async () => generator.prepare());
