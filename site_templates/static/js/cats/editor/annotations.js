// What a player's own board has besides its regions: from a screenshot its colours and marks,
// and from a drawing the letters that were drawn.

import { isCellList } from "../../support/checks.js";
import { queryParameter } from "../../support/site.js";
import { COLOUR_NAMES } from "../../support/words.js";
import { COLOURS, inOpponents } from "../colours.js";
import { namesOf } from "../screenshot/colour-names.js";

/**
 * @typedef {object} Annotations
 * @property {string[]} fills by COLOURS, as hex or empty
 * @property {number[]} cats
 * @property {number[]} crosses
 * @property {number[]} doubtful the squares whose colour may be misread, until they are tapped
 * @property {number[]} unsure the same for their marks
 * @property {string[]} drawn
 */

const MOST_SQUARES = 14 * 14;
const DARK_BELOW = 0.55;
const OUR_NAMES = { ...COLOUR_NAMES };
const sheet = new CSSStyleSheet();

/** @param {string} name */
function squaresIn(name) {
  const squares = [...new Set(queryParameter(name)?.split(".").map(Number))];
  return isCellList(squares, MOST_SQUARES) ? squares : [];
}

/** @type {Annotations} */
const NOTHING = { fills: [], cats: [], crosses: [], doubtful: [], unsure: [], drawn: [] };

/** What is on the page now. */
export const annotations = { ...NOTHING };

/** Fills take the place of the site's own colours, and their names too. @param {Partial<Annotations>} what */
export function annotate(what) {
  const { fills } = Object.assign(annotations, NOTHING, what);
  const names = namesOf(fills);
  for (const [at, colour] of COLOURS.entries())
    COLOUR_NAMES[colour] = names[at] ?? OUR_NAMES[colour];
  const rules = fills.map((fill, at) => {
    const ink = inOpponents(`#${fill}`)[0] < DARK_BELOW ? "light" : "ink";
    return (
      fill &&
      `:root body [data-colour="${COLOURS[at]}"] { --fill: #${fill}; color: var(--board-${ink}) }`
    );
  });
  sheet.replaceSync(rules.join(""));
}

export const annotationQuery = () =>
  Object.fromEntries(
    Object.keys(NOTHING)
      .map((name) => [name, Reflect.get(annotations, name).join(name === "drawn" ? "" : ".")])
      .filter(([, text]) => text),
  );

document.adoptedStyleSheets = [sheet];
annotate({
  fills: (queryParameter("fills")?.split(".", COLOURS.length) ?? []).map((fill) =>
    /^[0-9a-f]{6}$/.test(fill) ? fill : "",
  ),
  cats: squaresIn("cats"),
  crosses: squaresIn("crosses"),
  doubtful: squaresIn("doubtful"),
  unsure: squaresIn("unsure"),
  drawn: queryParameter("drawn")?.match(/[A-Z]/g) ?? [],
});
