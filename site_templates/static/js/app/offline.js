// The page's side of offline play: the status in Settings, and the offer of a new release.

import { ROOT } from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const QUIET_MILLISECONDS = 400;
const STATUS = {
  ready: t("Ready to play offline"),
  saving: t("Getting ready for offline play…"),
  unavailable: t("This browser cannot save the site for offline play."),
};

/** @param {keyof typeof STATUS} status */
function showStatus(status) {
  const line = find("#offline-status");
  line.textContent = STATUS[status];
  line.dataset.status = status;
}

/** The worker looks in its cache each time, because a browser may have cleared it. */
function askStatus() {
  navigator.serviceWorker.controller?.postMessage("status");
}

/**
 * Chromium leaves a new worker waiting if the old one is asked for a file just as it hands over,
 * and a page's first tap asks for several. So this waits until the page is quiet.
 * @param {ServiceWorker} waiting
 */
export function handOverTo(waiting) {
  let timer = 0;
  const requests = new PerformanceObserver(waitAnew);
  function waitAnew() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      requests.disconnect();
      waiting.postMessage("take over");
    }, QUIET_MILLISECONDS);
  }
  requests.observe({ type: "resource" });
  waitAnew();
}

let hasOffered = false;

/** @param {() => void} run */
function offerReload(run) {
  if (hasOffered) return;
  hasOffered = true;
  toast(t("A new version is ready."), [{ label: t("Reload"), run, primary: true, leaves: true }]);
}

async function register() {
  const workers = navigator.serviceWorker;
  let hadWorker = workers.controller !== null;
  let wantsReload = false;
  workers.addEventListener("message", ({ data }) => showStatus(data ? "ready" : "saving"));
  workers.addEventListener("controllerchange", () => {
    if (wantsReload) location.reload();
    else if (hadWorker) offerReload(reload);
    hadWorker = true;
    askStatus();
  });
  workers.startMessages();
  askStatus();
  find("#settings").addEventListener("opening", askStatus);

  const registration = await workers.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
  function reload() {
    wantsReload = true;
    if (registration.waiting) handOverTo(registration.waiting);
    else location.reload();
  }
  function watch() {
    if (registration.waiting && registration.active) offerReload(reload);
    registration.installing?.addEventListener("statechange", watch);
  }
  registration.addEventListener("updatefound", watch);
  watch();
  // After a hard reload the worker is running, but has to be asked to serve this page.
  if (!hadWorker) registration.active?.postMessage("take over");
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

showStatus("saving");
register().catch(() => hasWorker() || showStatus("unavailable"));
