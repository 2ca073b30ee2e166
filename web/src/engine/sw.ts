// Keeps the app for offline use. Each version has a cache of its own. A page that is open goes on asking for the files of
// its version, so the earlier caches stay until no such page is left.

/** The build lists the files. One with no revision has a hash in its name. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
const VERSION = `tilewise ${scope} ${FILES.map(({ url, revision }) => revision ?? url).join()}`;
const SHARED_MS = 60_000;

/** The part that a file belongs to, if that is no part of a first visit. Once it has been needed, every version keeps it. */
const partOf = (url: string): string | undefined => /(?:^|\/)(jschardet|licences|picture)[^/]*$/.exec(url)?.[1];

/** 0.1.0 has its files under Workbox's name. */
const isVersion = (name: string): boolean =>
  name.startsWith(`tilewise ${scope} `) || name === `workbox-precache-v2-${scope}`;

/** Keeps the files of some parts. Undefined stands for the app itself. */
async function keep(parts: readonly (string | undefined)[]): Promise<void> {
  const cache = await caches.open(VERSION);
  const add = async ({ url, revision }: (typeof FILES)[number]): Promise<void> => {
    const response = (revision ? undefined : await caches.match(url)) ?? (await fetch(url, { cache: "reload" }));
    // A host may answer with its index page for a file that it lacks.
    const isPage = response.headers.get("content-type")?.includes("html") && !url.endsWith(".html");
    if (!response.ok || isPage) throw new Error(`${url} could not be fetched`);
    // A browser refuses a page that has come by a redirect, as a host's index.html may.
    await cache.put(url, new Response(response.body, response));
  };
  await Promise.all(FILES.filter(({ url }) => parts.includes(partOf(url))).map(add));
}

async function install(): Promise<void> {
  const earlier = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  await keep([undefined, ...earlier.flat().flatMap(({ url }) => (url.startsWith(scope) ? [partOf(url)] : []))]);
  await self.skipWaiting();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const find = (): Promise<Response | undefined> => caches.match(url, { cacheName: VERSION });
  const part = partOf(url);
  if (part && !(await find())) await keep([part]).catch(() => undefined);
  return (await find()) ?? (await caches.match(url)) ?? fetch(request);
}

/** Once a page of this version has opened. The names are in the order that their caches were made. */
async function dropEarlier(pageId: string): Promise<void> {
  await self.clients.get(pageId);
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== pageId && url.startsWith(scope))) return;
  const names = (await caches.keys()).filter(isVersion);
  for (const name of names.slice(0, Math.max(0, names.indexOf(VERSION)))) await caches.delete(name);
}

/** A picture that another app has shared. It waits here, in memory alone, for the page that opens. */
let shared: { readonly picture: unknown; release(): void } | undefined;

/** Nothing that is shared goes on to the host. */
function receive(event: FetchEvent): void {
  const form = event.request.formData().catch(() => undefined);
  const hold = async (): Promise<void> => {
    const picture = (await form)?.get("picture");
    await new Promise<void>((release) => {
      shared = { picture, release };
      setTimeout(release, SHARED_MS);
    });
    if (shared?.picture === picture) shared = undefined;
  };
  event.waitUntil(hold());
  event.respondWith(form.then(() => Response.redirect(`${scope}?shared#/board`, 303)));
}

self.addEventListener("message", (event) => {
  // If it fails, the page asks again when it next loads.
  if (event.data === "keep the reader") event.waitUntil(keep(["picture"]).catch(() => undefined));
  if (event.data !== "hand over the picture") return;
  event.ports[0].postMessage(shared?.picture);
  shared?.release();
});
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request, resultingClientId } = event;
  if (request.method === "POST" && request.url === `${scope}share`) receive(event);
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request));
  if (request.mode === "navigate") event.waitUntil(dropEarlier(resultingClientId));
});

export {};
