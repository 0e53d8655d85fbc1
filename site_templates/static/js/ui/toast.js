// News about the site rather than the game. It floats, so it moves nothing.

import { t } from "../support/words.js";
import { actionButton, find, findAll, html } from "./dom.js";

/** @import { Action } from "./dom.js" */

/** The same news is never shown twice over. @param {string} message @param {Action[]} [actions] */
export function toast(message, actions = []) {
  const note = html("div", { class: "toast" }, html("p", {}, message));
  const dismiss = { label: actions.length ? t("Later") : t("OK"), run: () => note.remove() };
  note.append(...[...actions, dismiss].map((action) => actionButton(action, "button small")));
  dropToast(message);
  find("#toasts").append(note);
}

/** @param {string} message */
export function dropToast(message) {
  for (const note of findAll(".toast")) if (find("p", note).textContent === message) note.remove();
}
