// The page's side of the service worker: whether it can start offline, and whether an update waits.
const page = document.documentElement;
const workers = navigator.serviceWorker;
const ANSWER_MS = 3000;
let onChange = () => {};

export const offline = { status: workers ? "loading" : "insecure", updateWaiting: false };

export function watchOffline(listener) {
  onChange = listener;
}

function report(status, updateWaiting = offline.updateWaiting) {
  if (status === offline.status && updateWaiting === offline.updateWaiting) return;
  Object.assign(offline, { status, updateWaiting });
  page.toggleAttribute("data-offline-ready", status === "ready");
  onChange();
}

function ask(worker, accept) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ running: page.dataset.version, accept }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function refresh(registration) {
  if (registration.active?.state === "activated") {
    const { whole, updateWaiting } = await ask(registration.active, false);
    report(whole ? "ready" : "failed", updateWaiting);
  } else if (!(registration.installing ?? registration.waiting ?? registration.active)) {
    report("failed");
  }
}

async function register() {
  const known = await workers.getRegistration();
  const ours = known?.scope === new URL(".", location).href; // not that of a copy further up the path
  const registration = ours ? known : await workers.register("service-worker.js");
  // Only once a worker has settled: a message to the old one as it steps down holds up the new one.
  const changed = ({ target }) => ["activated", "redundant"].includes(target.state) && refresh(registration);
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = changed;
    }
  };
  registration.onupdatefound = follow;
  follow();
  refresh(registration);
  if (ours) registration.update().catch(() => {}); // No network is no news.
}

// An installed app is seldom reloaded, so it also looks for news whenever it comes back into view.
export function prepareOffline() {
  if (!workers) return;
  const attempt = () => document.hidden || register().catch(() => report("failed"));
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", attempt);
  register().catch(() => report("failed"));
}

export async function acceptUpdate() {
  const patience = new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  if (workers?.controller) await Promise.race([ask(workers.controller, true), patience]);
  location.reload();
}

// One of the site's own files, or nothing if it is neither kept on the device nor within reach.
export async function fetchFile(path) {
  const response = await fetch(path).catch(() => null);
  return (response?.ok && (await response.arrayBuffer().catch(() => null))) || new ArrayBuffer(0);
}
