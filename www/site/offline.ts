// The service worker. It asks the network first, so a new release is seen at once, and keeps one
// whole release for when there is none. It touches no file but Boardlet's own.

/** Filled in by scripts/bundle. A new release changes this script, which makes browsers install it. */
declare const RELEASE: { name: string; files: string[] };

interface Lifetime extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetch extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};
const folder = new URL(".", location.href).href;
// Another copy of Boardlet may live in another folder of this origin.
const prefix = `boardlet ${folder} `;
const cacheName = prefix + RELEASE.name;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(file, { cacheName })) ?? Response.error();
  }
}

addEventListener("install", (event) => (event as Lifetime).waitUntil(install()));
addEventListener("activate", (event) => (event as Lifetime).waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetch;
  const file = request.url.replace(/[?#].*/, "").replace(folder, "") || "index.html";
  if (request.method === "GET" && RELEASE.files.includes(file))
    (event as Fetch).respondWith(answer(request, file));
});
