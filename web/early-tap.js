// Passes on the tap that early.js took before Python was up, if the page still offers that control.
const root = document.getElementById("app");
const NAMING = ["href", "data-action", "data-command", "data-value"];

// Call after each paint.
export function passOnEarlyTap() {
  const { early } = window;
  if (!early) return;
  early.listening = false;
  const { step, status } = root.querySelector("main")?.dataset ?? {};
  const fits = early.control && early.address === location.hash && early.step === step;
  if (fits && status === "busy") return;
  delete window.early;
  if (!fits) return;
  const isSame = (control) => NAMING.every((name) => control.getAttribute(name) === early.control.getAttribute(name));
  const control = [...root.querySelectorAll("a[href], [data-action], [data-command]")].find(isSame);
  // Once Python has returned from painting.
  queueMicrotask(() => control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })));
}
