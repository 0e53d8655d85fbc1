// The gallery: a wall of pictures, or with ?number= one of them to solve.

import { setHeading, whileLoading } from "../../play/controls.js";
import { askedNumber, numbersWon } from "../../play/deck-progress.js";
import { deckLength, encodedAt, loadBoard } from "../../play/decks.js";
import { resultsOf } from "../../saves/results.js";
import { readSave } from "../../saves/rounds.js";
import { storage } from "../../saves/storage.js";
import { giveWay } from "../../support/later.js";
import { range } from "../../support/lists.js";
import { linkTo, queryParameter, SERIES, setQuery } from "../../support/site.js";
import { LEVEL_NAMES, t } from "../../support/words.js";
import { find, html, patch } from "../../ui/dom.js";
import { decode, regionsOf } from "../board.js";
import { colouring, readPalette } from "../colours.js";
import { gamePage } from "../game.js";
import { faceFor } from "./face.js";
import { loadPictureNames, thumbnail } from "./pictures.js";

const DECK = "gallery";
const length = deckLength("cats", DECK);
const wall = find("#wall");

/** @param {number} number */
const loadPicture = async (number) => decode((await loadBoard("cats", DECK, number - 1)).encoded);

/** By name, the way to the day on which each picture was first won. */
async function wonInDailies() {
  const wins = SERIES.filter(({ game }) => game === "cats").flatMap(({ deck, route }) =>
    resultsOf("cats", deck).map(async ({ place }) => {
      const encoded = await encodedAt(place);
      const { board, look } = encoded ? decode(encoded) : {};
      // The day may have had another board when it was played.
      const played = /** @type {any} */ (readSave(place)?.puzzle)?.board ?? board;
      return [played === board && look?.name, linkTo(`${route}?date=${place.id}`)];
    }),
  );
  return new Map(/** @type {[unknown, string][]} */ (await Promise.all(wins)).reverse());
}

/** Every picture. One that has been won, here or as a daily, has the address of that `win`. */
async function loadWall() {
  const loading = Promise.all(range(length).map((index) => loadPicture(index + 1)));
  const [pictures, dailies] = await Promise.all([loading, wonInDailies()]);
  const own = numbersWon("cats", DECK);
  return pictures.map((picture, index) => {
    const [number, href] = [index + 1, `?number=${index + 1}`];
    return {
      ...picture,
      number,
      href,
      win: own.has(number) ? href : dailies.get(picture.look.name),
    };
  });
}

/** @param {number} number @returns {Promise<import("../../ui/dom.js").Action>} */
async function onwardFrom(number) {
  const waiting = (await loadWall()).filter(({ win }) => !win);
  const next = waiting.find((picture) => picture.number > number) ?? waiting[0];
  return next
    ? { label: t("Next picture"), run: () => whileLoading(() => play(next.number)), primary: true }
    : { label: t("See them all"), href: "./", primary: true };
}

/** @param {number} number */
async function play(number) {
  const { board, solution, starters, level, look } = await loadPicture(number);
  const place = { game: "cats", deck: DECK, id: String(number) };
  setQuery({ number: place.id });
  // Asked for now, because the connection may be gone by the end of the game.
  loadWall().catch(() => {});
  gamePage.open({
    puzzle: { board, solution, starters, mode: "relaxed" },
    look,
    place,
    heading: () => [t("Picture {number}", { number }), LEVEL_NAMES[level]],
    showsOldWin: true,
    afterWin: async () => [await onwardFrom(number)],
  });
}

/** @typedef {Awaited<ReturnType<typeof loadWall>>[number]} Picture */

/** The puzzle as it is dealt, which shows a shape but not its name. @param {Picture} picture @param {import("../colours.js").Palette} palette */
function puzzleOf({ board, look }, palette) {
  const { colours, tones } = colouring(regionsOf(board), palette, look);
  return thumbnail(board, colours, tones);
}

/** The figure alone, as a win reveals it. @param {Picture} picture */
function revealOf({ board, look: { wishes = [] } }) {
  const image = thumbnail(
    board,
    wishes,
    wishes.map(() => "bold"),
  );
  image.append(...faceFor(board, wishes));
  return image;
}

async function drawWall() {
  const [pictures, names] = await Promise.all([loadWall(), loadPictureNames()]);
  const waiting = pictures.filter(({ win }) => !win);
  const palette = readPalette();
  const drawing = pictures.map(async (picture) => {
    await giveWay();
    const { board, look, number, href, win } = picture;
    const { name = "" } = look;
    const isNext = picture === waiting[0];
    const image = win ? revealOf(picture) : puzzleOf(picture, palette);
    patch(image, { "data-preview": board });
    const caption = win
      ? html("bdi", {}, names.get(name) ?? name)
      : isNext
        ? html("span", { class: "button small primary" }, t("Play picture {number}", { number }))
        : t("Picture {number}", { number });
    const link = { href: win ?? href, class: win && "won", "aria-current": isNext };
    // The gallery has a board of its own for a picture that was won as a daily.
    const another =
      win && win !== href ? [html("a", { href, class: "again" }, t("New board"))] : [];
    return html("li", {}, html("a", link, image, caption), ...another);
  });
  const frames = await Promise.all(drawing);
  const rows = [...new Set(pictures.map(({ level }) => level))].flatMap((level) => [
    html("h2", {}, LEVEL_NAMES[level]),
    html("ol", {}, ...frames.filter((_, index) => pictures[index].level === level)),
  ]);
  wall.replaceChildren(wall.children[0], ...rows);
  const [number, total] = [length - waiting.length, length];
  setHeading(
    t("Gallery"),
    number
      ? t("{number} of {total}", { number, total })
      : t({ one: "{count} picture", other: "{count} pictures" }, { count: total }),
  );
}

if (queryParameter("number") === null) {
  whileLoading(drawWall);
  storage.onOutsideChange(() => whileLoading(drawWall));
} else whileLoading(() => play(askedNumber("cats", DECK)));
