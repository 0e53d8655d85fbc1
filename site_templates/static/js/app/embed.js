// In another site's frame, only this page's own boards open in place. Other links get a new tab.

import { tabStorage } from "../saves/storage.js";
import { boardQuery } from "../support/site.js";
import { t } from "../support/words.js";
import { toast } from "../ui/notices.js";

addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!link) return;
  const isWayOut = link.id === "way-out";
  const address = new URL(
    isWayOut ? (link.dataset.route ?? boardQuery()) : link.href,
    location.href,
  );
  if (isWayOut) address.searchParams.delete("embed");
  else if (address.pathname === location.pathname) address.searchParams.set("embed", "");
  else link.target = "_blank";
  link.href = address.href;
});

// WebKit soon forgets what a frame from another site has stored, and no test of storage shows it.
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom/.test(navigator.userAgent);
const isOnAnotherSite = parent !== window && !frameElement;
if (isWebKit && isOnAnotherSite && tabStorage.isFirstTime("embed"))
  toast(
    t("This browser forgets games played inside another site. To keep yours, use the link above."),
  );
