// The panel that closes a round, and the celebration of a win.

import { isUnaided } from "../saves/outcomes.js";
import { readResult } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { formatTime } from "../support/calendar.js";
import { median, range } from "../support/lists.js";
import { t } from "../support/words.js";
import { actionButton, catIn, find, html } from "../ui/dom.js";
import { announce } from "../ui/messages.js";

/** @import { Place } from "../saves/places.js" */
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
 * @property {[label: string, value: string][]} figures
 * @property {(Node | string)[]} [progress] a line that shows where this round leaves the player
 * @property {(Action | Element)[]} actions
 */

const CONFETTI = 28;
const CONFETTI_COLOURS = ["yellow", "blue", "red", "green", "purple", "orange"];
const BUZZ_MILLISECONDS = [18, 70, 28];

/** @param {HTMLElement} panel @param {Ending} ending @param {boolean} isNews */
export function drawEnding(panel, ending, isNews) {
  const { title, isLost, mood, coat, note, links = [], figures, progress, actions } = ending;
  const hadFocus = panel.contains(document.activeElement);
  const asides = [note ?? [], links.map((link) => actionButton(link, "link"))].flat();
  const words = html("p", {}, ...asides.flatMap((aside) => [aside, " "]));
  const pairs = figures.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  const buttons = actions.map((one) => (one instanceof Element ? one : actionButton(one)));
  panel.replaceChildren(
    html(
      "header",
      {},
      catIn(coat, mood ?? "delighted"),
      html("div", {}, html("h2", {}, title), words),
    ),
    html("dl", { class: "figures" }, ...pairs),
    ...(progress ? [html("div", { class: "so-far" }, ...progress)] : []),
    html("div", { class: "buttons" }, ...buttons),
  );
  panel.classList.toggle("after-cheer", isNews && !isLost);
  panel.hidden = false;
  if (isNews) announce([title, ...figures.map((figure) => figure.join(" "))].join(". "));
  if (isNews && !isLost) celebrate();
  // The panel takes the focus, not its button, or a held Enter would skip the result.
  if (isNews || hadFocus) panel.focus({ preventScroll: true });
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
 * A time beside the player's others.
 * The first solve is the one that counts and is shared, so a later one says that it is not that.
 * @param {Round<any, any, any>} round @param {Place | null} place of its result
 * @param {import("../saves/results.js").Recorded[]} alike the results on boards of the same kind
 * @returns {{note: string, isReplay: boolean, figures: [string, string][]}}
 */
export function timeOfWin({ seconds, restarts }, place, alike) {
  const { first, replay } = (place && readResult(place)) ?? {};
  if (first && replay && (first.seconds !== seconds || first.restarts !== restarts)) {
    const note = t("A replay. Your first solve took {time}.", {
      time: formatTime(first.seconds ?? 0),
    });
    return { note, isReplay: true, figures: [[t("This replay"), formatTime(seconds)]] };
  }
  const others = alike.filter((one) => one.place.id !== place?.id || one.place.deck !== place.deck);
  const middle = median(others.flatMap((one) => one.first.seconds ?? []));
  const usual = middle === undefined ? undefined : Math.round(middle);
  /** @type {[string, string][]} */
  const figures = [[t("Time"), formatTime(seconds)]];
  if (usual !== undefined) figures.push([t("Your usual"), formatTime(usual)]);
  const lead = (usual ?? 0) - seconds;
  const pace =
    lead > 0 && (!first || isUnaided(first))
      ? t("{time} faster than your usual", { time: formatTime(lead) })
      : "";
  return {
    note: restarts
      ? t({ one: "After {count} restart", other: "After {count} restarts" }, { count: restarts })
      : pace,
    isReplay: false,
    figures,
  };
}
