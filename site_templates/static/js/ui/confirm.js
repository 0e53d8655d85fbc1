import { find } from "./dom.js";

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
