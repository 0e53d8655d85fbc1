// A daily's result as text that gives nothing away.

import { readResult } from "../saves/results.js";
import { GAMES, linkTo } from "../support/site.js";
import { counted } from "../support/words.js";
import { find } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { formatTime } from "./stopwatch.js";

/** @import { Day } from "./daily.js" */
/** @import { Action } from "../ui/dom.js" */

const LABEL = "Copy result";

/** @param {Day} day @param {string} result @param {string} detail @returns {Action} */
export function shareAction({ name, series }, result, detail) {
  const heading = `${GAMES[series.game].title} ${name} — ${result}`;
  const text = [heading, detail, linkTo(series.route)].join("\n");
  return { label: LABEL, run: (button) => copy(text, button), primary: true };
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
  announce("Copied.");
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1600);
}

/** A logic daily is shared by its first result, which notes any restart. @param {Day} day */
export function shareSolved(day) {
  const { seconds = 0, hints = 0, mistakes = 0, restarts = 0 } = readResult(day.place)?.first ?? {};
  const counts = [counted(mistakes, "mistake"), counted(hints, "hint")];
  if (restarts) counts.push(counted(restarts, "restart"));
  return shareAction(day, `solved in ${formatTime(seconds)}`, counts.join(" · "));
}
