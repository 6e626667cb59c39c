// Texts by key in IndexedDB, and locks between tabs. Each copy of the site has its own.
import { askToPersist } from "./install.js";

export const HOME = `prehistoric ${new URL(".", location)}`;
const STORE = "texts";
const LOCK_RETRIES_MS = [50, 150, 500]; // After a reload, the old page takes a moment to let go.
const NEWS_MS = 250;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
const otherTabs = new BroadcastChannel(HOME);
let connection;
let spareFrame;
const retry = { listener() {}, timer: undefined, afterMs: FIRST_RETRY_MS };

// Once WebKit's network process has died, a document's `indexedDB` stays dead. A new frame's works.
async function connect() {
  try {
    return await openWith(indexedDB);
  } catch {
    spareFrame?.remove();
    spareFrame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
    return openWith(spareFrame.contentWindow.indexedDB);
  }
}

function openWith(factory) {
  return new Promise((resolve, reject) => {
    const request = factory.open(HOME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });
}

// A browser takes a while to wake its storage, which it can do while Python starts.
transact("readonly", () => {}).catch(() => {});

// Resolves once the transaction has been committed, to whatever `work` returned.
async function transact(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(STORE, mode);
    return await new Promise((resolve, reject) => {
      const attempt = (step) => {
        try {
          return step(transaction.objectStore(STORE));
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
      const outcome = attempt((store) => work(store, attempt));
      transaction.oncomplete = () => resolve(outcome);
      transaction.onabort = () => reject(transaction.error ?? new Error("The transaction was aborted."));
    });
  } catch (error) {
    // Safari drops the connections of a page that slept: connect afresh.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    if (mode === "readwrite") retryLater();
    // Pyodide cannot convert Chromium's own QuotaExceededError, and whoever awaits it would wait for ever.
    throw new Error(String(error));
  }
}

// After a refused write the listener is asked to try again, ever more seldom, since no tap may follow.
export function watchRefusals(listener) {
  retry.listener = listener;
  document.addEventListener("visibilitychange", () => retry.timer && listener());
}

function retryLater() {
  retry.timer ??= setTimeout(() => {
    retry.timer = undefined;
    retry.afterMs = Math.min(2 * retry.afterMs, LONGEST_RETRY_MS);
    retry.listener();
  }, retry.afterMs);
}

export async function read(prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await transact("readonly", (store) => [store.getAllKeys(range), store.getAll(range)]);
  return JSON.stringify(keys.result.map((key, index) => [key, String(texts.result[index])]));
}

export async function write(request) {
  const [changes, expect] = JSON.parse(request);
  let written = false;
  const change = (store) => {
    for (const [key, text] of Object.entries(changes)) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
    written = true;
  };
  await transact("readwrite", (store, attempt) => {
    if (!expect) return change(store);
    store.get(expect[0]).onsuccess = ({ target }) => target.result === expect[1] && attempt(change);
  });
  if (written) otherTabs.postMessage(null);
  askToPersist();
  return written;
}

// A run of writes is told once. A hidden tab gets no frames, so it is told when it is shown again.
export function watchOtherTabs(changed) {
  let due = false;
  const tell = () => {
    due = false;
    changed();
  };
  otherTabs.onmessage = () => {
    if (!due) setTimeout(() => requestAnimationFrame(tell), NEWS_MS);
    due = true;
  };
}

// Resolves to the lock, or to nothing if another tab has it. Its `lost` says how it ended.
export async function lock(name, steal) {
  // Asking again, not waiting with a time limit: a slow device would run out of time with no rival.
  let held = await requestLock(name, steal);
  for (const milliseconds of LOCK_RETRIES_MS) {
    if (held) break;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    held = await requestLock(name, steal);
  }
  return held;
}

function requestLock(name, steal) {
  let end;
  const lost = new Promise((resolve) => (end = resolve));
  const held = { lost, release: () => end(false) };
  if (!navigator.locks) return held;

  return new Promise((resolve) => {
    const hold = (granted) => {
      resolve(granted ? held : undefined);
      return granted && lost;
    };
    // Only a steal aborts. Any other error means blocked storage, where there is nothing to guard.
    const failed = (error) => (error.name === "AbortError" ? end(true) : resolve(held));
    navigator.locks.request(`${HOME} ${name}`, { steal, ifAvailable: !steal }, hold).catch(failed);
  });
}
