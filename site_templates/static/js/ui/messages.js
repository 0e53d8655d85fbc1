// The words under the board, and those that only a screen reader says.

import { linkTo } from "../support/site.js";
import { plainText } from "../support/words.js";
import { actionButton, find, html, sentenceNodes } from "./dom.js";
import { rememberThisGame } from "./way-back.js";

/** @import { Part } from "../support/words.js" */
/** @import { Action } from "./dom.js" */
/** @typedef {{title?: string, lesson?: string, actions?: Action[], quiet?: boolean}} Extras */

/** @type {string[]} */
let unspoken = [];

/**
 * A quiet message is a standing reminder, which is neither announced nor made to stand out.
 * `lesson`, such as "cats/squeeze", makes the title a link to that page.
 * @param {string | Part[]} message @param {Extras} [extras]
 */
export function say(message, { title, lesson, actions = [], quiet = false } = {}) {
  const parts = typeof message === "string" ? [message] : message;
  const box = find("#message");
  const focused = box.contains(document.activeElement) ? document.activeElement : null;
  const name = lesson ? html("a", { href: linkTo(`learn/${lesson}/`) }, title ?? "") : title;
  if (name instanceof Element) name.addEventListener("click", rememberThisGame);
  const heading = name ? [html("strong", {}, name), " "] : [];
  const buttons = actions.map((action) => actionButton(action, "button small"));
  box.replaceChildren(
    html("p", {}, ...heading, ...sentenceNodes(parts)),
    html("div", { class: "message-actions" }, ...buttons),
  );
  box.classList.toggle("quiet", quiet);
  // The focus stays on a button that does the same or leads on, and never slides onto Skip.
  const heir =
    buttons.find((button) => button.textContent === focused?.textContent) ??
    buttons.find((button) => button.classList.contains("primary"));
  if (focused) (heir ?? find("#game")).focus({ preventScroll: true });
  if (!quiet) announce(title ? `${title}. ${plainText(parts)}` : plainText(parts));
}

/** Everything announced for one action is read as one message. @param {string} message */
export function announce(message) {
  unspoken.push(message);
  queueMicrotask(() => {
    // A new node is read out even when its words are the same as the last.
    if (unspoken.length) find("#announcer").replaceChildren(html("p", {}, unspoken.join(" ")));
    unspoken = [];
  });
}
