// A link to the board in play, which opens it for anyone.

import { linkTo, seriesAt } from "../support/site.js";
import { copy } from "./share.js";

const HAS_OWN_ADDRESS = /^(pack-|gallery$|custom$|practice$)/;

/** @param {import("./game-page.js").Game<any, any, any, any>} played @param {HTMLElement} button */
export function copyLink({ round: { place }, routeToBoard }, button) {
  const here = new URL(location.href);
  const series = place && seriesAt(place);
  here.hash = "";
  if (series) return copy(linkTo(`${series.route}?date=${place.id}`), button);
  if (!place || HAS_OWN_ADDRESS.test(place.deck)) return copy(here.href, button);
  return copy(linkTo(`${place.game}/${routeToBoard}`), button);
}
