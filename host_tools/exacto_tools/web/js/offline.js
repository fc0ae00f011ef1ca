// The service worker. It keeps one whole version of the site, and answers from that.
// The build writes SITE above this line: see offline.d.ts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const OURS = `exacto ${HOME} `; // a host's other sites have caches here too
const CACHE = OURS + SITE.version;

worker.addEventListener('install', (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(kept(HOME, event.request));
  } else if (address.startsWith(HOME + SITE.folder)) {
    event.respondWith(kept(address, event.request));
  }
});

/** If any of it is missing or cut short, the version before stays, and the browser tries again later. */
async function keepThisVersion() {
  const page = await fetch(HOME, { cache: 'no-cache', redirect: 'error' });
  if (!(await page.clone().text()).includes(`${SITE.folder}main.js`)) {
    throw new Error('The page is of another version: the upload is not finished.');
  }
  const cache = await caches.open(CACHE);
  const files = Object.entries(SITE.files).map(
    ([name, integrity]) => new Request(SITE.folder + name, { integrity, cache: 'no-cache' }),
  );
  await cache.addAll(files);
  await cache.put(HOME, page);
  await worker.skipWaiting(); // an open page has loaded all that it needs
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Request} request for if the browser has emptied the cache
 */
async function kept(address, request) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
