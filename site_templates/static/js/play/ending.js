// The panel that closes a round, and the celebration of a win.

import { readResult } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { formatTime } from "../support/calendar.js";
import { range } from "../support/lists.js";
import { t } from "../support/words.js";
import { actionButton, catIn, find, findAll, html } from "../ui/dom.js";
import { loadStyles } from "../ui/late-styles.js";
import { announce } from "../ui/messages.js";
import { remarkOn } from "./remark.js";

/** @import { Outcome } from "../saves/outcomes.js" */
/** @import { Place } from "../saves/places.js" */
/** @import { Series } from "../support/site.js" */
/** @import { Action } from "../ui/dom.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Ending
 * @property {string} title
 * @property {boolean} [isLost]
 * @property {string} [mood] the cat's, if it is not delighted
 * @property {string} [coat] the cat's
 * @property {string} [note]
 * @property {Action[]} [links] after the note
 * @property {{value: string, caption: string}} [figure] the one that matters
 * @property {(Node | string)[]} [progress] beside it: where this round leaves the player
 * @property {(Action | Element)[]} actions the next thing to do, which comes last, and at most one other
 * @property {Action[]} [extras] in small print under them
 * @property {Element} [overBoard] drawn on the finished board
 * @property {boolean} [wasWithoutHearts] of a daily's first win, which is the one shared
 * @property {(series: Series) => Promise<boolean>} [canBeNext] whether to offer today's of a series
 */

const CONFETTI = 28;
const CONFETTI_COLOURS = ["yellow", "blue", "red", "green", "purple", "orange"];
const BUZZ_MILLISECONDS = [18, 70, 28];

/** Nothing is drawn before this. Until then, a failure to load is of no concern. */
export const ready = loadStyles("day-ending");
ready.catch(() => {});

/** @param {HTMLElement} panel @param {Ending} ending @param {boolean} isNews */
export function drawEnding(panel, ending, isNews) {
  const { title, isLost, note, figure, progress = [], actions, extras = [], overBoard } = ending;
  const hadFocus = panel.contains(document.activeElement);
  const shown = figure ? [html("b", {}, figure.value), " ", html("small", {}, figure.caption)] : [];
  const buttons = actions.map((one) => (one instanceof Element ? one : actionButton(one)));
  const links = extras.map((extra) => actionButton(extra, "link"));
  panel.replaceChildren(
    headerOf(ending),
    ...part("outcome", [...part("result", shown), ...part("so-far", progress)]),
    html("footer", {}, ...part("buttons", buttons), ...part("extras", links)),
  );
  for (const old of findAll("#board .over-board")) old.remove();
  if (overBoard) find("#board").append(...part("over-board", [overBoard]));
  panel.classList.toggle("after-cheer", isNews && !isLost);
  panel.hidden = false;
  const spoken = [title, figure && `${figure.value} ${figure.caption}`, note];
  if (isNews) announce(spoken.filter(Boolean).join(". "));
  if (isNews && !isLost) celebrate();
  // The panel takes the focus, not its button, or a held Enter would skip the result.
  if (isNews || hadFocus) panel.focus({ preventScroll: true });
}

/** An empty part is left out. @param {string} name @param {(Node | string)[]} children */
const part = (name, children) =>
  children.length ? [html("div", { class: name }, ...children)] : [];

/** @param {Ending} ending */
function headerOf({ title, mood = "delighted", coat, note, links = [] }) {
  const asides = [note ?? [], links.map((link) => actionButton(link, "link"))].flat();
  const words = html("p", {}, ...asides.flatMap((aside) => [aside, " "]));
  return html("header", {}, catIn(coat, mood), html("div", {}, html("h2", {}, title), words));
}

function celebrate() {
  if (settings().sound) navigator.vibrate?.(BUZZ_MILLISECONDS);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const burst = html("div", { class: "confetti" }, ...range(CONFETTI).map(() => html("i")));
  find("#game .stage").append(burst);
  const flights = [...burst.children].map((scrap, turn) => {
    const angle = (2 * Math.PI * turn) / CONFETTI;
    const reach = 22 + 26 * Math.random();
    const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    const background = `var(--bold-${CONFETTI_COLOURS[turn % CONFETTI_COLOURS.length]})`;
    const steps = [
      { background, translate: "0 0", scale: 0.3, easing: "cubic-bezier(.1,.8,.3,1)" },
      { translate: `${x}cqmin ${y - 6}cqmin`, scale: 1, opacity: 1, easing: "ease-in" },
      { background, translate: `${x}cqmin ${y + 10}cqmin`, rotate: `${14 * x}deg`, opacity: 0 },
    ];
    return scrap.animate(steps, { duration: 1100 + 400 * Math.random(), fill: "both" }).finished;
  });
  Promise.allSettled(flights).then(() => burst.remove());
}

/**
 * A round's time, and how it stands among the player's others.
 * @param {Round<any, any, any>} round @param {Partial<Outcome>} slips its hints and mistakes
 * @param {Place | null} place of its result
 * @param {import("../saves/results.js").Recorded[]} alike the results on boards of the same kind
 */
export function timeOfWin({ seconds, restarts }, slips, place, alike) {
  const others = alike.filter((one) => one.place.id !== place?.id || one.place.deck !== place.deck);
  return {
    note: remarkOn({ ...slips, seconds, restarts }, place && readResult(place), others),
    figure: { value: formatTime(seconds), caption: t("Your time") },
  };
}
