// The service worker. It keeps one whole release, in the languages that have been opened, and serves
// their pages from that release alone. An operator's *plain* pages, which name none of its assets,
// belong to no release.
// The pipeline writes RELEASE above this line, so these bytes change whenever the site does.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
// Sites under one origin share their caches, so ours carry our path and we delete no others.
const OURS = `purrzle:${ROOT.pathname}:`;
const CACHE = OURS + RELEASE.version;
const ANY_VARIANT = { ignoreVary: true };
/** @param {string} path */
const addressOf = (path) => new URL(`./${path}`, ROOT).href;
/** @param {string} name */
const assetAt = (name) => addressOf(RELEASE.assets + name);

/** The first is served at the root. */
const LANGUAGES = RELEASE.languages.map(({ folder, pages, plainPages, files }) => ({
  home: addressOf(folder),
  addresses: [...files.map(assetAt), ...pages.map(addressOf)],
  plainPages: plainPages.map(addressOf),
}));
const PLAIN_PAGES = LANGUAGES.flatMap(({ plainPages }) => plainPages);
const ADDRESSES = LANGUAGES.flatMap(({ addresses }) => addresses);

// Netlify sends `pt-BR/` on to `pt-br/`, so to this worker the two are one page.
/** @param {string} address */
const folded = (address) => address.toLowerCase();
const SPELLINGS = new Map([...ADDRESSES, ...PLAIN_PAGES].map((one) => [folded(one), one]));
/** @param {string} address */
const asKept = (address) =>
  ADDRESSES.includes(address) ? address : (SPELLINGS.get(folded(address)) ?? address);

/** @param {string} address */
const languageAt = (address) =>
  LANGUAGES.findLast(({ home }) => folded(address).startsWith(folded(home)));

/** Only those that are open in a tab, or were kept before, are worth their download. */
async function languagesInUse() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.map(({ url }) => languageAt(url));
  const kept = await Promise.all(LANGUAGES.map(({ home }) => caches.match(home, ANY_VARIANT)));
  const used = LANGUAGES.filter((language, index) => open.includes(language) || kept[index]);
  return used.length ? used : LANGUAGES.slice(0, 1);
}

async function missingAddresses() {
  const held = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  const own = (await languagesInUse()).flatMap(({ addresses }) => addresses);
  return [...own, ...RELEASE.files.map(assetAt)].filter((address) => !held.has(address));
}

/** @param {string} address */
const isAsset = (address) => address.startsWith(ROOT + RELEASE.assets);

/** @param {string} address @param {Response} response @returns {Promise<boolean>} whether it was kept */
async function store(address, response) {
  const isPage = response.headers.get("Content-Type")?.includes("html");
  // In mid-deployment a host may still send another release's page, or a page for a missing file.
  const belongs = isAsset(address)
    ? !isPage
    : PLAIN_PAGES.includes(address) || (await response.clone().text()).includes(RELEASE.assets);
  const isElsewhere = response.redirected && folded(response.url) !== folded(address);
  if (!response.ok || isElsewhere || !belongs) return false;
  // A copy, because a browser refuses a page that was redirected on its way into the cache.
  await (await caches.open(CACHE)).put(address, new Response(response.body, response));
  return true;
}

/** @param {string} address */
async function keep(address) {
  // An asset's address names its content, so the browser's own cache is worth a first try.
  if (isAsset(address) && (await store(address, await fetch(address)))) return;
  if (!(await store(address, await fetch(address, { cache: "reload" }))))
    throw new Error(`${address} is not ready`);
}

/** Nothing depends on these, so one that fails does not hold the release back. */
async function keepPlainPages() {
  const addresses = (await languagesInUse()).flatMap(({ plainPages }) => plainPages);
  await Promise.allSettled(addresses.map(keep));
}

async function keepAll() {
  const waiting = await missingAddresses();
  // A few at a time, so that the page's own requests are not stuck behind hundreds.
  const lanes = Array.from({ length: 4 }, async () => {
    for (let address = waiting.shift(); address; address = waiting.shift()) await keep(address);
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

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  const address = asKept(url.origin + url.pathname.replace(/\/index\.html$/, "/"));
  const isPage = request.mode === "navigate";
  if (isPage && ADDRESSES.includes(asKept(`${address}/`))) {
    return Response.redirect(`${address}/${url.search}`);
  }
  const from = address.startsWith(`${ROOT}assets/`) ? {} : { cacheName: CACHE };
  const kept = await caches.match(address, { ...from, ...ANY_VARIANT });
  // A plain page cannot offer a reload, so its copy is only for when there is no connection.
  if (kept && PLAIN_PAGES.includes(address)) return fetch(request).catch(() => kept);
  if (kept) return kept;
  // A language that has just been opened keeps what is on the screen first, as it comes.
  const fetched = fetch(request).then((response) => {
    if (ADDRESSES.includes(address))
      event.waitUntil(store(address, response.clone()).catch(() => {}));
    return response;
  });
  return isPage ? fetched.catch(() => inKeptLanguage(address, url.search)) : fetched;
}

/** Without a connection, the same page in another language is better than none. It says so itself. @param {string} address @param {string} query */
async function inKeptLanguage(address, query) {
  const route = address.slice(languageAt(address)?.home.length);
  for (const { home } of LANGUAGES) {
    const kept = await caches.match(home + route, { cacheName: CACHE, ...ANY_VARIANT });
    if (kept) return Response.redirect(`${home}${route}${query}#offline`);
  }
  return Response.error();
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
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event));
});

worker.addEventListener("message", (event) => {
  if (event.data === "status") event.waitUntil(reportStatus(event).catch(() => {}));
  if (event.data !== "take over") return;
  worker.skipWaiting();
  // Only a worker that is active already can claim; a waiting one does so as it activates.
  worker.clients.claim().catch(() => {});
});
