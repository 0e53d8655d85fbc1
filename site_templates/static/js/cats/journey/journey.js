import { whileLoading } from "../../play/controls.js";
import { deckLength, loadBoard, loadData } from "../../play/decks.js";
import { changeSettings } from "../../saves/settings.js";
import { later } from "../../support/later.js";
import { queryParameter, setQuery } from "../../support/site.js";
import { LEVEL_NAMES, t } from "../../support/words.js";
import { decode, oriented } from "../board.js";
import { gamePage } from "../game.js";
import { currentLevel, journeyLength, levelPlace } from "./progress.js";
import { endTutorial, tutorial } from "./tutorial.js";

const introductions = later(() => import("./new-technique.js"));
const endings = later(() => import("./ending.js"));

/** @param {number} level @param {boolean} [replaces] */
async function openLevel(level, replaces = false) {
  const { board, solution, starters, level: difficulty } = await loadLevel(level);
  const next = () => whileLoading(() => openLevel(level + 1));
  const part = level > journeyLength() ? t("Encore") : t("Journey");
  gamePage.open({
    puzzle: { board, solution, starters, mode: "round" },
    place: levelPlace(level),
    replaces,
    heading: () => [t("Level {number}", { number: level }), `${part} · ${LEVEL_NAMES[difficulty]}`],
    dressWin: async (ending) => (await endings()).withLevel(ending, level, next),
    keepAddress: (isWon) =>
      setQuery(isWon || level === currentLevel() ? {} : { level: String(level) }),
    onWin: level === 1 ? endTutorial : undefined,
    guide: await guideFor(level),
  });
}

/** @param {string} deck @param {number} index */
const loadRow = async (deck, index) => decode((await loadBoard("cats", deck, index)).encoded);

/** After the Journey come the encore's boards, and then the same again, turned and mirrored. @param {number} level */
async function loadLevel(level) {
  if (level <= journeyLength()) return loadRow("journey", level - 1);
  const index = level - journeyLength() - 1;
  const encores = deckLength("cats", "encore") || 1;
  const row = await loadRow("encore", index % encores);
  return oriented(row, Math.floor(index / encores));
}

/** @param {number} level */
async function guideFor(level) {
  const technique = (await loadData("cats/introductions"))[level];
  if (level === 1) return tutorial();
  return technique ? (await introductions()).introduction(technique) : undefined;
}

// Asked for now, so that it loads beside the board and not after it.
loadData("cats/introductions").catch(() => {});

const asked = Number(queryParameter("level"));
const isOpen = Number.isInteger(asked) && asked >= 1 && asked <= currentLevel();
const wantsTutorial = asked === 1 && queryParameter("tutorial") !== null;
if (wantsTutorial) changeSettings({ catsTutorial: true });
whileLoading(async () => openLevel(isOpen ? asked : currentLevel(), wantsTutorial));
