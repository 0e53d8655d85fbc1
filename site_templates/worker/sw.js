// The service worker. It keeps one whole release, and serves every page from that release alone.
// The pipeline writes RELEASE above this line, so these bytes change whenever the site does.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
// Sites under one origin share their caches, so ours carry our path and we delete no others.
const OURS = `purrzle:${ROOT.pathname}:`;
const CACHE = OURS + RELEASE.version;
/** @param {string} path */
const addressOf = (path) => new URL(`./${path}`, ROOT).href;
const PLAIN_PAGES = RELEASE.plainPages.map(addressOf);
const ADDRESSES = [...RELEASE.pages, ...RELEASE.files.map((name) => RELEASE.assets + name)].map(
  addressOf,
);

async function missingAddresses() {
  const held = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return ADDRESSES.filter((address) => !held.has(address));
}

/** @param {string} address */
async function keep(address) {
  const isAsset = address.startsWith(ROOT + RELEASE.assets);
  // An asset's address names its content, so the browser's own cache is worth a first try.
  for (const cache of /** @type {RequestCache[]} */ (
    isAsset ? ["default", "reload"] : ["reload"]
  )) {
    const response = await fetch(address, { cache });
    const isPage = response.headers.get("Content-Type")?.includes("html");
    // In mid-deployment a host may still send another release's page, or a page for a missing file.
    const belongs = isAsset ? !isPage : (await response.clone().text()).includes(RELEASE.assets);
    if (response.ok && !response.redirected && belongs) {
      return (await caches.open(CACHE)).put(address, response);
    }
  }
  throw new Error(`${address} is not ready`);
}

/** Nothing depends on these, so one that fails does not hold the release back. */
async function keepPlainPages() {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(
    PLAIN_PAGES.map(async (address) => {
      const response = await fetch(address, { cache: "reload" });
      if (response.ok && !response.redirected) await cache.put(address, response);
    }),
  );
}

async function keepAll() {
  const waiting = await missingAddresses();
  // A few at a time, so that the page's own requests are not stuck behind hundreds.
  const lanes = Array.from({ length: 4 }, async () => {
    for (let address = waiting.pop(); address; address = waiting.pop()) await keep(address);
  });
  await Promise.all([...lanes, keepPlainPages()]);
}

/** A tab that has not reloaded yet still needs the release before this one. */
async function dropOldReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  const served = [];
  for (const name of names) if (await caches.match(SERVED, { cacheName: name })) served.push(name);
  const spared = served.at(-1);
  await Promise.all(names.filter((name) => name !== spared).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(SERVED, new Response());
}

/** The mark of a release that has been in use, as opposed to one whose download was abandoned. */
const SERVED = `${ROOT}served`;

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  if (request.mode === "navigate" && ADDRESSES.includes(`${address}/`)) {
    return Response.redirect(`${address}/${url.search}`);
  }
  const from = address.startsWith(`${ROOT}assets/`) ? {} : { cacheName: CACHE };
  const kept = await caches.match(address, { ...from, ignoreVary: true });
  // A plain page cannot offer a reload, so its copy is only for when there is no connection.
  if (kept && PLAIN_PAGES.includes(address)) return fetch(request).catch(() => kept);
  return kept ?? fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function reportStatus({ source }) {
  const isWhole = (await missingAddresses()).length === 0;
  source?.postMessage(isWhole);
  if (isWhole) return;
  await keepAll();
  source?.postMessage(true);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "status") event.waitUntil(reportStatus(event).catch(() => {}));
  if (event.data !== "take over") return;
  worker.skipWaiting();
  // Only a worker that is active already can claim; a waiting one does so as it activates.
  worker.clients.claim().catch(() => {});
});
