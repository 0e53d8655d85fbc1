// The links in Settings that lead to this page in another language keep the player on their board.

import { boardQuery } from "../support/site.js";
import { find, findAll } from "../ui/dom.js";

find("#settings").addEventListener("opening", () => {
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#languages a")))
    link.search = boardQuery();
});
