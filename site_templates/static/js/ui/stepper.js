// Steps back and forth through a solve, on a board that is only a picture.

import { plainText, t } from "../support/words.js";
import { find, html, patch, sentenceNodes } from "./dom.js";

/** @import { Part } from "../support/words.js" */
/** @typedef {{title: string, sentence: Part[]}} Caption */
/** @typedef {() => Caption} Frame draws the board, and says what it shows */
/**
 * @typedef {object} Tour
 * @property {{technique: string, plain: () => void, frames: Frame[], board: string}[]} steps each can
 *   be drawn without its explanation, and gives a board on which it comes up
 * @property {Frame} end
 */

/** @param {Tour} tour */
export const framesOf = ({ steps, end }) => [...steps.flatMap(({ frames }) => frames), end];

/** @param {boolean} isSolved @returns {Caption} */
export const lastCaption = (isSolved) =>
  isSolved
    ? { title: t("Solved"), sentence: [t("Every step had a reason, and none was a guess.")] }
    : {
        title: t("We are stuck too"),
        sentence: [t("We cannot find a next step. If you play it, Hint can reveal a square.")],
      };

/** @param {HTMLElement} stepper @param {Frame[]} frames @param {number} [first] */
export function runStepper(stepper, frames, first = 0) {
  const [back, next] = ["back", "next"].map((way) => find(`[data-step="${way}"]`, stepper));
  /** @param {number} index */
  function show(index) {
    if (!frames[index]) return;
    const { title, sentence } = frames[index]();
    find(".message p", stepper).replaceChildren(
      html("strong", {}, title),
      " ",
      ...sentenceNodes(sentence),
    );
    find(".progress", stepper).textContent = t("Step {number} of {total}", {
      number: index + 1,
      total: frames.length,
    });
    patch(find(".board", stepper), { "aria-label": `${title}. ${plainText(sentence)}` });
    patch(back, { "aria-disabled": index === 0 });
    patch(next, { "aria-disabled": index === frames.length - 1 });
    back.onclick = () => show(index - 1);
    next.onclick = () => show(index + 1);
  }
  show(first);
}
