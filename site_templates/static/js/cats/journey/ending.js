// What a Journey level adds to a win: its paws, the way through its chapter, and a chapter's reward.

import { readResult } from "../../saves/results.js";
import { linkTo, seriesAt } from "../../support/site.js";
import { t } from "../../support/words.js";
import { catIn, html } from "../../ui/dom.js";
import { gamePage } from "../game.js";
import { outcomeOf } from "../state.js";
import { COATS, chapterEnds, journeyLength, levelPlace } from "./progress.js";
import { COAT_NAMES, pawsFor } from "./rewards.js";

/** @import { Ending } from "../../play/ending.js" */

/** @param {Ending} ending @param {number} level @param {() => unknown} run deals the next @returns {Ending} */
export function withLevel(ending, level, run) {
  const state = gamePage.game?.round.state;
  const ends = chapterEnds();
  const chapter = ends.findIndex((last) => level <= last);
  const map = { label: t("Map"), href: linkTo("cats/map/") };
  const next = { label: t("Next level"), run, primary: true };
  const paws = state ? pawsFor(outcomeOf(state).score, state.puzzle) : [];
  if (chapter < 0) return { ...ending, progress: paws, actions: [next] };
  const before = ends[chapter - 1] ?? 0;
  const [value, max] = [level - before, ends[chapter] - before];
  const name = t("Chapter {number}", { number: chapter + 1 });
  const bar = html(
    "label",
    {},
    name,
    html("progress", { value, max }),
    t("{number} of {total}", { number: value, total: max }),
  );
  const plain = { ...ending, progress: [...paws, bar], actions: [map, next] };
  if (value < max || readResult(levelPlace(level))?.replay) return plain;
  const coat = COATS[chapter];
  const reward = {
    coat,
    note: coat ? t("{cat} joins your litter.", { cat: COAT_NAMES[coat] }) : ending.note,
  };
  if (level < journeyLength())
    return { ...plain, ...reward, title: t("Chapter {number} is done!", { number: chapter + 1 }) };
  const big = seriesAt({ game: "cats", deck: "daily-big" });
  const onward = big ? { label: big.label, href: linkTo(big.route) } : map;
  return {
    ...plain,
    ...reward,
    title: t("The Journey is done!"),
    progress: [
      litter(),
      t({ one: "All {count} level", other: "All {count} levels" }, { count: level }),
    ],
    actions: [{ ...next, label: t("Next level: encore") }],
    extras: [...(ending.extras ?? []), onward],
  };
}

function litter() {
  const cats = COATS.slice(0, chapterEnds().length).map((coat) => catIn(coat, "delighted"));
  return html("span", { class: "litter" }, ...cats);
}
