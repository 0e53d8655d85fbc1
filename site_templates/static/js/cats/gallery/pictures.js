// A board as a picture: its thumbnail, and its name in the player's language.

import { loadWords } from "../../play/decks.js";
import { svg } from "../../ui/dom.js";
import { borderPath, regionsOf, sizeOf } from "../board.js";

/**
 * @param {string} board @param {string[]} colours by region; one without any is left blank
 * @param {import("../colours.js").Tone} [tone]
 */
export function thumbnail(board, colours, tone) {
  const [size, regions] = [sizeOf(board), regionsOf(board)];
  const squares = regions.flatMap((region, square) => {
    const place = { x: square % size, y: Math.floor(square / size), width: 1, height: 1 };
    const colour = { "data-colour": colours[region], "data-tone": tone };
    return colours[region] ? [svg("rect", { ...place, ...colour })] : [];
  });
  const d = borderPath(regions, (one, other) => Boolean(colours[one] || colours[other]));
  const attributes = {
    class: "board-picture",
    viewBox: `0 0 ${size} ${size}`,
    "aria-hidden": true,
  };
  return svg("svg", attributes, ...squares, svg("path", { d }));
}

/** All languages share the boards, which name a picture as its bank does. @returns {Promise<Map<string, string>>} */
export const loadPictureNames = async () =>
  new Map(await loadWords("cats/pictures").catch(() => []));
