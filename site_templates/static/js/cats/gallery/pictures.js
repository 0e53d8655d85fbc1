// A board as a picture: its thumbnail, and its name in the player's language.

import { loadWords } from "../../play/decks.js";
import { svg } from "../../ui/dom.js";
import { borderPath, regionsOf, sizeOf } from "../board.js";

/** @import { Tone } from "../colours.js" */

/**
 * One shape for each region, because the gallery's wall has thousands of squares.
 * @param {string} board @param {string[]} colours by region; one without any is left blank
 * @param {Tone[]} tones by region
 */
export function regionFills(board, colours, tones) {
  const [size, regions] = [sizeOf(board), regionsOf(board)];
  return colours.flatMap((colour, region) => {
    const squares = regions.map((own, square) =>
      own === region ? `M${square % size} ${Math.floor(square / size)}h1v1h-1z` : "",
    );
    const look = { "data-colour": colour, "data-tone": tones[region] };
    return colour ? [svg("g", look, svg("path", { d: squares.join("") }))] : [];
  });
}

/** @param {string} board @param {string[]} colours @param {Tone[]} [tones] */
export function thumbnail(board, colours, tones = []) {
  const [size, regions] = [sizeOf(board), regionsOf(board)];
  const d = borderPath(regions, (one, other) => Boolean(colours[one] || colours[other]));
  const attributes = {
    class: "board-picture",
    viewBox: `0 0 ${size} ${size}`,
    "aria-hidden": true,
  };
  return svg("svg", attributes, ...regionFills(board, colours, tones), svg("path", { d }));
}

/** All languages share the boards, which name a picture as its bank does. @returns {Promise<Map<string, string>>} */
export const loadPictureNames = async () =>
  new Map(await loadWords("cats/pictures").catch(() => []));
