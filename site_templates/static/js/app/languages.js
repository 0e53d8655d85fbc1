// A change of language keeps the player on their board, and says so if it could not be made.

import { boardQuery } from "../support/site.js";
import { t } from "../support/words.js";
import { find, findAll } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

find("#settings").addEventListener("opening", () => {
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#languages a")))
    link.search = boardQuery();
});

// The worker has sent us here from a language that it has not kept. The page may have tidied its address.
if (performance.getEntriesByType("navigation")[0]?.name.endsWith("#offline")) {
  history.replaceState(history.state, "", location.pathname + location.search);
  toast(t("You need to be online the first time you use that language."));
}
