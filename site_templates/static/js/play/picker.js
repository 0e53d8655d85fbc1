// The numbered tiles from which any board of a deck can be picked.

import { range } from "../support/lists.js";
import { t } from "../support/words.js";
import { find, html } from "../ui/dom.js";
import { deckLength } from "./decks.js";
import { numbersWon } from "./numbered.js";

const MOST_PICKABLE = 600;

/** @param {string} game @param {string} deck @param {number} current @param {(number: number) => unknown} show */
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
