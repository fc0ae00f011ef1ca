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

/** If any file is missing or cut short, the version before stays until the next try. */
async function keepThisVersion() {
  const page = await fetchWhole('index.html', `${SITE.lastWords} ${SITE.folder}`);
  const cache = await caches.open(CACHE);
  const keeping = Object.entries(SITE.files).map(async ([name, integrity]) => {
    // A host may change text and pictures on the way: their line ends, their spaces, their packing.
    const ending = name.endsWith('.js') ? SITE.lastWords : '';
    const checksum = /\.(wasm|bin)$/.test(name) ? integrity : '';
    await cache.put(SITE.folder + name, await fetchWhole(SITE.folder + name, ending, checksum));
  });
  await Promise.all(keeping);
  await cache.put(HOME, page);
  await worker.skipWaiting(); // an open page has loaded all that it needs
}

/**
 * @param {string} path
 * @param {string} ending words that stand at the file's end
 * @param {string} integrity
 */
async function fetchWhole(path, ending, integrity = '') {
  const answer = await fetch(path, { cache: 'no-cache', integrity });
  const body = await answer.blob();
  if (!answer.ok || (ending && !(await body.text()).includes(ending))) {
    throw new Error(`${path} is not whole, or is of another version: the upload is not finished.`);
  }
  // A new answer, since a browser opens no page from one that a host has redirected.
  const type = answer.headers.get('Content-Type') ?? '';
  return new Response(body, { headers: { 'Content-Type': type } });
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {Request} request to fetch if the browser has emptied the cache
 */
async function kept(address, request) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
