// A setter's pack: its boards in their order, any of which can be picked.

import { DECK, setQuery } from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { deckLength, loadBoard } from "./decks.js";
import { setCredit, whileLoading } from "./frame.js";
import { askedNumber, nextNumber, numbersWon } from "./numbered.js";
import { drawPicker } from "./picker.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Action } from "../ui/dom.js" */
/** @typedef {{encoded: any, place: Place, title: string, afterWin: () => Action[]}} PackBoard */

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
      const title = t("Board {number} of {total}", { number, total: length });
      await open({ encoded, place, title, afterWin });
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
