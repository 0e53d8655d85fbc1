// Handing a result, or a link to a board, to other people.

import { linkTo, seriesAt } from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { announce } from "../ui/messages.js";

// The player closed the sheet, or it is open already.
const DISMISSED = ["AbortError", "InvalidStateError"];

/** The clipboard, and then the device's share sheet if it has one. @param {string} text @returns {import("../ui/dom.js").Action[]} */
export function shareActions(text) {
  const copying = {
    label: t("Copy result"),
    run: (/** @type {HTMLElement} */ button) => copy(text, button),
  };
  if (!navigator.share) return [copying];
  /** @param {HTMLElement} button */
  const run = (button) =>
    navigator
      .share({ text })
      .catch(({ name }) => (DISMISSED.includes(name) ? undefined : copy(text, button)));
  return [copying, { label: t("Share"), run }];
}

/** If the clipboard is refused, the text is shown to select. @param {string} text @param {HTMLElement} button */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (find("#copy textarea"));
    box.value = text;
    /** @type {HTMLDialogElement} */ (find("#copy")).showModal();
    box.focus();
    box.select();
    return;
  }
  announce(t("Copied."));
  button.dataset.done = t("Copied");
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1600);
}

const HAS_OWN_ADDRESS = /^(pack-|gallery$|custom$|practice$)/;

/** The link opens the board in play for anyone. @param {import("./game-page.js").Game<any, any, any, any>} played @param {HTMLElement} button */
export function copyLink({ round: { place }, routeToBoard }, button) {
  const here = new URL(location.href);
  const series = place && seriesAt(place);
  here.hash = "";
  if (series) return copy(linkTo(`${series.route}?date=${place.id}`), button);
  if (!place || HAS_OWN_ADDRESS.test(place.deck)) return copy(here.href, button);
  return copy(linkTo(`${place.game}/${routeToBoard}`), button);
}
