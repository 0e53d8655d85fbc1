// Toasts and questions, which are about the site rather than the game. They float, so nothing moves.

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

/**
 * Ask before something is lost. Escape and the backdrop both mean no.
 * @param {string} question @param {string} detail @param {string} yes the label that agrees
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#confirm"));
  find("#confirm-title").textContent = question;
  find("#confirm-detail").textContent = detail;
  const agree = find("#confirm-yes");
  agree.textContent = yes;
  agree.onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  dialog.showModal();
  find("#confirm-no").focus();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
