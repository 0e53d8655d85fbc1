// A short board that teaches how two cats differ from one. Most of its cats are home already.

import { giveWay } from "../../support/later.js";
import { CATALOG, linkTo, SERIES } from "../../support/site.js";
import { sentences, t } from "../../support/words.js";
import { gamePage } from "../game.js";
import { howToPlace } from "../journey/tutorial.js";
import { catsOf } from "../state.js";

const BOARD =
  "2:AAABBBCCC/DDDBBBCCC/DEDDBBCCC/EEDDBBCCC/EEEEEECCC/FFFEEEGGG/FFFHHHIGG/FFFHHHIII/FFHHHHHHH";
const STARTERS = [18, 21, 37, 39, 51, 53, 56, 58, 69, 71, 73, 76];
const TO_FIND = [0, 2, 14, 16, 32, 34];
// The smallest colour, and the squares at its ends.
const SMALLEST = [0, 1, 2];
const ENDS = [0, 2];

/** Follows whatever the player does. @param {import("../game.js").CatsGame} game */
function guide(game) {
  const cats = catsOf(game.round.state);
  const lacking = ENDS.filter((end) => !cats.includes(end));
  const [title, words] = [
    [
      t("Now the row is full"),
      t(
        "Two cats fill a row, column or colour. Dots show how many each colour still needs. Over to you!",
      ),
    ],
    [
      t("One is not enough"),
      sentences(t("This row and this colour each need a second cat."), howToPlace()),
    ],
    [
      t("Two in every row, column and colour"),
      sentences(t("Cats never touch, so these three squares have one at each end."), howToPlace()),
    ],
  ][lacking.length];
  const lit = { reason: lacking.length ? SMALLEST : [], targets: lacking.slice(0, 1) };
  game.explain({ title, sentence: [words], ...lit });
  return true;
}

function afterWin() {
  const daily = SERIES.find(({ game, name }) => game === "cats" && name === "two");
  const deck = Object.keys(CATALOG.cats.decks).find((name) => name.startsWith("free-two"));
  const ways = [
    ...(deck ? [{ label: t("Free play"), href: linkTo(`cats/free/?pack=${deck}`) }] : []),
    ...(daily ? [{ label: t("Today’s daily"), href: linkTo(daily.route) }] : []),
  ];
  return ways.map((way) => ({ ...way, primary: way === ways.at(-1) }));
}

const solution = [...TO_FIND, ...STARTERS].sort((a, b) => a - b);
await giveWay();
gamePage.open({
  puzzle: { board: BOARD, solution, starters: STARTERS, mode: "relaxed" },
  place: { game: "cats", deck: "two", id: "1" },
  heading: () => [t("A first board"), ""],
  guide,
  afterWin,
});
