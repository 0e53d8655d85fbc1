// A board as a picture: its thumbnail, and its name in the player's language.

import { loadWords } from "../../play/decks.js";
import { svg } from "../../ui/dom.js";
import { borderPath, regionsOf, sizeOf } from "../board.js";

/**
 * @param {string} board @param {string[]} colours by region; one without any is left blank
 * @param {import("../colours.js").Tone[]} [tones] by region
 */
export function thumbnail(board, colours, tones = []) {
  const [size, regions] = [sizeOf(board), regionsOf(board)];
  // One shape for each region, because the gallery's wall has thousands of squares.
  const fills = colours.flatMap((colour, region) => {
    const squares = regions.map((own, square) =>
      own === region ? `M${square % size} ${Math.floor(square / size)}h1v1h-1z` : "",
    );
    const look = { "data-colour": colour, "data-tone": tones[region] };
    return colour ? [svg("g", look, svg("path", { d: squares.join("") }))] : [];
  });
  const d = borderPath(regions, (one, other) => Boolean(colours[one] || colours[other]));
  const attributes = {
    class: "board-picture",
    viewBox: `0 0 ${size} ${size}`,
    "aria-hidden": true,
  };
  return svg("svg", attributes, ...fills, svg("path", { d }));
}

/** All languages share the boards, which name a picture as its bank does. @returns {Promise<Map<string, string>>} */
export const loadPictureNames = async () =>
  new Map(await loadWords("cats/pictures").catch(() => []));
