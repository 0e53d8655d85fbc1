// What a board brings with it from a screenshot: its colours, and the marks that were on it.

import { isCellList } from "../support/checks.js";
import { queryParameter } from "../support/site.js";
import { COLOURS, inOpponents } from "./colours.js";

/** @typedef {{fills: string[], cats: number[], crosses: number[]}} Brought fills go by COLOURS, as hex or empty */

const MOST_SQUARES = 144;
const DARK_BELOW = 0.55;
const sheet = new CSSStyleSheet();

/** @param {string} name */
function squaresIn(name) {
  const squares = queryParameter(name)?.split(".").map(Number);
  return isCellList(squares, MOST_SQUARES) ? squares : [];
}

/** @type {Brought} */
export const brought = { fills: [], cats: [], crosses: [] };

/** With nothing given, the site's own colours come back. @param {Partial<Brought>} [what] */
export function bring({ fills = [], cats = [], crosses = [] } = {}) {
  const sound = fills
    .slice(0, COLOURS.length)
    .map((fill) => (/^[0-9a-f]{6}$/.test(fill) ? fill : ""));
  Object.assign(brought, { fills: sound, cats, crosses });
  const rules = sound.map((fill, at) => {
    const ink = inOpponents(`#${fill}`)[0] < DARK_BELOW ? "light" : "ink";
    return (
      fill &&
      `:root body [data-colour="${COLOURS[at]}"] { --fill: #${fill}; color: var(--board-${ink}) }`
    );
  });
  sheet.replaceSync(rules.join(""));
}

export const broughtQuery = () =>
  Object.fromEntries(
    Object.entries(brought).flatMap(([name, list]) =>
      list.length ? [[name, list.join(".")]] : [],
    ),
  );

document.adoptedStyleSheets = [sheet];
bring({
  fills: queryParameter("fills")?.split("."),
  cats: squaresIn("cats"),
  crosses: squaresIn("crosses"),
});
