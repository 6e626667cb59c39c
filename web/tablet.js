// The device's small services: its look, its clock, its screen lock and its downloads.
import { HOME } from "./storage.js";

const SHARE_ATTEMPTS = 3;
let wantedAwake = false;
let wakeLock; // a promise, from the request until the lock is refused or ends
let unshared; // shares the file that was refused

export function setLook(language, theme, pace, seats) {
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, pace, seats });
  try {
    localStorage.setItem(HOME, JSON.stringify({ language, theme })); // for early.js, which cannot wait
  } catch {
    // The settings themselves are in IndexedDB.
  }
}

const clock = { counted: 0, since: performance.now() };

export const secondsInView = () => (clock.counted + (document.hidden ? 0 : performance.now() - clock.since)) / 1000;

document.addEventListener("visibilitychange", () => {
  if (document.hidden) clock.counted += performance.now() - clock.since;
  clock.since = performance.now();
});

function askToStayAwake() {
  if (!wantedAwake || wakeLock || document.hidden || !navigator.wakeLock) return;
  const request = (wakeLock = navigator.wakeLock.request("screen"));
  const forget = () => wakeLock === request && (wakeLock = undefined);
  request.then((sentinel) => (sentinel.onrelease = forget), forget);
}

function renewWakeLock() {
  wakeLock?.then((sentinel) => sentinel.release()).catch(() => {});
  wakeLock = undefined;
  askToStayAwake();
}

export function keepAwake(awake) {
  if (awake === wantedAwake) return;
  wantedAwake = awake;
  renewWakeLock();
}

// An app installed on an iPad may save nothing from a link (WebKit bug 236943).
export function download(name, bytes, type) {
  const file = new File([bytes], name, { type: type.split(";")[0] });
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) share(file, SHARE_ATTEMPTS);
  else saveByLink(file);
}

function share(file, attempts) {
  unshared = undefined;
  navigator.share({ files: [file] }).catch(({ name }) => {
    if (name === "AbortError" || name === "InvalidStateError") return; // The sheet was closed, or is open.
    if (name === "NotAllowedError" && attempts > 1) unshared = () => share(file, attempts - 1);
    else saveByLink(file);
  });
}

function saveByLink(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// WebKit grants a wake lock or a share sheet only soon after a tap, so each tap asks again.
function askAgain() {
  askToStayAwake();
  unshared?.();
}

for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, askAgain, true);
document.addEventListener("visibilitychange", renewWakeLock); // The browser drops the lock of a hidden page.
