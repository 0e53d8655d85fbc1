import { t } from "../support/words.js";
import { find, findAll } from "../ui/dom.js";
import { deckLength } from "./decks.js";
import { numbersWon } from "./numbered.js";

/** Show how far each pack that the page lists has been played. */
export function drawPacks() {
  for (const link of findAll("[data-pack]")) {
    const [game, deck] = String(link.dataset.pack).split(":");
    const { size } = numbersWon(game, deck);
    const solved =
      size < deckLength(game, deck) ? t("{number} solved", { number: size }) : t("Complete");
    find(".best", link).textContent = size ? solved : "";
  }
}
