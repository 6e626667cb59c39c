// Keeps a still of each recent table in localStorage, from which early.js shows it while Python starts.
import { HOME } from "./storage.js";

const ADDRESSES = `${HOME} stills`; // the newest first
const MOST_LETTERS = 1_500_000; // Browsers allow five million to all the sites of one host.
const REST_MS = 500;
const page = document.documentElement;
const root = document.getElementById("app");
// The scenery, which may hold a photo, is kept apart so that a step does not write it again.
const keysOf = (address) => [`${HOME} ${address}`, `${HOME} ${address} scenery`];
let draw = () => "";
let shown = onShow();
let timer;

function onShow() {
  const { step, status } = root.querySelector("main")?.dataset ?? {};
  return { address: location.hash.split("?")[0], step, status };
}

function ifStorageAllows(work) {
  try {
    work();
  } catch {
    // A still is only a shortcut: with storage full or turned off, there is none.
  }
}

export function forgetStill(address) {
  ifStorageAllows(() => keysOf(address).forEach((key) => localStorage.removeItem(key)));
}

function forgetOldest(newest) {
  const addresses = new Set([newest, ...JSON.parse(localStorage.getItem(ADDRESSES) ?? "[]")]);
  let letters = 0;
  for (const address of addresses) {
    const size = keysOf(address).reduce((sum, key) => sum + (localStorage.getItem(key)?.length ?? 0), 0);
    letters += size;
    if (size && letters <= MOST_LETTERS) continue;
    forgetStill(address);
    addresses.delete(address);
  }
  localStorage.setItem(ADDRESSES, JSON.stringify([...addresses]));
}

function keepStill() {
  const markup = shown.step && draw();
  if (!markup) return;
  const [stillKey, sceneryKey] = keysOf(shown.address);
  const { version, pace, seats } = page.dataset;
  ifStorageAllows(() => {
    localStorage.setItem(sceneryKey, root.querySelector("[data-static]")?.innerHTML ?? "");
    localStorage.setItem(stillKey, JSON.stringify({ version, language: page.lang, pace, seats, markup }));
  });
  ifStorageAllows(() => forgetOldest(shown.address));
}

export function takeStillsFrom(drawer) {
  draw = drawer;
  addEventListener("pagehide", keepStill);
  document.addEventListener("visibilitychange", () => document.hidden && keepStill());
}

// Call after each paint. A still goes as soon as play moves on, and the next waits for a rest, so no tap pays for it.
export function renewStill() {
  const before = shown;
  shown = onShow();
  if (shown.address === before.address && shown.step !== before.step) {
    ifStorageAllows(() => localStorage.removeItem(keysOf(shown.address)[0]));
  }
  if (timer && JSON.stringify(shown) === JSON.stringify(before)) return;
  clearTimeout(timer);
  if (shown.status !== "busy") timer = setTimeout(keepStill, REST_MS);
}
