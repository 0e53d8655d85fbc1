// What the player is told: the words under the board, those for a screen reader, and sounds.

import { settings } from "../saves/settings.js";
import { tabStorage } from "../saves/storage.js";
import { later } from "../support/later.js";
import { boardQuery, HOME, linkTo, queryParameter } from "../support/site.js";
import { plainText, t } from "../support/words.js";
import { actionButton, find, html, sentenceNodes } from "./dom.js";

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

const sounds = later(() => import("./sound.js"));

/** @param {import("./sound.js").Sound} name */
export function playSound(name) {
  if (!settings().sound || !("AudioContext" in window)) return;
  const play = async () => (await sounds().catch(() => null))?.play(name);
  // Opening the audio device can take longer than a frame, so the move is drawn first.
  requestAnimationFrame(() => setTimeout(play));
}

// The game from which a lesson was opened, remembered for as long as the tab is.
const LESSON_FROM = "lesson-from";

/** A lesson's own practice board is not a game to go back to. */
function rememberThisGame() {
  if (queryParameter("lesson") !== null) return;
  tabStorage.write(LESSON_FROM, location.pathname.slice(HOME.pathname.length) + boardQuery());
}

/** @returns {import("./dom.js").Action[]} the link to it, if there is one */
export function backToTheGame() {
  const route = tabStorage.read(LESSON_FROM, (value) => typeof value === "string");
  return route === null ? [] : [{ label: t("Back to your game"), href: linkTo(`./${route}`) }];
}
