// A setter's pack: its boards in their order, any of which can be picked.

import { range } from "../support/lists.js";
import { DECK, setQuery } from "../support/site.js";
import { LEVEL_NAMES, t } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { setCredit, whileLoading } from "./controls.js";
import { askedNumber, nextNumber, numbersWon } from "./deck-progress.js";
import { deckLength, loadBoard } from "./decks.js";

/**
 * @typedef {object} PackDeal what every game's deal has in a pack
 * @property {import("../saves/places.js").Place} place
 * @property {(puzzle: {board: string, level?: string}) => [string, string]} heading
 * @property {() => import("../ui/dom.js").Action[]} afterWin
 */

const MOST_PICKABLE = 600;

/**
 * @template {{level: string}} Row
 * @param {string} game @param {(encoded: any) => Row} decode @param {(row: Row, deal: PackDeal) => void} open
 * @returns {() => Promise<void>} deals the present board again
 */
export function runPack(game, decode, open) {
  const length = deckLength(game, DECK);
  let current = askedNumber(game, DECK);

  /** @param {number} number */
  const show = (number) =>
    whileLoading(async () => {
      const { encoded, ...credit } = await loadBoard(game, DECK, number - 1);
      const place = { game, deck: DECK, id: String(number) };
      current = number;
      setQuery({ number: place.id });
      setCredit(credit);
      const title = t("Board {number} of {total}", { number, total: length });
      const row = decode(encoded);
      // A saved round keeps its board, and so its level if it has one, when the pack changes.
      /** @type {PackDeal["heading"]} */
      const heading = ({ level = row.level }) => [title, LEVEL_NAMES[level]];
      open(row, { place, heading, afterWin });
    });

  const afterWin = () => [
    numbersWon(game, DECK).size < length
      ? { label: t("Next board"), run: () => show(nextNumber(game, DECK, current)), primary: true }
      : { label: t("Pack complete"), href: "../", primary: true },
  ];

  find("#boards").addEventListener("opening", () => drawPicker(game, DECK, current, show));
  show(current);
  return () => show(current);
}

/**
 * The numbered tiles from which any board of a deck can be picked.
 * @param {string} game @param {string} deck @param {number} current @param {(number: number) => unknown} show
 */
export function drawPicker(game, deck, current, show) {
  const [length, won] = [deckLength(game, deck), numbersWon(game, deck)];
  const first = Math.max(1, Math.min(current - MOST_PICKABLE / 2, length - MOST_PICKABLE + 1));
  const tiles = range(Math.min(length, MOST_PICKABLE)).map((index) => {
    const number = first + index;
    const look = number === current ? "next" : won.has(number) ? "won" : "";
    const state = html("small", {}, won.has(number) ? ` ${t("Solved")}` : "");
    const marks = { class: `level ${look}`, "aria-current": number === current, "data-closes": "" };
    const tile = html("button", marks, html("b", {}, String(number)), state);
    tile.addEventListener("click", () => show(number));
    return html("li", {}, tile);
  });
  find("#numbers").replaceChildren(...tiles);
}
