// Free play: a deck for each size and level, worked through in order.

import { deckLength, loadBoard } from "../play/decks.js";
import { whileLoading } from "../play/frame.js";
import { resultsOf } from "../saves/results.js";
import { changeSettings, settings } from "../saves/settings.js";
import { range } from "../support/lists.js";
import { CATALOG, queryParameter, setQuery } from "../support/site.js";
import { capitalised } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { gamePage } from "./game.js";
import { decode } from "./row.js";
import "./map.js";

const LEVELS = ["easy", "normal", "hard", "expert"];
const decks = Object.keys(CATALOG.cats.decks).filter((deck) => /^(free|pack)-/.test(deck));
const isImported = (/** @type {string} */ deck) => deck.startsWith("pack-");
const sizeMenu = /** @type {HTMLSelectElement} */ (find("#free-size"));
const levelMenu = /** @type {HTMLSelectElement} */ (find("#free-level"));
const heartsSwitch = /** @type {HTMLInputElement} */ (find("#free-hearts"));

/** The deck that was last asked for, which may still be loading. */
let chosen = [queryParameter("pack"), settings().catsPack, decks[0]].find((name) =>
  decks.includes(String(name)),
);
/** @type {{deck: string, number: number, withHearts: boolean} | null} */
let shown = null;

/** The next board not yet won, or simply the next once all are. @param {string} deck @param {number} after */
function nextNumber(deck, after) {
  const length = deckLength("cats", deck);
  const won = new Set(resultsOf("cats", deck).map(({ place }) => Number(place.id)));
  const onward = range(length).map((step) => ((after + step) % length) + 1);
  return onward.find((candidate) => !won.has(candidate)) ?? onward[0];
}

/** @param {string} deck @param {number} wanted */
async function openBoard(deck, wanted) {
  const withHearts = settings().catsHearts;
  const { board, solution, starters } = decode(await loadBoard("cats", deck, wanted - 1));
  if (chosen !== deck) return;
  shown = { deck, number: wanted, withHearts };
  if (settings().catsPack !== deck) changeSettings({ catsPack: deck });
  const resultPlace = { game: "cats", deck, id: String(wanted) };
  const next = () => choose(deck, nextNumber(deck, wanted));
  await gamePage.open({
    puzzle: { board, solution, starters, mode: withHearts ? "hearts" : "relaxed" },
    // Each way of playing has its own round, so the switch loses neither.
    place: { ...resultPlace, id: withHearts ? `${wanted}-hearts` : resultPlace.id },
    resultPlace,
    keepAddress: (isWon) =>
      setQuery(
        isWon || wanted === nextNumber(deck, 0) ? {} : { pack: deck, number: String(wanted) },
      ),
    title: `Board ${wanted} of ${deckLength("cats", deck)}`,
    subtitle: () => `Free play · ${resultsOf("cats", deck).length} solved`,
    afterWin: () => [{ label: "Next board", run: next, primary: true }],
  });
}

/** @param {string} deck @param {number} [wanted] */
async function choose(deck, wanted = nextNumber(deck, 0)) {
  chosen = deck;
  drawMenus(deck);
  await whileLoading(() => openBoard(deck, wanted));
  // If that failed, the menus go back to the board that is still there.
  if (chosen !== deck || !shown) return;
  if (settings().catsHearts !== shown.withHearts) changeSettings({ catsHearts: shown.withHearts });
  drawMenus(shown.deck);
}

/** An imported pack is listed after the sizes, and has no level to choose. @param {string} deck */
function drawMenus(deck) {
  const [, size, level] = isImported(deck) ? ["", deck, ""] : deck.split("-");
  const generated = decks.filter((name) => !isImported(name));
  const sizes = [...new Set(generated.map((name) => Number(name.split("-")[1])))].sort(
    (a, b) => a - b,
  );
  sizeMenu.replaceChildren(
    ...sizes.map((value) => html("option", { value }, `${value}×${value}`)),
    ...decks
      .filter(isImported)
      .map((value) => html("option", { value }, `Pack: ${value.slice(5)}`)),
  );
  levelMenu.replaceChildren(
    ...levelsAt(size).map((value) => html("option", { value }, capitalised(value))),
  );
  levelMenu.hidden = isImported(deck);
  [sizeMenu.value, levelMenu.value, heartsSwitch.checked] = [size, level, settings().catsHearts];
}

/** @param {string} size */
const levelsAt = (size) => LEVELS.filter((level) => decks.includes(`free-${size}-${level}`));

for (const menu of [sizeMenu, levelMenu]) {
  menu.addEventListener("change", () => {
    const levels = levelsAt(sizeMenu.value);
    const level = levels.includes(levelMenu.value)
      ? levelMenu.value
      : levels.at(levelMenu.value ? -1 : 0);
    choose(isImported(sizeMenu.value) ? sizeMenu.value : `free-${sizeMenu.value}-${level}`);
  });
}

heartsSwitch.addEventListener("change", async () => {
  changeSettings({ catsHearts: heartsSwitch.checked });
  if (shown) await choose(shown.deck, shown.number);
  if (gamePage.game?.round.beforeRestart) return;
  const kind = heartsSwitch.checked ? "A wrong cat now costs a heart." : "No hearts, no hurry.";
  say(`${kind} Your other round on this board is kept.`);
});

if (chosen) {
  const deck = chosen;
  const asked = Number(queryParameter("number"));
  const exists = Number.isInteger(asked) && asked >= 1 && asked <= deckLength("cats", deck);
  choose(deck, exists ? asked : undefined);
} else {
  say("This site has no free-play boards.");
}
