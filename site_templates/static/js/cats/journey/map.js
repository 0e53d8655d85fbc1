// The Journey's map: a path through the chapters, drawn from the saved results.

import { whileLoading } from "../../play/controls.js";
import { loadBoard, loadData, loadWords } from "../../play/decks.js";
import { storage } from "../../saves/storage.js";
import { formatTime } from "../../support/calendar.js";
import { range } from "../../support/lists.js";
import { linkTo } from "../../support/site.js";
import { t, tParts } from "../../support/words.js";
import { catIn, find, findAll, html, picture, svg } from "../../ui/dom.js";
import { decode, regionsOf } from "../board.js";
import { colouring, readPalette } from "../colours.js";
import { thumbnail } from "../gallery/pictures.js";
import { COATS, chapterEnds, currentLevel, journeyLength } from "./progress.js";
import { bestAt, COAT_NAMES, pawsFor } from "./rewards.js";

/** @typedef {ReturnType<typeof decode> & {number: number, technique?: {name: string, title: string}}} Level */

const PLACES = [t("The basket"), t("The garden"), t("The rooftops"), t("The town at night")];
const SKIES = ["yellow", "green", "orange", "purple"];
const ACROSS = 4;

/** The path turns back at the end of each row. @param {number} stop */
function placeOf(stop) {
  const row = Math.floor(stop / ACROSS);
  return [row % 2 ? ACROSS - 1 - (stop % ACROSS) : stop % ACROSS, row];
}

/** Through the first so many stops, each of which has a square of side 2. @param {number} stops */
function road(stops) {
  const steps = range(stops).map((stop) => {
    const [column, row] = placeOf(stop);
    const to = `${2 * column + 1} ${2 * row + 1}`;
    const isTurn = stop % ACROSS === 0;
    return stop ? (isTurn ? `A.85 1 0 0 ${row % 2} ${to}` : `L${to}`) : `M${to}`;
  });
  return steps.join("");
}

/** @param {Level} level @param {number} current */
function stopFor(level, current) {
  const { number, board, technique } = level;
  const best = number < current ? bestAt(number) : undefined;
  const name = html(
    "span",
    { class: "name" },
    html("span", { class: "unseen" }, t("Level {number}", { number })),
    html("span", { "aria-hidden": true }, String(number)),
  );
  const flag = technique ? [html("small", { class: "flag" }, technique.title)] : [];
  if (number > current) {
    const locked = html("span", { class: "unseen" }, ` ${t("locked")} `);
    return html("span", { class: "stop" }, html("b", {}, name, locked), ...flag);
  }
  const link = { class: "stop", href: linkTo(`cats/?level=${number}`) };
  if (!best) {
    const play = html("span", { class: "under" }, name, " ", t("Play"));
    const here = { ...link, "aria-current": number === current && "step" };
    return html("a", here, html("b", {}, catIn(undefined, "content")), play, ...flag);
  }
  const { colours } = colouring(regionsOf(board), readPalette());
  const [{ score }, time] = [best, formatTime(best.seconds ?? 0)];
  const figures =
    score === undefined
      ? t("Solved without hearts in {time}", { time })
      : t("Best {score} in {time}", { score, time });
  const under = html("span", { class: "under" }, name, ...pawsFor(score, level));
  const spoken = html("span", { class: "unseen" }, " ", figures);
  return html("a", { ...link, title: figures }, thumbnail(board, colours), under, spoken, ...flag);
}

/** @param {string} coat @param {boolean} isEarned */
function rewardFor(coat, isEarned) {
  const prize = isEarned ? catIn(coat, "delighted") : picture("icon-kitten");
  const words = html("span", { class: "under" }, isEarned ? COAT_NAMES[coat] : t("A new coat"));
  return html("span", { class: "stop reward" }, html("b", {}, prize), words);
}

/** @param {Level[]} levels @param {number} chapter from 0 @param {number} current */
function chapterOf(levels, chapter, current) {
  const size = levels[0].solution.length;
  const done = Math.max(0, Math.min(current - levels[0].number, levels.length));
  const stops = levels.map((level) => stopFor(level, current));
  if (COATS[chapter]) stops.push(rewardFor(COATS[chapter], done === levels.length));
  const items = stops.map((stop, index) => {
    const [item, [column, row]] = [html("li", {}, stop), placeOf(index)];
    item.style.gridArea = `${row + 1} / ${column + 1}`;
    return item;
  });
  const viewBox = `0 0 ${2 * ACROSS} ${2 * Math.ceil(stops.length / ACROSS)}`;
  const travelled = current < levels[0].number ? 0 : Math.min(done + 1, stops.length);
  const roads = [stops.length, travelled].map((count) => svg("path", { d: road(count) }));
  const lessons = levels.flatMap(({ technique }) =>
    technique
      ? [html("a", { href: linkTo(`learn/cats/${technique.name}/`) }, technique.title)]
      : [],
  );
  const technique = lessons.flatMap((link, index) => (index ? [", ", link] : [link]));
  const taught = lessons.length ? [" · ", ...tParts("New: {technique}", { technique })] : [];
  const solved = t("{number} of {total} solved", { number: done, total: levels.length });
  return html(
    "section",
    { class: "chapter", "data-colour": SKIES[chapter % SKIES.length] },
    html(
      "h2",
      {},
      html("small", {}, t("Chapter {number}", { number: chapter + 1 }), " "),
      PLACES[chapter] ?? "",
    ),
    html("p", { class: "aside" }, `${size}×${size} · ${solved}`, ...taught),
    html(
      "div",
      { class: "path" },
      svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": true }, ...roads),
      html("ol", {}, ...items),
    ),
  );
}

/** @param {number} level @param {number} current */
function encoreTile(level, current) {
  const attributes = {
    class: `level ${level < current ? "won" : "next"}`,
    href: linkTo(`cats/?level=${level}`),
    "aria-current": level === current && "step",
  };
  const best = bestAt(level);
  const score = html("small", {}, ` ${best ? (best.score ?? t("Solved")) : t("Play")}`);
  return html("li", {}, html("a", attributes, html("b", {}, String(level)), score));
}

async function draw() {
  const [introductions, techniques, ...entries] = await Promise.all([
    loadData("cats/introductions"),
    loadWords("cats/techniques"),
    ...range(journeyLength()).map((index) => loadBoard("cats", "journey", index)),
  ]);
  const levels = entries.map(({ encoded }, index) => {
    const name = introductions[index + 1];
    return {
      ...decode(encoded),
      number: index + 1,
      technique: name && { name, ...techniques[name] },
    };
  });
  const [current, ends] = [currentLevel(), chapterEnds()];
  find("#chapters").replaceChildren(
    ...ends.map((last, at) => chapterOf(levels.slice(ends[at - 1] ?? 0, last), at, current)),
  );
  const encores = range(Math.max(0, current - journeyLength()));
  find("#levels").replaceChildren(
    ...encores.map((index) => encoreTile(journeyLength() + index + 1, current)),
  );
  find("#finale").hidden = false;
}

storage.onOutsideChange(() => whileLoading(draw));
await whileLoading(draw);
findAll('[aria-current="step"]')[0]?.scrollIntoView({ block: "center" });
