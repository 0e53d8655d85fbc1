// A page has one game, and each new deal takes the place of the last.

import { loadData } from "./decks.js";

/** @import { Techniques } from "../logic/grader.js" */

/**
 * @template Deal
 * @template {{open(deal: Deal): void, round: {isUnderWay: boolean}}} Game
 * @param {string} name @param {new (deal: Deal, techniques: Techniques) => Game} Game
 */
export function createTable(name, Game) {
  const loadTechniques = () => loadData(`${name}/techniques`);
  // Asked for now, so that they load beside the board and not after it.
  loadTechniques().catch(() => {});
  const table = {
    /** @type {Game | null} */
    game: null,
    /** @returns {boolean} */
    isBusy: () => table.game?.round.isUnderWay ?? false,
    /** @param {Deal} deal */
    async open(deal) {
      const techniques = await loadTechniques();
      if (table.game) table.game.open(deal);
      else table.game = new Game(deal, techniques);
    },
  };
  return table;
}
