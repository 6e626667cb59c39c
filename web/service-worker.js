// Keeps each version of the site whole in a cache of its own, and serves the one that was accepted.
//
// A new worker takes over as soon as its version has downloaded, but goes on serving the accepted
// page. The browser's own way, a waiting worker, would switch versions whenever the last tab closed.
// The page names its files by folders with a hash in their names, so versions cannot mix.

const { version: VERSION, files: FILES, later: LATER } = RELEASE; // The site builder defines RELEASE.
const SCOPE = registration.scope;
const PREFIX = `prehistoric ${SCOPE} `; // Other copies of the site may share this origin.
const CHOICE = `${PREFIX}accepted`;
const PAGE = "./";

const isHashed = (path) => path.includes("/") && path !== PAGE;
const cached = (version, path) => caches.match(path, { cacheName: PREFIX + version, ignoreVary: true });

async function acceptedVersion() {
  const version = await (await caches.match(PAGE, { cacheName: CHOICE }))?.text();
  return version && (await cached(version, PAGE)) ? version : VERSION;
}

async function accept(version) {
  await (await caches.open(CHOICE)).put(PAGE, new Response(version));
  const kept = [CHOICE, PREFIX + version, PREFIX + VERSION];
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !kept.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function fetchFile(path, integrity) {
  const known = isHashed(path) && (await caches.match(path));
  const response =
    known || (await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" })));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

// Some hosts add to a page, so it is known by its version and not by its hash.
async function fetchPage() {
  const text = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!text.includes(`data-version="${VERSION}"`)) throw new Error("The page is of another version.");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fetchMissing(files) {
  const cache = await caches.open(PREFIX + VERSION);
  const have = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.entries(files).filter(([path]) => !have.has(SCOPE + path));
  await Promise.all(missing.map(async ([path, hash]) => cache.put(path, await fetchFile(path, hash))));
  return cache;
}

// The page comes last: a cache that has it is whole.
async function download() {
  const cache = await fetchMissing(FILES);
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await fetchPage());
}

async function answer(request, path) {
  const file = path === "" || path === "index.html" ? PAGE : path;
  const response = isHashed(file)
    ? await caches.match(file, { ignoreVary: true })
    : await cached(await acceptedVersion(), file);
  return response ?? fetch(request);
}

async function status({ running, accept: accepted }) {
  const whole = await download().then(() => true, () => false);
  if (whole && (accepted || running === VERSION) && (await acceptedVersion()) !== VERSION) await accept(VERSION);
  return { whole, updateWaiting: whole && running !== VERSION };
}

addEventListener("install", (event) => event.waitUntil(download().then(() => skipWaiting())));

addEventListener("activate", (event) => {
  event.waitUntil(acceptedVersion().then(accept).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length);
  if (!path.includes("/") || /^(app|runtime|camera|box)-[0-9a-f]+\//.test(path)) event.respondWith(answer(event.request, path));
});

// The games do not wait for the camera's files. If those fail to come, the next visit tries again.
async function report({ data, ports }) {
  const reply = await status(data);
  ports[0].postMessage(reply);
  if (reply.whole) await fetchMissing(LATER).catch(() => {});
}

addEventListener("message", (event) => event.waitUntil(report(event)));
