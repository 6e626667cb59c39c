// The device's small services: its look, its screen lock and its downloads.
import { HOME } from "./storage.js";

let wantedAwake = false;
let wakeLock;

export function setLook(language, theme) {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(HOME, JSON.stringify({ language, theme })); // for early.js, which cannot wait
  } catch {
    // The settings themselves are in IndexedDB.
  }
}

function renewWakeLock() {
  wakeLock?.then((sentinel) => sentinel?.release());
  wakeLock = wantedAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

export function keepAwake(awake) {
  if (awake === wantedAwake) return;
  wantedAwake = awake;
  renewWakeLock();
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renewWakeLock);

export function download(name, bytes, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
