// What a Journey level adds to a win: its paws, the way through its chapter, and a chapter's reward.

import { linkTo, seriesAt } from "../support/site.js";
import { catIn, html } from "../ui/dom.js";
import { gamePage } from "./game.js";
import { pawsFor } from "./paws.js";
import { COATS, chapterEnds, journeyLength } from "./progress.js";
import { scoreOf } from "./state.js";

/** @import { Ending } from "../play/ending.js" */

/** @param {Ending} ending @param {number} level @param {() => unknown} run deals the next @returns {Ending} */
export function withLevel(ending, level, run) {
  const state = gamePage.game?.round.state;
  const ends = chapterEnds();
  const chapter = ends.findIndex((last) => level <= last);
  const map = { label: "Map", href: linkTo("cats/map/") };
  const next = { label: "Next level", run, primary: true };
  const paws = state ? [pawsFor(scoreOf(state), state.puzzle)] : [];
  if (chapter < 0) return { ...ending, progress: paws, actions: [...ending.actions, next] };
  const before = ends[chapter - 1] ?? 0;
  const [value, max] = [level - before, ends[chapter] - before];
  const name = `Chapter ${chapter + 1}`;
  const bar = html("label", {}, name, html("progress", { value, max }), `${value} of ${max}`);
  const plain = { ...ending, progress: [...paws, bar], actions: [...ending.actions, map, next] };
  if (value < max) return plain;
  const coat = COATS[chapter];
  const reward = { coat, note: coat ? `A ${coat} cat joins your litter.` : ending.note };
  if (level < journeyLength()) return { ...plain, ...reward, title: `${name} is done!` };
  const big = seriesAt({ game: "cats", deck: "daily-big" });
  const onward = big ? { label: `${big.title} daily`, href: linkTo(big.route) } : map;
  return {
    ...plain,
    ...reward,
    title: "The Journey is done!",
    progress: [litter(), `All ${level} levels`],
    actions: [...ending.actions, onward, { ...next, label: "Next level: encore" }],
  };
}

function litter() {
  const cats = COATS.slice(0, chapterEnds().length).map((coat) => catIn(coat, "delighted"));
  return html("span", { class: "litter" }, ...cats);
}
