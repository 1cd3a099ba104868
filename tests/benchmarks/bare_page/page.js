const opening = indexedDB.open("floor");
opening.onupgradeneeded = () => opening.result.createObjectStore("labels").put("Challenge", 1);
opening.onsuccess = async () => {
  const reading = opening.result.transaction("labels").objectStore("labels").get(1);
  reading.onsuccess = () => {
    document.body.appendChild(document.createElement("button")).textContent = reading.result;
  };
  if (!navigator.serviceWorker.controller) {
    navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
    document.body.append("Ready offline");
  }
};
