// Keeps one whole release for playing offline.
//
// All but index.html and manifest.json lie in a folder that is named by their contents. So whichever
// index.html the browser gets, it cannot be given a file of another release.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(";");
const WAIT_FOR_NETWORK_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `dino-runner ${worker.registration.scope} `; // one site may hold several copies
const CACHE = FAMILY + RELEASE;
const INDEX = new URL("index.html", location.href);

/** If any file is missing, the release before this one stays in use. */
async function install() {
    const index = await fetch(INDEX, { cache: "no-cache" });
    const text = await index.text();
    if (!text.includes(RELEASE)) throw new Error("index.html is of another release");
    const cache = await caches.open(CACHE);
    await cache.addAll(["manifest.json", ...FILES.map((file) => `${RELEASE}/${file}`)]);
    // Made anew, since a response that was redirected cannot open a page.
    await cache.put(INDEX, new Response(text, { headers: { "Content-Type": "text/html" } }));
    await worker.skipWaiting();
}

async function removeOtherReleases() {
    const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
}

/** The newest if the network gives it soon, since a friend's link may need it. @param {Request} request */
async function openIndex(request) {
    const kept = await caches.match(INDEX, { cacheName: CACHE });
    const fetched = fetch(request, { cache: "no-cache" });
    if (!kept) return fetched;
    const late = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_NETWORK_MS, kept));
    const newest = fetched.then((response) => (response.status < 400 ? response : kept), () => kept);
    return Promise.race([newest, late]);
}

/** @param {Request} request */
async function openFile(request) {
    return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOtherReleases()));
worker.addEventListener("fetch", (event) => {
    const { pathname } = new URL(event.request.url);
    const isIndex = pathname === INDEX.pathname || `${pathname}index.html` === INDEX.pathname;
    event.respondWith(isIndex ? openIndex(event.request) : openFile(event.request));
});
