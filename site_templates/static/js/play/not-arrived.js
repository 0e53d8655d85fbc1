// A daily that this copy of the site does not have. It looks for a newer copy, and deals nothing.

import { hasArrived } from "../support/site.js";
import { t } from "../support/words.js";
import { find } from "../ui/dom.js";
import { setHeading } from "./controls.js";

const LOOK_EVERY_MILLISECONDS = 5 * 60_000;
const STATUS = {
  looking: t("Looking for an update…"),
  none: t("There is no update yet. This page will keep looking."),
  unreachable: t("We could not look for an update. Check your connection."),
};

/** @param {ServiceWorkerRegistration} registration @returns {Promise<boolean>} whether there was one */
async function takeNewRelease(registration) {
  const { handOverTo } = await import("../app/offline.js");
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return false;
  return new Promise((resolve, reject) => {
    worker.onstatechange = follow;
    follow();
    function follow() {
      if (worker?.state === "installed") handOverTo(worker);
      else if (worker?.state === "activated") resolve(true);
      else if (worker?.state === "redundant") reject();
    }
  });
}

/** Where no service worker keeps the site, the browser's own cache may. @param {string} date */
async function hostHas(date) {
  const response = await fetch(location.href, { cache: "reload" });
  const { dataset } = new DOMParser().parseFromString(await response.text(), "text/html").body;
  return "catalog" in dataset && hasArrived(date, dataset.lastDaily ?? "");
}

let awaited = "";
let isLooking = false;

async function look() {
  if (isLooking || document.hidden) return;
  isLooking = true;
  const status = find("#not-arrived p");
  status.textContent = STATUS.looking;
  try {
    const workers = navigator.serviceWorker;
    const registration = workers?.controller && (await workers.getRegistration());
    if (await (registration ? takeNewRelease(registration) : hostHas(awaited))) location.reload();
    else status.textContent = STATUS.none;
  } catch {
    status.textContent = STATUS.unreachable;
  }
  isLooking = false;
}

/** @param {{name: string, when: string, date: string}} day @param {boolean} isPast */
export function waitForDay({ name, when, date }, isPast) {
  if (!awaited) {
    find("#not-arrived button").addEventListener("click", look);
    document.addEventListener("visibilitychange", look);
    addEventListener("online", look);
    setInterval(look, LOOK_EVERY_MILLISECONDS);
  }
  awaited = date;
  setHeading(name, when);
  find("#not-arrived h2").textContent = isPast
    ? t("That day’s puzzle has not arrived")
    : t("Today’s puzzle has not arrived");
  find("#game").hidden = true;
  find("#not-arrived").hidden = false;
  look();
}
