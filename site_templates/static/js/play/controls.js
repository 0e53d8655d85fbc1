// What surrounds a board on every game page: its heading, counters, buttons and closing panel.

import "../app/page.js";
import { dropSpentRounds } from "../saves/rounds.js";
import { LoadError, later } from "../support/later.js";
import { t, tParts } from "../support/words.js";
import { find, findAll, html, patch } from "../ui/dom.js";
import { dropToast, toast } from "../ui/notices.js";

/** @import { Ending } from "./ending.js" */

const NOT_LOADED = t("The puzzle could not be loaded. Check your connection.");
const RESULT_NOT_LOADED = t("Your result is saved, but showing it needs a connection.");

const panelModule = later(() => import("./ending.js"));
/** The ending that is on its way. @type {{isNews: boolean} | null} */
let awaited = null;

dropSpentRounds();

/** @param {string} title @param {string} subtitle */
export function setHeading(title, subtitle) {
  find("#title").textContent = title;
  find("#subtitle").replaceChildren(subtitle && " · ", html("span", {}, subtitle));
}

/** For a board that this page's address would not deal outside a frame. @param {string} [route] from this page */
export const pointWayOut = (route) => patch(find("#way-out"), { "data-route": route });

/** A setter's name for a board, after their pack's. @param {{title?: string, author?: string}} credit */
export function setCredit({ title, author }) {
  const line = find("#credit");
  const names = [...new Set([line.dataset.title, title])].filter(Boolean).join(": ");
  const blanks = {
    title: html("b", { dir: "auto" }, names),
    author: html("bdi", {}, author ?? ""),
  };
  const credited = names ? tParts("{title} by {author}", blanks) : tParts("By {author}", blanks);
  line.replaceChildren(...(author ? credited : [blanks.title]));
  patch(line, { title: line.textContent, hidden: !line.textContent && "" });
}

/** @param {() => Promise<unknown>} load */
export async function whileLoading(load, excuse = NOT_LOADED) {
  try {
    await load();
    dropToast(excuse);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    const actions = [
      { label: t("Try again"), run: () => location.reload(), primary: true, leaves: true },
    ];
    toast(excuse, actions);
  }
}

/**
 * Null hides a counter that does not apply to this round.
 * @param {string} name @param {number | null} value @param {string} [text]
 */
export function setStat(name, value, text = String(value ?? "")) {
  const stat = find(`[data-stat="${name}"]`);
  patch(stat, { "data-value": value, hidden: value === null && "" });
  for (const figure of findAll(".figure", stat))
    if (figure.textContent !== text) figure.textContent = text;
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
 * @param {(() => Promise<Ending>) | null} describe @param {boolean} [isNews] it ended just now
 */
export function showEnding(describe, isNews = false) {
  const panel = find("#ending");
  const request = describe && { isNews: isNews || Boolean(awaited?.isNews) };
  awaited = request;
  find("#controls").inert = describe !== null;
  if (describe && request) {
    whileLoading(async () => {
      const [ending, { drawEnding, ready }] = await Promise.all([describe(), panelModule()]);
      await ready;
      if (awaited !== request) return;
      awaited = null;
      drawEnding(panel, ending, request.isNews);
    }, RESULT_NOT_LOADED);
  } else {
    if (panel.contains(document.activeElement)) focusBoard();
    panel.hidden = true;
    panel.replaceChildren();
  }
}

export function focusBoard() {
  (findAll('#board [tabindex="0"]')[0] ?? find("#game")).focus({ preventScroll: true });
}
