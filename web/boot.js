// Starts PyScript, shows how far it has got, and says so if it fails.
import "./install.js"; // The browser offers to install only once, and may do so before the bridge is here.
import { withoutPackageCache } from "./without-cache.js";

const PATIENCE_MS = 60_000;
const page = document.documentElement;
const script = document.querySelector("script[type=py]");
const bar = document.querySelector("#boot progress");
const downloads = JSON.parse(script.dataset.downloads);
const booted = new AbortController();
const untilBooted = { signal: booted.signal };
const plainFetch = window.fetch;
let watchdog;
let bridge;

function fail(cause) {
  if (booted.signal.aborted) return;
  console.warn("The app could not start.", cause);
  page.dataset.boot = "failed";
}

// The bar's last tenth is for starting Python, once everything has arrived.
function advance(bytes) {
  bar.value += (0.9 * bytes) / Object.values(downloads).reduce((sum, size) => sum + size);
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, PATIENCE_MS, "Nothing has happened for a long time.");
}

async function measure(response, size) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  if (navigator.serviceWorker?.controller) return advance(size);
  const reader = response.clone().body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) advance(chunk.value.length);
}

// The large files are asked for at once, and handed to PyScript and Pyodide when they get that far.
// Neither reports its progress or a failed download, so that is watched here too.
function fetchAhead() {
  const answers = new Map();
  for (const [path, size] of Object.entries(downloads)) {
    const answer = plainFetch(path);
    answer.then((response) => measure(response, size)).catch(fail);
    answers.set(new URL(path, location).href, answer);
  }
  return (resource, options) => answers.get(String(resource.url ?? resource)) ?? plainFetch(resource, options);
}

function finish() {
  if (!("ready" in page.dataset)) return fail("Python stopped early.");
  booted.abort();
  clearTimeout(watchdog);
  window.fetch = plainFetch;
  document.getElementById("boot").remove();
  bridge.then(({ prepareOffline }) => prepareOffline());
}

function boot() {
  page.dataset.boot = "loading";
  // Pyodide uses stack switching (JSPI) wherever it finds it, and that can crash Chrome's tab
  // (pyodide/pyodide#5702 and #6106). The app does not need it.
  delete WebAssembly.Suspending;
  window.fetch = fetchAhead();
  withoutPackageCache(booted.signal);
  advance(0);
  addEventListener("error", (event) => fail(event.error), untilBooted);
  addEventListener("unhandledrejection", (event) => fail(event.reason), untilBooted);
  addEventListener("py:done", finish, untilBooted);
  document.getElementById("boot-retry").addEventListener("click", (event) => {
    event.preventDefault();
    // A version that cannot start cannot offer its successor either.
    bridge.then(({ acceptUpdate }) => acceptUpdate(), () => location.reload());
  });

  // Safari runs a module with a top-level await twice if two others import it: only this one does.
  import(new URL(document.querySelector("[data-pyscript]").dataset.pyscript, location)).then(({ hooks }) => {
    hooks.worker.onBeforeRunAsync.clear(); // It is compiled with `Function`, which the CSP forbids.
    // PyScript writes its sources into the working folder. The standard library has them as bytecode.
    hooks.main.onReady.add(({ interpreter }) => interpreter.runPython("import sys; sys.path.remove('')"));
  }, fail);

  // Each module would otherwise be asked for only once the one that imports it had arrived.
  for (const href of JSON.parse(script.dataset.modules)) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }

  // Loaded beside PyScript, not before it.
  bridge = import("./bridge.js");
  bridge.catch(fail);
}

if (page.dataset.boot !== "too-old") boot();
