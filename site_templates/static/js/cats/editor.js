// The editor's board and brushes.

import { range } from "../support/lists.js";
import { capitalised, cellPlace, t } from "../support/words.js";
import { find, findAll, html, patch, picture } from "../ui/dom.js";
import { listenToGestures } from "../ui/gestures.js";
import { buildGrid, listenToKeys, setCurrentCell } from "../ui/grid.js";
import { LETTERS, regionsOf, sizeOf } from "./board.js";
import { brought } from "./brought.js";
import { brushColour, tonesOf, wishesOf } from "./colours.js";
import { drawnIn } from "./finishing.js";
import { AUTO, blankDraft, blankPatch, isOnLastColour, painted, UNPAINTED } from "./painting.js";
import { Review } from "./screenshot/review.js";
import { CONTENTS, regionBorders } from "./view.js";

/** @import { Draft } from "../editor/draft.js" */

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
  draft.doubt = () =>
    review.doubtful.length ? t("The ringed squares may be misread, or the grid cut off.") : "";
  draft.onOtherBoard = () => review.end();

  /** A tap fills the whole of the last region, which is usually the largest. @param {number} cell */
  function tap(cell) {
    if (review.isOn) return review.tap(cell);
    const fills = brush === AUTO && isOnLastColour(draft.get());
    return draft.set(painted(draft.get(), brush, fills ? blankPatch(draft.get(), cell) : [cell]));
  }

  listenToGestures(board, {
    onTap: tap,
    onStroke(stroke, isNew) {
      if (review.isOn) return;
      if (isNew) beforeStroke = draft.get();
      draft.set(painted(beforeStroke, brush, stroke), draft.get() !== beforeStroke);
    },
  });
  listenToKeys(board, (key, cell, event) => {
    const letter = key.length === 1 ? LETTERS.indexOf(key.toUpperCase()) : -1;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !event.shiftKey) draft.undo();
    } else if (letter >= 0 && letter < sizeOf(draft.get()) && !review.isOn)
      draft.set(painted(draft.get(), LETTERS[letter], [cell]));
    else if ((key === "backspace" || key === "delete") && !review.isOn)
      draft.set(painted(draft.get(), UNPAINTED, [cell]));
    else if (key === "enter" || key === " ") tap(cell);
    else return false;
    return true;
  });
  sizeMenu.addEventListener("change", () => draft.startOver(blankDraft(Number(sizeMenu.value))));
  find('[data-action="clear"]').addEventListener("click", () => {
    draft.startOver(blankDraft(sizeOf(draft.get())));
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
    const size = sizeOf(draft.get());
    const regions = regionsOf(draft.get());
    const tones = tonesOf(wishesOf(drawnIn(draft.get())));
    if (cells.length !== size * size) resize(size);
    find("#game").classList.toggle("reviewing", review.isOn);
    board.classList.toggle("lettered", !review.isOn);
    for (const [square, region] of regions.entries()) {
      const name =
        region < 0 ? t("not painted") : t("region {letter}", { letter: LETTERS[region] });
      const isRinged = (review.doubtful.length ? review.doubtful : draft.differing).includes(
        square,
      );
      const mark = brought.cats.includes(square)
        ? "cat"
        : brought.crosses.includes(square) && "cross";
      cells[square].replaceChildren(
        ...(mark ? [picture(mark === "cat" ? "cat-content" : mark, "piece")] : []),
      );
      patch(cells[square], {
        "data-colour": region >= 0 && brushColour(region),
        "data-tone": tones[region],
        "data-letter": LETTERS[region],
        "data-state": mark,
        "data-light": isRinged && "target",
        "aria-label": capitalised(
          [cellPlace(square, size), name, mark && CONTENTS[mark], isRinged && t("ringed")]
            .filter(Boolean)
            .join(", "),
        ),
      });
    }
    board.querySelector(".borders")?.remove();
    board.append(regionBorders(regions, tones));
  };
}
