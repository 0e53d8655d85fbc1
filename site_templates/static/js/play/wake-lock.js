// Keeps the screen on, for as long as that setting is on and the page is in view.

import { onSettingsChange, settings } from "../saves/settings.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

async function follow() {
  if (!settings().keepAwake || document.hidden) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock) {
    const asked = navigator.wakeLock?.request("screen").catch(() => null);
    lock = asked;
    const held = await asked;
    function forget() {
      if (lock === asked) lock = null;
    }
    // A browser may refuse it or take it back, as on a low battery. The next tap asks again.
    if (held) held.onrelease = forget;
    else forget();
  }
}

onSettingsChange(follow);
// Safari grants it only after a gesture on this very page.
for (const type of ["visibilitychange", "pointerup", "keydown"])
  document.addEventListener(type, follow);
follow();
