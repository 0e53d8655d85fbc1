// The daily. Its first try is saved and stands for good; a replay lasts as long as the tab, and
// keeps only its best result.

import { dailyEnding, runDaily } from "../play/daily.js";
import { whileLoading } from "../play/frame.js";
import { formatTime } from "../play/stopwatch.js";
import { readResult, recordOutcome } from "../saves/results.js";
import { isUnderWay, readSave } from "../saves/rounds.js";
import { tabStorage } from "../saves/storage.js";
import { secondsToMidnight, today } from "../support/calendar.js";
import { isReload } from "../support/site.js";
import { capitalised, counted } from "../support/words.js";
import { find } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import { movesOf, rules } from "./state.js";

/** @import { Day } from "../play/daily.js" */
/** @import { Ending } from "../play/ending.js" */
/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { TrapRound } from "./game.js" */
/** @typedef {"first" | "replay" | "par"} Mode */

let openedOn = today("utc");

/** @param {Day} day @param {Mode} mode @param {boolean} [replaces] */
function play(day, mode, replaces = false) {
  const { place, name, when } = day;
  const row = decode(day.encoded);
  const reminders = {
    first: `One try, with no undo. It can always be won in ${row.guarantee} walls. Par, the fewest that can do it, is ${row.parLine.length}.`,
    replay: `First try: ${described(readResult(place)?.first)}. Par is ${row.parLine.length}, and the same walls get the same moves.`,
    par: `Watch the ${row.parLine.length} walls of par.`,
  };
  /** @param {TrapRound} round */
  function onEnd({ state, satDownAt }) {
    const figures = { moves: movesOf(state), par: row.parLine.length, restarts: 0 };
    recordOutcome(place, { won: state.status === "won", ...figures }, satDownAt);
  }
  const level = capitalised(row.level);
  return gamePage.open({
    proof: () => row,
    puzzle: { board: row.board, tieSeed: row.tieSeed, isFirstTry: mode === "first" },
    place: mode === "par" ? null : place,
    isForThisTab: mode === "replay",
    replaces,
    heading: () => [
      name,
      { first: `${when} · ${level}`, replay: `${level} · Replay`, par: `${level} · Par line` }[
        mode
      ],
    ],
    reminder: () => reminders[mode],
    // The first try's own ending is gone once its round has been dropped.
    offers: mode === "replay" && !hasItsRound(day) ? [showMe(day), shareLater(day)] : [],
    line: mode === "par" ? row.parLine : undefined,
    onEnd: mode === "par" ? undefined : onEnd,
    ending: (round) => endingOf(day, round, mode),
  });
}

/** @param {Outcome | undefined} outcome */
const described = (outcome) => (outcome?.won ? counted(outcome.moves ?? 0, "move") : "escaped");

/** @param {Day} day @param {TrapRound} round @param {Mode} mode @returns {Promise<Ending>} */
async function endingOf(day, { state }, mode) {
  const isWon = state.status === "won";
  const moves = movesOf(state);
  const { first = { won: isWon, moves }, replay } = readResult(day.place) ?? {};
  const { guarantee, parLine } = decode(day.encoded);
  const par = parLine.length;
  const short = (/** @type {{won: boolean, moves?: number}} */ outcome) =>
    outcome.won ? String(outcome.moves) : "Escaped";
  const wonTitle =
    mode === "par" ? `Par is ${par}` : `Trapped in ${moves}${moves === par ? ": par!" : "!"}`;
  const note =
    mode === "replay"
      ? "A replay. Your first try is the one shared."
      : "Par: the fewest walls possible. Guarantee: always enough.";
  /** @type {Ending} */
  const ending = {
    title: isWon ? wonTitle : "It got away",
    isWon,
    note,
    mood: isWon ? "delighted" : "smug",
    figures: [
      ["First try", short(first)],
      ["Best replay", replay ? short(replay) : "–"],
      ["Guarantee", String(guarantee)],
      ["Par", String(par)],
    ],
    actions: [
      { label: "Play again", icon: "restart", run: () => play(day, "replay", true) },
      { ...showMe(day), icon: "bulb" },
    ],
  };
  return (await dailyEnding()).withDay(ending, day, shared(day, first));
}

/** @param {Day} day */
const showMe = (day) => ({ label: "Show me", run: () => play(day, "par") });

/** @param {Day} day @param {{won: boolean, moves?: number}} [first] */
function shared(day, first = readResult(day.place)?.first) {
  const moves = first?.moves ?? 0;
  return {
    result: `${first?.won ? "trapped in" : "the cat escaped after"} ${counted(moves, "move")}`,
    detail: `Par ${decode(day.encoded).parLine.length}`,
    emoji: `🧱×${moves} ${first?.won ? "😺" : "🐈💨"}`,
  };
}

/** @param {Day} day @returns {import("../ui/dom.js").Action} */
const shareLater = (day) => ({
  label: navigator.share === undefined ? "Copy result" : "Share",
  run: (button) =>
    whileLoading(async () => (await dailyEnding()).shareDay(day, shared(day)).run?.(button)),
});

/** A result stands even if its round is gone, or an import has left another in its place. @param {Day} day */
function hasItsRound({ place }) {
  const save = readSave(place, rules);
  const first = readResult(place)?.first;
  return save?.status === (first?.won ? "won" : "lost") && save.moves.length === first?.moves;
}

/** @param {Day} day */
function openDay(day) {
  openedOn = today("utc");
  if (!readResult(day.place)) return play(day, "first");
  const replay = readSave(day.place, rules, tabStorage);
  if (isUnderWay(replay) || (replay?.status === "playing" && isReload()))
    return play(day, "replay");
  return hasItsRound(day) ? play(day, "first") : play(day, "replay", true);
}

function drawCountdown() {
  const isNewDay = today("utc") !== openedOn;
  find("#countdown").hidden = isNewDay;
  find("#new-daily").hidden = !isNewDay;
  find("#countdown .figure").textContent = formatTime(secondsToMidnight("utc"));
}

runDaily("trap", openDay, gamePage.isBusy);
drawCountdown();
setInterval(drawCountdown, 500);
