// Keeping the saves safe: joining the tabs, and telling the player where the browser will not keep them.

import { isUnderWay, savedRounds } from "../saves/rounds.js";
import { storage, tabStorage } from "../saves/storage.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { dropToast, toast } from "../ui/notices.js";

const EMPTY_APP = t(
  "Played in your browser before? To bring your saves along, export them from Settings there, then import the file here.",
);

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(storage.prefix) ?? true) storage.changedOutside();
  });
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && storage.changedOutside());
  storage.onUnsaved = () => {
    storage.onUnsaved = () => {};
    toast(t("Progress is not being saved, because this browser’s storage is blocked or full."));
  };
  const isApp =
    matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  if (isApp && !hasSaves() && tabStorage.isFirstTime("empty-app")) offerImport();
}

const hasSaves = () =>
  storage.keys("result:").length > 0 || savedRounds().some(({ save }) => isUnderWay(save));

/** An app on an Apple Home Screen does not share the browser's storage. */
function offerImport() {
  function run() {
    dropToast(EMPTY_APP);
    find('[data-opens="settings"]').click();
    find("#import-saves").focus();
  }
  toast(EMPTY_APP, [{ label: t("Import"), run, primary: true }]);
}
