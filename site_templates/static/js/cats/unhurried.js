// Free play and packs: hints without limit, and hearts only with the switch.

import { changeSettings, settings } from "../saves/settings.js";
import { sentences, t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { say } from "../ui/messages.js";
import { gamePage } from "./game.js";

/** @import { Place } from "../saves/places.js" */
/** @import { Deal } from "./game.js" */
/** @import { decode } from "./row.js" */

const heartsSwitch = /** @type {HTMLInputElement} */ (find("#free-hearts"));

/**
 * @param {ReturnType<typeof decode>} row @param {Place} resultPlace
 * @param {Omit<Deal, "puzzle" | "place" | "resultPlace">} rest
 */
export function openUnhurried({ board, solution, starters }, resultPlace, rest) {
  const withHearts = settings().catsHearts;
  heartsSwitch.checked = withHearts;
  return gamePage.open({
    puzzle: { board, solution, starters, mode: withHearts ? "hearts" : "relaxed" },
    // Each way of playing has its own round, so the switch loses neither.
    place: { ...resultPlace, id: withHearts ? `${resultPlace.id}-hearts` : resultPlace.id },
    resultPlace,
    ...rest,
  });
}

/** @param {() => Promise<void> | null} dealAgain */
export function listenToHeartsSwitch(dealAgain) {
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
