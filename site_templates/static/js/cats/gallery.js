// The gallery: a wall of pictures, or with ?number= one of them to solve.

import { deckLength, loadBoard } from "../play/decks.js";
import { setHeading, whileLoading } from "../play/frame.js";
import { askedNumber, nextNumber, numbersWon } from "../play/numbered.js";
import { storage } from "../saves/storage.js";
import { range } from "../support/lists.js";
import { queryParameter, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { pictureName } from "./picture-names.js";
import { decode } from "./row.js";
import { thumbnail } from "./thumbnail.js";

const DECK = "gallery";
const length = deckLength("cats", DECK);
const wall = find("#wall");

/** @param {number} number */
const loadPicture = async (number) => decode((await loadBoard("cats", DECK, number - 1)).encoded);

/** @param {number} number */
async function play(number) {
  const { board, solution, starters, level, look } = await loadPicture(number);
  const place = { game: "cats", deck: DECK, id: String(number) };
  const next = () => whileLoading(() => play(nextNumber("cats", DECK, number)));
  setQuery({ number: place.id });
  await gamePage.open({
    puzzle: { board, solution, starters, mode: "relaxed" },
    look,
    place,
    resultPlace: place,
    title: t("Picture {number}", { number }),
    subtitle: () => LEVEL_NAMES[level],
    showsOldWin: true,
    afterWin: () => [
      numbersWon("cats", DECK).size < length
        ? { label: t("Next picture"), run: next, primary: true }
        : { label: t("See them all"), href: "./", primary: true },
    ],
  });
}

async function drawWall() {
  const pictures = await Promise.all(range(length).map((index) => loadPicture(index + 1)));
  const names = await Promise.all(pictures.map(({ look }) => pictureName(look.name ?? "")));
  const [won, next] = [numbersWon("cats", DECK), nextNumber("cats", DECK)];
  const frames = pictures.map(({ board, solution, look }, index) => {
    const [number, size] = [index + 1, solution.length];
    const shown = won.has(number)
      ? [thumbnail(board, look.wishes ?? [], "bold"), html("bdi", {}, names[index])]
      : [html("b", {}, String(number)), ` ${size}×${size}`];
    const isNext = number === next && !won.has(number);
    return html(
      "li",
      {},
      html("a", { href: `?number=${number}`, "aria-current": isNext }, ...shown),
    );
  });
  const rows = [...new Set(pictures.map(({ level }) => level))].flatMap((level) => [
    html("h2", {}, LEVEL_NAMES[level]),
    html("ol", {}, ...frames.filter((_, index) => pictures[index].level === level)),
  ]);
  wall.replaceChildren(wall.children[0], ...rows);
  setHeading(t("Gallery"), t("{number} of {total}", { number: won.size, total: length }));
}

if (queryParameter("number") === null) {
  whileLoading(drawWall);
  storage.onOutsideChange(() => whileLoading(drawWall));
} else whileLoading(() => play(askedNumber("cats", DECK)));
