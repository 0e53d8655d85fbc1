// Free play: a deck for each size and level, worked through in order.

import { deckLength, loadBoard } from "../play/decks.js";
import { pointWayOut, whileLoading } from "../play/frame.js";
import { askedNumber, nextNumber, numbersWon } from "../play/numbered.js";
import { drawPicker } from "../play/picker.js";
import { changeSettings, settings } from "../saves/settings.js";
import { CATALOG, queryParameter, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { decode } from "./row.js";
import { listenToHeartsSwitch, openUnhurried } from "./unhurried.js";

const LEVELS = Object.keys(LEVEL_NAMES);
const decks = Object.keys(CATALOG.cats.decks).filter((deck) => deck.startsWith("free-"));
const sizeMenu = /** @type {HTMLSelectElement} */ (find("#free-size"));
const levelMenu = /** @type {HTMLSelectElement} */ (find("#free-level"));
const asked = queryParameter("pack") ?? "";

/** The deck that was last asked for, which may still be loading. */
let chosen = [asked, settings().catsPack, decks[0]].find((name) => decks.includes(name));
/** @type {{deck: string, number: number} | null} */
let shown = null;

/** @param {string} deck @param {number} number */
async function openBoard(deck, number) {
  const { encoded } = await loadBoard("cats", deck, number - 1);
  if (chosen !== deck) return;
  shown = { deck, number };
  pointWayOut(`?pack=${deck}&number=${number}`);
  if (settings().catsPack !== deck) changeSettings({ catsPack: deck });
  const place = { game: "cats", deck, id: String(number) };
  const next = () => choose(deck, nextNumber("cats", deck, number));
  await openUnhurried(decode(encoded), place, {
    keepAddress: (isWon) =>
      setQuery(
        isWon || number === nextNumber("cats", deck) ? {} : { pack: deck, number: place.id },
      ),
    title: t("Board {number} of {total}", { number, total: deckLength("cats", deck) }),
    subtitle: () => t("{number} solved", { number: numbersWon("cats", deck).size }),
    afterWin: () => [{ label: t("Next board"), run: next, primary: true }],
  });
}

/** @param {string} deck @param {number} [number] */
async function choose(deck, number = nextNumber("cats", deck)) {
  chosen = deck;
  drawMenus(deck);
  await whileLoading(() => openBoard(deck, number));
  // If that failed, the menus go back to the board that is still there.
  if (chosen === deck && shown) drawMenus(shown.deck);
}

/** @param {string} deck */
function drawMenus(deck) {
  const [, size, level] = deck.split("-");
  const sizes = [...new Set(decks.map((name) => Number(name.split("-")[1])))].sort((a, b) => a - b);
  sizeMenu.replaceChildren(...sizes.map((value) => html("option", { value }, `${value}×${value}`)));
  levelMenu.replaceChildren(
    ...levelsAt(size).map((value) => html("option", { value }, LEVEL_NAMES[value])),
  );
  [sizeMenu.value, levelMenu.value] = [size, level];
}

/** @param {string} size */
const levelsAt = (size) => LEVELS.filter((level) => decks.includes(`free-${size}-${level}`));

for (const menu of [sizeMenu, levelMenu]) {
  menu.addEventListener("change", () => {
    const levels = levelsAt(sizeMenu.value);
    const level = levels.includes(levelMenu.value) ? levelMenu.value : levels.at(-1);
    choose(`free-${sizeMenu.value}-${level}`);
  });
}
find("#boards").addEventListener("opening", () => {
  const { deck = "", number = 0 } = shown ?? {};
  drawPicker("cats", deck, number, (picked) => choose(deck, picked));
});
listenToHeartsSwitch(() => shown && choose(shown.deck, shown.number));

// Release 1.0 played packs at this address.
if (asked.startsWith("pack-") && deckLength("cats", asked))
  location.replace(`../packs/${asked.slice(5)}/${location.search}`);
else if (chosen) choose(chosen, askedNumber("cats", chosen));
else say(t("This site has no free-play boards."));
