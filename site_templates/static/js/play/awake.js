// Keeps the screen on, for as long as that setting is on and the page is in view.

import { onSettingsChange, settings } from "../saves/settings.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function follow() {
  if (settings().keepAwake && !document.hidden) {
    // A browser may refuse, as on a low battery, and the game is none the worse.
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

onSettingsChange(follow);
document.addEventListener("visibilitychange", follow);
follow();
