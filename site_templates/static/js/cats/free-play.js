// Free play and packs: hints without limit, and hearts only with the switch. Free play has a deck
// for each size and level, worked through in order.

import { pointWayOut, whileLoading } from "../play/controls.js";
import { askedNumber, nextNumber, numbersWon } from "../play/deck-progress.js";
import { deckLength, loadBoard } from "../play/decks.js";
import { drawPicker, runPack } from "../play/pack.js";
import { changeSettings, settings } from "../saves/settings.js";
import { CATALOG, DECK, queryParameter, setQuery } from "../support/site.js";
import { LEVEL_NAMES, sentences, t } from "../support/words.js";
import { find, findAll, html } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { decode } from "./board.js";
import { gamePage } from "./game.js";

const heartsSwitch = /** @type {HTMLInputElement} */ (find("#free-hearts"));
// A pack's page has neither.
const [sizeMenu, levelMenu] = /** @type {HTMLSelectElement[]} */ (
  findAll("#free-size, #free-level")
);
const decks = Object.keys(CATALOG.cats.decks).filter((deck) => deck.startsWith("free-"));

/**
 * @param {ReturnType<typeof decode>} row
 * @param {import("../play/pack.js").PackDeal & Partial<import("./game.js").Deal>} deal
 */
function openRow({ board, solution, starters }, { place, ...deal }) {
  const withHearts = settings().catsHearts;
  heartsSwitch.checked = withHearts;
  gamePage.open({
    puzzle: { board, solution, starters, mode: withHearts ? "hearts" : "relaxed" },
    // Each way of playing has its own round, so the switch loses neither.
    place: { ...place, id: withHearts ? `${place.id}-hearts` : place.id },
    resultPlace: () => place,
    ...deal,
  });
}

/** @param {() => Promise<void> | null} dealAgain */
function listenToHeartsSwitch(dealAgain) {
  heartsSwitch.addEventListener("change", async () => {
    changeSettings({ catsHearts: heartsSwitch.checked });
    await dealAgain();
    if (gamePage.game?.round.beforeRestart) return;
    const kind = heartsSwitch.checked
      ? t("A wrong cat now costs a heart.")
      : t("No hearts, no hurry.");
    say(sentences(kind, t("Your other round on this board is kept.")));
  });
}

/** The deck that was last asked for, which may still be loading. */
let chosen = [queryParameter("pack") ?? "", settings().catsPack, decks[0]].find((name) =>
  decks.includes(name),
);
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
  const title = t("Board {number} of {total}", { number, total: deckLength("cats", deck) });
  openRow(decode(encoded), {
    place,
    keepAddress: (isWon) =>
      setQuery(
        isWon || number === nextNumber("cats", deck) ? {} : { pack: deck, number: place.id },
      ),
    heading: () => [title, t("{number} solved", { number: numbersWon("cats", deck).size })],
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

/** A deck's name without its level, such as "free-7" or "free-two-9". @param {string} deck */
const boardsOf = (deck) => deck.replace(/-\w+$/, "");
/** @param {string} boards */
const sizeIn = (boards) => Number(boards.split("-").at(-1));

/** @param {string} deck */
function drawMenus(deck) {
  const all = [...new Set(decks.map(boardsOf))].sort((a, b) => sizeIn(a) - sizeIn(b));
  const [ones, twos] = [false, true].map((takesTwo) =>
    all
      .filter((boards) => boards.includes("two") === takesTwo)
      .map((boards) => {
        const label = `${sizeIn(boards)}×${sizeIn(boards)}`;
        return html("option", { value: boards.replace("free-", "") }, label);
      }),
  );
  const size = boardsOf(deck).replace("free-", "");
  const grouped = [
    html("optgroup", { label: t("One cat") }, ...ones),
    html("optgroup", { label: t("Two cats") }, ...twos),
  ];
  sizeMenu.replaceChildren(...(ones.length && twos.length ? grouped : [...ones, ...twos]));
  levelMenu.replaceChildren(
    ...levelsAt(size).map((value) => html("option", { value }, LEVEL_NAMES[value])),
  );
  [sizeMenu.value, levelMenu.value] = [size, deck.replace(/.*-/, "")];
}

/** @param {string} size */
const levelsAt = (size) =>
  Object.keys(LEVEL_NAMES).filter((level) => decks.includes(`free-${size}-${level}`));

function startFreePlay() {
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
  if (chosen) choose(chosen, askedNumber("cats", chosen));
  else say(t("This site has no free-play boards."));
}

if (DECK) listenToHeartsSwitch(runPack("cats", decode, openRow));
else startFreePlay();
