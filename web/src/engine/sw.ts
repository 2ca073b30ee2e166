// Keeps the app for offline use. Each version has a cache of its own. A page that is open goes on asking for the files of
// its version, so the earlier caches stay until no such page is left.

/** The build lists the files. One with no revision has a hash in its name. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
const VERSION = `tilewise ${scope} ${FILES.map(({ url, revision }) => revision ?? url).join()}`;
/** The part that names encodings is larger than all the rest, so it is kept only once a file has needed it. */
const ON_DEMAND = /\/assets\/jschardet-/;

/** 0.1.0 has its files under Workbox's name. */
const isVersion = (name: string): boolean =>
  name.startsWith(`tilewise ${scope} `) || name === `workbox-precache-v2-${scope}`;

async function install(): Promise<void> {
  const cache = await caches.open(VERSION);
  const add = async ({ url, revision }: (typeof FILES)[number]): Promise<void> => {
    const response = (revision ? undefined : await caches.match(url)) ?? (await fetch(url, { cache: "reload" }));
    // A host may answer with its index page for a file that it lacks.
    const isPage = response.headers.get("content-type")?.includes("html") && !url.endsWith(".html");
    if (!response.ok || isPage) throw new Error(`${url} could not be fetched`);
    // A browser refuses a page that has come by a redirect, as a host's index.html may.
    await cache.put(url, new Response(response.body, response));
  };
  await Promise.all(FILES.map(add));
  await self.skipWaiting();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = (await caches.match(url, { cacheName: VERSION })) ?? (await caches.match(url));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && ON_DEMAND.test(url))
    await (await caches.open("tilewise-on-demand")).put(url, response.clone()).catch(() => undefined);
  return response;
}

/** Once a page of this version has opened. The names are in the order that their caches were made. */
async function dropEarlier(pageId: string): Promise<void> {
  await self.clients.get(pageId);
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== pageId && url.startsWith(scope))) return;
  const names = (await caches.keys()).filter(isVersion);
  for (const name of names.slice(0, Math.max(0, names.indexOf(VERSION)))) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request, resultingClientId } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request));
  if (request.mode === "navigate") event.waitUntil(dropEarlier(resultingClientId));
});

export {};
