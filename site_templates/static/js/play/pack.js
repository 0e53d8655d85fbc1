// A setter's pack: its boards in their order, any of which can be picked.

import { range } from "../support/lists.js";
import { DECK, setQuery } from "../support/site.js";
import { find, html } from "../ui/dom.js";
import { deckLength, loadBoard } from "./decks.js";
import { setCredit, whileLoading } from "./frame.js";
import { askedNumber, nextNumber, numbersWon } from "./numbered.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Action } from "../ui/dom.js" */
/** @typedef {{encoded: any, place: Place, title: string, afterWin: () => Action[]}} PackBoard */

const MOST_PICKABLE = 600;

/**
 * @param {string} game @param {(board: PackBoard) => Promise<void>} open
 * @returns {() => Promise<void>} deals the present board again
 */
export function runPack(game, open) {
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
      await open({ encoded, place, title: `Board ${number} of ${length}`, afterWin });
    });

  const afterWin = () => [
    numbersWon(game, DECK).size < length
      ? { label: "Next board", run: () => show(nextNumber(game, DECK, current)), primary: true }
      : { label: "Pack complete", href: "../", primary: true },
  ];

  find("#boards").addEventListener("opening", () => {
    const won = numbersWon(game, DECK);
    const first = Math.max(1, Math.min(current - MOST_PICKABLE / 2, length - MOST_PICKABLE + 1));
    const tiles = range(Math.min(length, MOST_PICKABLE)).map((index) => {
      const number = first + index;
      const look = number === current ? "next" : won.has(number) ? "won" : "";
      const state = html("small", {}, won.has(number) ? " Solved" : "");
      const marks = {
        class: `level ${look}`,
        "aria-current": number === current,
        "data-closes": "",
      };
      const tile = html("button", marks, html("b", {}, String(number)), state);
      tile.addEventListener("click", () => show(number));
      return html("li", {}, tile);
    });
    find("#numbers").replaceChildren(...tiles);
  });
  show(current);
  return () => show(current);
}
