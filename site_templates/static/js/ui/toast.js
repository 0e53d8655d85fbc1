// News about the site rather than the game. It floats, so it moves nothing.

import { actionButton, find, html } from "./dom.js";

/** @import { Action } from "./dom.js" */

/** @param {string} message @param {Action[]} [actions] */
export function toast(message, actions = []) {
  const note = html("div", { class: "toast" }, html("p", {}, message));
  const dismiss = { label: actions.length ? "Later" : "OK", run: () => note.remove() };
  note.append(...[...actions, dismiss].map((action) => actionButton(action, "button small")));
  find("#toasts").append(note);
}
