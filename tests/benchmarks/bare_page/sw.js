addEventListener("install", (event) => {
  event.waitUntil(caches.open("floor").then((cache) => cache.addAll(["./", "page.js"])));
});
addEventListener("fetch", (event) => event.respondWith(caches.match(event.request)));
