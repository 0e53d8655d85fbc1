import { range } from "../logic/model.js";
import { capitalised } from "../logic/words.js";
import { whileLoading } from "../shell/frame.js";
import { changeSettings } from "../shell/settings.js";
import { queryParameter, setQuery } from "../shell/site.js";
import { table } from "./game.js";
import { endTutorial, introduction, tutorial } from "./lessons.js";
import "./map.js";
import { currentLevel, journeyLength, loadLevel } from "./progress.js";

/** @param {number} level @param {boolean} [replaces] */
async function openLevel(level, replaces = false) {
  const { board, solution, starters, hardest, level: difficulty } = await loadLevel(level);
  const place = { game: "cats", deck: "journey", id: String(level) };
  const next = () => whileLoading(() => openLevel(level + 1));
  setQuery(level === currentLevel() ? {} : { level: String(level) });
  await table.open({
    puzzle: { board, solution, starters, mode: "round" },
    place,
    resultPlace: place,
    replaces,
    title: `Level ${level}`,
    subtitle: () =>
      `${level > journeyLength() ? "Encore" : "Journey"} · ${capitalised(difficulty)}`,
    afterWin: () => [{ label: "Next level", run: next, primary: true }],
    onWin: level === 1 ? endTutorial : undefined,
    guide: await guideFor(level, hardest),
  });
}

/** @param {number} level @param {string} hardest the hardest technique that it needs */
async function guideFor(level, hardest) {
  if (level === 1) return tutorial();
  // The encore's first boards may still bring something new.
  if (level > journeyLength() + 10) return undefined;
  const earlier = await Promise.all(range(level - 1).map((index) => loadLevel(index + 1)));
  return earlier.some((row) => row.hardest === hardest) ? undefined : introduction(hardest);
}

const asked = Number(queryParameter("level"));
const isOpen = Number.isInteger(asked) && asked >= 1 && asked <= currentLevel();
const wantsTutorial = asked === 1 && queryParameter("tutorial") !== null;
if (wantsTutorial) changeSettings({ catsTutorial: true });
whileLoading(async () => openLevel(isOpen ? asked : currentLevel(), wantsTutorial));
