// The service worker. It keeps one whole version of the site, for when the host cannot be reached.
// The build writes SITE above this line: see offline.d.ts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const OURS = `exacto ${HOME} `; // a host's other sites have caches here too
const CACHE = OURS + SITE.version;
const PATIENCE_MS = 2000;

worker.addEventListener('install', (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(newestPage());
  } else if (address.startsWith(HOME + SITE.folder)) {
    event.respondWith(kept(address).then((file) => file ?? fetch(event.request)));
  }
});

/** If any of it is missing, the version before stays, and the browser tries again later. */
async function keepThisVersion() {
  const page = await fetchPage();
  if (!(await page.clone().text()).includes(SITE.folder)) {
    throw new Error('The page is of another version: the upload is not finished.');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((name) => SITE.folder + name));
  await cache.put(HOME, page);
  await worker.skipWaiting(); // an open page has loaded all that it needs
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The host's, if it answers soon. Each version's files have a folder of their own, so none mix. */
async function newestPage() {
  const [fetched, old] = [fetchPage(), await kept(HOME)];
  if (!old) return fetched;
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fetched.then((page) => (page.ok ? page : old)).catch(() => old), tooLate]);
}

function fetchPage() {
  return fetch(HOME, { cache: 'no-cache', redirect: 'manual' });
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}
