// What surrounds a board on every game page: its heading, counters, buttons and closing panel.

import "../app/page.js";
import { dropSpentRounds } from "../saves/rounds.js";
import { actionButton, find, findAll, html, patch, picture } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { dropToast, toast } from "../ui/toast.js";
import { LoadError } from "./decks.js";
import { formatTime } from "./stopwatch.js";

/** @import { Action } from "../ui/dom.js" */
/**
 * @typedef {object} Ending
 * @property {string} title
 * @property {string} mood the cat's
 * @property {[label: string, value: string][]} figures
 * @property {Action[]} actions
 * @property {string} [note]
 * @property {Action} [question] a link in the note's place
 */

const TICK_MILLISECONDS = 250;
const NOT_LOADED = "The puzzle could not be loaded. Check your connection.";

dropSpentRounds();

/** @param {string} title @param {string} subtitle */
export function setHeading(title, subtitle) {
  find("#title").textContent = title;
  find("#subtitle").textContent = subtitle && ` · ${subtitle}`;
}

/** A setter's name for a board, after their pack's. @param {{title?: string, author?: string}} credit */
export function setCredit({ title, author }) {
  const line = find("#credit");
  const names = [...new Set([line.dataset.title, title])].filter(Boolean).join(": ");
  const by = author ? [names ? " by " : "By ", html("bdi", {}, author)] : [];
  line.replaceChildren(html("b", { dir: "auto" }, names), ...by);
  patch(line, { title: line.textContent, hidden: !line.textContent && "" });
}

/** @param {() => Promise<unknown>} load */
export async function whileLoading(load) {
  try {
    await load();
    dropToast(NOT_LOADED);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    const actions = [
      { label: "Try again", run: () => location.reload(), primary: true, leaves: true },
    ];
    toast(NOT_LOADED, actions);
  }
}

/**
 * Null hides a counter that does not apply to this round.
 * @param {string} name @param {number | null} value @param {string} [text]
 */
export function setStat(name, value, text = String(value)) {
  const stat = find(`[data-stat="${name}"]`);
  patch(stat, { "data-value": value, hidden: value === null && "" });
  const figure = stat.querySelector(".figure") ?? stat;
  if (figure.textContent !== text) figure.textContent = text;
}

/** @param {() => number | undefined} seconds @returns {() => void} redraws it at once */
export function showClock(seconds) {
  const tick = () => setStat("seconds", seconds() ?? 0, formatTime(seconds() ?? 0));
  setInterval(tick, TICK_MILLISECONDS);
  return tick;
}

/** @param {Record<string, (button: HTMLElement) => unknown>} actions by the `data-action` of their buttons */
export function bindActions(actions) {
  for (const [name, run] of Object.entries(actions)) {
    for (const button of findAll(`[data-action="${name}"]`)) {
      button.addEventListener("click", () => run(button));
    }
  }
}

/**
 * Buttons are only marked as disabled, because one that is truly disabled drops the focus.
 * @param {Record<string, boolean>} available
 */
export function enableActions(available) {
  for (const [name, isAvailable] of Object.entries(available)) {
    for (const button of findAll(`[data-action="${name}"]`)) {
      patch(button, { "aria-disabled": !isAvailable });
    }
  }
}

/**
 * The closing panel takes the controls' place, which leaves the finished board in view.
 * @param {Ending | null} ending @param {boolean} [isNews] whether the round ended just now
 */
export function showEnding(ending, isNews = false) {
  const panel = find("#ending");
  const hadFocus = panel.contains(document.activeElement);
  find("#controls").inert = ending !== null;
  panel.hidden = ending === null;
  panel.replaceChildren(...(ending ? endingNodes(ending) : []));
  if (ending && isNews) {
    announce([ending.title, ...ending.figures.map((figure) => figure.join(" "))].join(". "));
  }
  // The panel takes the focus, not its button, or a held Enter would skip the result.
  if (ending && (isNews || hadFocus)) panel.focus({ preventScroll: true });
  else if (hadFocus) focusBoard();
}

export function focusBoard() {
  (findAll('#board [tabindex="0"]')[0] ?? find("#game")).focus({ preventScroll: true });
}

/** @param {Ending} ending */
function endingNodes({ title, mood, figures, actions, note, question }) {
  const pairs = figures.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  const words = html(
    "div",
    {},
    html("h2", {}, title),
    html("p", {}, question ? actionButton(question, "link") : (note ?? "")),
  );
  return [
    html("header", {}, picture(`cat-${mood}`, "cat"), words),
    html("dl", { class: "figures" }, ...pairs),
    html("div", { class: "buttons" }, ...actions.map((action) => actionButton(action))),
  ];
}
