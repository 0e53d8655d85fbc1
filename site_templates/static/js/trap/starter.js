// The starter pack, which is played in order, and the tutorial on its first board.

import { numbersWon } from "../play/deck-progress.js";
import { deckLength } from "../play/decks.js";
import { changeSettings, settings } from "../saves/settings.js";
import { storage } from "../saves/storage.js";
import { t } from "../support/words.js";
import { movesOf } from "./state.js";

export const STARTER = "starter";

const LESSONS = [
  [
    t("Welcome"),
    t(
      "The cat wants to reach the edge, and you have to wall it in. Tap the ringed circle to build a wall.",
    ),
  ],
  [
    t("One wall, one step"),
    t("It takes a step after each wall. Build ahead of it; Routes shows where it is heading."),
  ],
  [
    t("Close the gaps"),
    t("Follow the ring until it has no way out. After that, Hint shows one when you ask."),
  ],
];

export const hasStartersLeft = () => numbersWon("trap", STARTER).size < deckLength("trap", STARTER);

/** Someone who has played the other levels stays with those. */
export const firstDeck = () =>
  hasStartersLeft() && !storage.keys("dealt:trap:").length ? STARTER : "free-easy";

/** @param {import("./game.js").TrapRound} round @returns {import("./game.js").Lesson | null} */
export function tutorial({ state }) {
  if (!settings().trapTutorial || numbersWon("trap", STARTER).size) return null;
  const [title, sentence] = LESSONS[Math.min(movesOf(state), LESSONS.length - 1)];
  const skip = { label: t("Skip"), run: () => changeSettings({ trapTutorial: false }) };
  return { title, sentence, actions: [skip] };
}
