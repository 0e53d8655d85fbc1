// The rules, worked through on level 1: what each cat rules out, and where that leaves the next.

import { members, startPosition } from "../../logic/model.js";
import { loadBoard, loadWords } from "../../play/decks.js";
import { t } from "../../support/words.js";
import { html, sentenceNodes } from "../../ui/dom.js";
import { framesOf } from "../../ui/stepper.js";
import { decode, modelOf } from "../board.js";
import { BoardView } from "../view.js";
import { tourOf } from "./step-by-step.js";

const FIRST_GREY_CAT = t(
  "The ringed cat rules out the striped squares: its row, column and colour, and every square it touches.",
);
const NEXT_GREY_CAT = t("The next grey cat does the same. Crosses show what is already out.");

/** @param {Element} list */
export async function drawWalkthrough(list) {
  const techniques = await loadWords("cats/usual-techniques");
  const { board, starters } = decode((await loadBoard("cats", "journey", 0)).encoded);
  const model = modelOf(board);
  /** @param {(element: HTMLElement) => import("../../support/words.js").Part[]} draw */
  function add(draw) {
    const element = html("div", { class: "board cats-board", "aria-hidden": true });
    const words = html("p", {}, ...sentenceNodes(draw(element)));
    list.append(html("li", {}, html("div", { class: "stage" }, element), words));
  }
  for (const [turn, cat] of starters.entries()) {
    const before = startPosition(model, starters.slice(0, turn));
    const out = members(before.open & model.rivals[cat]);
    add((element) => {
      const view = new BoardView(element, board, false);
      const open = members(before.open);
      /** @type {import("../view.js").Square[]} */
      const squares = view.cells.map((_, at) => {
        if (starters.includes(at)) return { state: "cat", kind: "fixed" };
        return { state: open.includes(at) ? "empty" : "cross" };
      });
      const spotlight = { reason: [], targets: [cat], out };
      view.draw({ squares, mood: "content", spotlight });
      return [turn ? NEXT_GREY_CAT : FIRST_GREY_CAT];
    });
  }
  const start = startPosition(model, starters);
  const framesOn = (/** @type {HTMLElement} */ on) =>
    framesOf(tourOf(on, board, techniques, start));
  for (const turn of framesOn(html("div")).keys()) add((on) => framesOn(on)[turn]().sentence);
}
