// The daily. Its first try is saved and stands for good; a replay lasts as long as the tab, and
// keeps only its best result.

import { whileLoading } from "../play/controls.js";
import { dailyEnding, OLD_BOARD, runDaily } from "../play/daily.js";
import { readResult, recordOutcome } from "../saves/results.js";
import { isUnderWay, readSave } from "../saves/rounds.js";
import { tabStorage } from "../saves/storage.js";
import { formatTime, secondsToMidnight, today } from "../support/calendar.js";
import { LEVEL_NAMES, sentences, t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { decode } from "./board.js";
import { isReturning, movesInWords } from "./casual.js";
import { gamePage } from "./game.js";
import { movesOf, rules } from "./state.js";

/** @import { Day } from "../play/daily.js" */
/** @import { Ending } from "../play/ending.js" */
/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { TrapRound } from "./game.js" */
/** @typedef {"first" | "replay" | "par"} Mode */

let openedOn = today("utc");

/** @param {Day} day @param {Mode} mode @param {boolean} [replaces] */
function play(day, mode, replaces = false) {
  const { place, name, when, row } = day;
  // The day's par and proof say nothing of an old board.
  const isOld = day.isOnOldBoard && mode === "first";
  const par = row.parLine.length;

  /** @param {TrapRound} round */
  function onEnd({ state, satDownAt }) {
    const figures = { moves: movesOf(state), par: isOld ? undefined : par, restarts: 0 };
    recordOutcome(place, { won: state.status === "won", ...figures }, satDownAt);
  }
  const level = isOld ? "" : LEVEL_NAMES[row.level];
  gamePage.open({
    proof: () => (isOld ? { board: "", strategy: [] } : row),
    puzzle: { board: row.board, tieSeed: row.tieSeed, isFirstTry: mode === "first" },
    place: mode === "par" ? null : place,
    isForThisTab: mode === "replay",
    replaces,
    heading: () => [
      name,
      { first: [when, level], replay: [level, t("Replay")], par: [level, t("Par line")] }[mode]
        .filter(Boolean)
        .join(" · "),
    ],
    reminder: () =>
      isOld ? OLD_BOARD : reminderOf(mode, row.guarantee, par, readResult(place)?.first),
    // The first try's own ending is gone once its round has been dropped.
    offers: mode === "replay" && !hasItsRound(day) ? [showMe(day), ...shareLater(day)] : [],
    line: mode === "par" ? row.parLine : undefined,
    onEnd: mode === "par" ? undefined : onEnd,
    ending: (round) => endingOf(day, round, mode, isOld),
  });
}

/** @param {Mode} mode @param {number} guarantee @param {number} par @param {Outcome} [first] */
function reminderOf(mode, guarantee, par, first) {
  if (mode === "par")
    return t(
      { one: "Watch the {count} wall of par.", other: "Watch the {count} walls of par." },
      { count: par },
    );
  if (mode === "first")
    return t(
      {
        one: "You get one try. There is always a win within {count} wall, and par is {par}.",
        other: "You get one try. There is always a win within {count} walls, and par is {par}.",
      },
      { count: guarantee, par },
    );
  const result = first?.won
    ? t(
        { one: "First try: {count} move.", other: "First try: {count} moves." },
        { count: first.moves ?? 0 },
      )
    : t("First try: escaped.");
  return sentences(
    result,
    t("Par is {par}. Build the same walls, and the cat takes the same steps.", { par }),
  );
}

/** @param {Day} day @param {TrapRound} round @param {Mode} mode @param {boolean} isOld @returns {Promise<Ending>} */
async function endingOf(day, { state }, mode, isOld) {
  const moves = movesOf(state);
  const { first = { won: state.status === "won", moves }, replay } = readResult(day.place) ?? {};
  const par = isOld ? readResult(day.place)?.first.par : day.row.parLine.length;
  const again = { label: t("Play again"), run: () => play(day, "replay", true) };
  const isWon = state.status === "won";
  const best = replay?.won ? movesInWords(replay.moves ?? 0) : "";
  const notes = {
    first: best && t("Your best replay: {moves}", { moves: best }),
    replay: t("A replay. Only your first try counts."),
    par: t("Nobody can do it in fewer."),
  };
  const praise = moves === par ? t("Trapped, right on par!") : t("Trapped!");
  const [value, caption] = isWon
    ? [movesInWords(moves), par ? t("Par is {par}", { par }) : ""]
    : [best, t("Best replay")];
  /** @type {Ending} */
  const ending = {
    title: mode === "par" ? t("That’s par") : praise,
    note: isOld ? OLD_BOARD : notes[mode],
    figure: value ? { value, caption } : undefined,
    actions: isWon ? [] : [{ ...again, primary: true }],
    extras: isWon ? [again, showMe(day)] : [showMe(day)],
  };
  return (await dailyEnding()).withDay(ending, day, shared(day, first));
}

/** @param {Day} day */
const showMe = (day) => ({ label: t("Show me par"), run: () => play(day, "par") });

/** @param {Day} day @param {{won: boolean, moves?: number, par?: number}} [first] */
function shared(day, first = readResult(day.place)?.first) {
  const moves = first?.moves ?? 0;
  const par = first?.par ?? (day.isOnOldBoard ? 0 : day.row.parLine.length);
  return {
    result: first?.won
      ? t({ one: "trapped in {count} move", other: "trapped in {count} moves" }, { count: moves })
      : t(
          {
            one: "the cat escaped after {count} move",
            other: "the cat escaped after {count} moves",
          },
          { count: moves },
        ),
    detail: par ? t("Par {par}", { par }) : "",
    emoji: `🧱×${moves} ${first?.won ? "😺" : "🐈💨"}`,
  };
}

/** The same buttons as the ending has, before that is loaded. @param {Day} day @returns {import("../ui/dom.js").Action[]} */
const shareLater = (day) =>
  [t("Copy result"), ...("share" in navigator ? [t("Share")] : [])].map((label, index) => ({
    label,
    run: (button) =>
      whileLoading(async () =>
        (await dailyEnding()).shareDay(day, shared(day))[index].run?.(button),
      ),
  }));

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
  if (isUnderWay(replay) || (replay?.status === "playing" && isReturning()))
    return play(day, "replay");
  return hasItsRound(day) ? play(day, "first") : play(day, "replay", true);
}

function drawCountdown() {
  const isNewDay = today("utc") !== openedOn;
  find("#countdown").hidden = isNewDay;
  find("#new-daily").hidden = !isNewDay;
  find("#countdown .figure").textContent = formatTime(secondsToMidnight("utc"));
}

runDaily("trap", decode, gamePage.isBusy, openDay);
drawCountdown();
setInterval(drawCountdown, 500);
