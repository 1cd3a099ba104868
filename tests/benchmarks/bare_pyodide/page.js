if (navigator.serviceWorker.controller) {
  window.ready = new Promise((resolve) => {
    new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
  });
} else {
  navigator.serviceWorker.register("sw.js");
  navigator.serviceWorker.ready.then(() => document.body.append("Ready offline"));
}
