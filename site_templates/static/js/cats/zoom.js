// Boards too large for fingers get a switch that enlarges them, to be scrolled.

import { find, patch } from "../ui/dom.js";

const LARGEST_UNZOOMED = 12;

/** @param {number} size of the board that has just been dealt */
export function offerZoom(size) {
  const button = find('[data-action="zoom"]');
  const stage = find("#game .stage");
  /** @param {boolean} isZoomed */
  function zoom(isZoomed) {
    stage.classList.toggle("zoomed", isZoomed);
    patch(button, { "aria-pressed": String(isZoomed) });
    button.onclick = () => zoom(!isZoomed);
  }
  button.hidden = size <= LARGEST_UNZOOMED;
  zoom(false);
}

/** Scroll a zoomed board to what a hint is about. */
export function scrollToHint() {
  const lit = document.querySelector('.zoomed :is([data-light="target"], [data-light="out"])');
  lit?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
