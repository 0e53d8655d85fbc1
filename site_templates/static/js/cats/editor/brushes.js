// The editor's board and brushes.

import { range } from "../../support/lists.js";
import { cellLabel, t } from "../../support/words.js";
import { find, findAll, html, patch, picture } from "../../ui/dom.js";
import { listenToGestures } from "../../ui/gestures.js";
import { buildGrid, listenToKeys, setCurrentCell } from "../../ui/grid.js";
import { LETTERS, needOf, regionsOf, sizeOf, withNeed } from "../board.js";
import { brushColour, tonesOf, wishesOf } from "../colours.js";
import { Review } from "../screenshot/review.js";
import { CONTENTS, regionBorders } from "../view.js";
import { annotate, annotations } from "./annotations.js";
import { startNeedSwitch } from "./need-switch.js";
import { AUTO, blankDraft, blankPatch, isOnLastColour, painted, UNPAINTED } from "./painting.js";

/** @import { Draft } from "../../editor/draft.js" */

/** @param {Draft} draft */
export function startEditor(draft) {
  const board = find("#board");
  const sizeMenu = /** @type {HTMLSelectElement} */ (find("#draft-size"));
  /** @type {HTMLElement[]} */
  let cells = [];
  let brush = AUTO;
  let beforeStroke = "";
  const review = new Review(draft);
  draft.onPicture = (file) => review.read(file);
  draft.doubt = () => review.doubt;
  const drawNeed = startNeedSwitch(draft);

  /** Finishing needs to know whether the player chose the colours. @param {string} from @param {string} colour @param {number[]} squares @param {boolean} [amends] */
  function paint(from, colour, squares, amends) {
    const next = painted(from, colour, squares);
    const isPicked = draft.notes.isPicked || ![AUTO, UNPAINTED].includes(colour);
    if (next !== draft.get()) draft.set(next, { isPicked }, amends);
  }

  /** A tap fills the whole of the last region, which is usually the largest. @param {number} cell */
  function tap(cell, isSecond = false) {
    if (review.isOn) return review.tap(cell, isSecond);
    const fills = brush === AUTO && isOnLastColour(draft.get());
    return paint(draft.get(), brush, fills ? blankPatch(draft.get(), cell) : [cell]);
  }

  listenToGestures(board, {
    onTap: tap,
    onStroke(stroke, isNew) {
      if (review.isOn) return;
      if (isNew) beforeStroke = draft.get();
      paint(beforeStroke, brush, stroke, draft.get() !== beforeStroke);
    },
  });
  listenToKeys(board, (key, cell, event) => {
    const letter = key.length === 1 ? LETTERS.indexOf(key.toUpperCase()) : -1;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !event.shiftKey) draft.undo();
    } else if (letter >= 0 && letter < sizeOf(draft.get()) && !review.isOn)
      paint(draft.get(), LETTERS[letter], [cell]);
    else if ((key === "backspace" || key === "delete") && !review.isOn)
      paint(draft.get(), UNPAINTED, [cell]);
    else if (key === "enter" || key === " ") tap(cell);
    else return false;
    return true;
  });
  /** @param {number} size */
  const startBlank = (size) => draft.startOver(withNeed(blankDraft(size), needOf(draft.get())));
  sizeMenu.addEventListener("change", () => startBlank(Number(sizeMenu.value)));
  find('[data-action="clear"]').addEventListener("click", () => {
    startBlank(sizeOf(draft.get()));
    setCurrentCell(board, 0);
  });

  /** @param {string} chosen */
  function choose(chosen) {
    brush = chosen;
    for (const button of findAll("[data-brush]"))
      patch(button, { "aria-pressed": String(button.dataset.brush === brush) });
  }

  /** @param {number} size */
  function resize(size) {
    cells = buildGrid(board, size);
    sizeMenu.value = String(size);
    const swatches = range(size).map((region) =>
      html(
        "button",
        { "data-brush": LETTERS[region], "data-colour": brushColour(region) },
        LETTERS[region],
      ),
    );
    const buttons = [
      html("button", { "data-brush": AUTO }, t("Auto")),
      ...swatches,
      html("button", { "data-brush": UNPAINTED }, t("Erase")),
    ];
    for (const button of buttons)
      button.addEventListener("click", () => choose(button.dataset.brush ?? AUTO));
    find("#brushes").replaceChildren(...buttons);
    choose(AUTO);
  }

  return () => {
    annotate(draft.notes);
    const inDoubt = [...annotations.doubtful, ...annotations.unsure];
    const size = sizeOf(draft.get());
    const regions = regionsOf(draft.get());
    const tones = tonesOf(wishesOf(annotations.drawn.join("")));
    if (cells.length !== size * size) resize(size);
    review.draw();
    drawNeed();
    board.classList.toggle("lettered", !review.isOn);
    for (const [square, region] of regions.entries()) {
      const name =
        region < 0 ? t("not painted") : t("region {letter}", { letter: LETTERS[region] });
      const isRinged = (inDoubt.length ? inDoubt : draft.differing).includes(square);
      const mark = annotations.cats.includes(square)
        ? "cat"
        : annotations.crosses.includes(square) && "cross";
      cells[square].replaceChildren(
        ...(mark ? [picture(mark === "cat" ? "cat-content" : mark, "piece")] : []),
      );
      patch(cells[square], {
        "data-colour": region >= 0 && brushColour(region),
        "data-tone": tones[region],
        "data-letter": LETTERS[region],
        "data-state": mark,
        "data-light": isRinged && "target",
        "aria-label": cellLabel(square, size, [
          name,
          mark && CONTENTS[mark],
          isRinged && t("ringed"),
        ]),
      });
    }
    board.querySelector(".borders")?.remove();
    board.append(regionBorders(regions, tones));
  };
}
