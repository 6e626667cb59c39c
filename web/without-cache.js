// PyScript opens IndexedDB for a cache of packages, and does not start if it cannot. The app has no
// packages and must play with storage turned off, so while it starts, PyScript is shown an empty cache.

function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const emptyStore = { getAllKeys: () => succeed([]) };
const emptyDatabase = { close() {}, transaction: () => ({ objectStore: () => emptyStore }) };
const install = (value) => Object.defineProperty(window, "indexedDB", { value, configurable: true });

export function withoutPackageCache(signal) {
  let real;
  try {
    real = indexedDB;
  } catch {
    // Some browsers refuse even this much.
  }
  install({ open: (name, version) => (name.startsWith("IDBMap/") ? succeed(emptyDatabase) : real.open(name, version)) });
  signal.addEventListener("abort", () => install(real));
}
