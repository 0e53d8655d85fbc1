// The links in Settings that lead to this page in another language keep the player on their board.
import { find, findAll } from "../ui/dom.js";
import { boardQuery } from "../ui/way-back.js";

find("#settings").addEventListener("opening", () => {
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#languages a")))
    link.search = boardQuery();
});
