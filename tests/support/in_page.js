// Runs in every page under test. Waiting here, on the page's own changes, needs no polling.
{
  const PATIENCE_MS = 90_000;
  const main = () => document.querySelector("main");
  const bridge = () => import(new URL("bridge.js", document.querySelector("script[data-pyscript]").src));

  addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));

  const nextChange = () =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The page did not change.")), PATIENCE_MS);
      const observer = new MutationObserver(() => {
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      });
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document.getElementById("app"), everything);
    });

  // Every tap, not only the last: one on plain text does not end a double tap.
  // The events themselves would keep their screens in memory.
  const touches = [];
  const noteTouch = ({ detail, clientX, clientY, timeStamp }) => detail && touches.push({ clientX, clientY, timeStamp });
  addEventListener("click", noteTouch, true);

  // The next paint drops this mark, even if it changes nothing else.
  const expectPaint = () => (main().dataset.unanswered = "");

  // The app also paints unasked, as when storage answers late. Such a paint must not pass for the answer to a tap,
  // so the mark is set again when the tap lands and when it leads to another address.
  const expectAnswer = ({ target }) => target.closest("[data-action], [data-command], a[href]") && expectPaint();
  window.navigation?.addEventListener("currententrychange", () => main() && expectPaint());

  window.testing = {
    // Waits until a tap at this point is no part of a double tap, or of a flurry on the winner's card.
    async calm(x, y) {
      if (document.documentElement.dataset.pace === "instant") return;
      const near = touches.findLast(({ clientX, clientY }) => Math.hypot(x - clientX, y - clientY) < 40);
      const wait = main().dataset.status === "over" ? 750 : near && near.timeStamp + 400 - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    },
    watch() {
      expectPaint();
      addEventListener("click", expectAnswer, { capture: true, once: true });
    },
    async settled() {
      while (main().dataset.status === "busy" || main().hasAttribute("aria-busy")) await nextChange();
    },
    async painted() {
      while ("unanswered" in main().dataset) await nextChange();
    },
    async answered() {
      await this.python("answer = None"); // Python takes its tasks in order, so it has now begun on the tap.
      await this.painted();
      await this.settled();
    },
    async go(address) {
      expectPaint();
      history.pushState(null, "", address);
      dispatchEvent(new HashChangeEvent("hashchange"));
      while ("unanswered" in main().dataset || main().hasAttribute("aria-busy")) await nextChange();
    },
    actions: () => [...(document.querySelector("dialog:modal") ?? document).querySelectorAll("[data-action]")],
    click: (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true })),
    async press(control) {
      this.watch();
      this.click(control);
      await this.answered();
    },
    async play(taps, seed) {
      await this.settled();
      let made = 0;
      for (; made < taps && main().dataset.status === "waiting"; made++) {
        const controls = this.actions();
        if (!controls.length) throw new Error("The page is waiting, but offers no action.");
        seed = (seed * 48271) % 2147483647;
        await this.press(controls[seed % controls.length]);
      }
      return made;
    },
    async python(code) {
      const { whenDefined } = await import(new URL(document.querySelector("[data-pyscript]").dataset.pyscript, location));
      return (await whenDefined("py")).interpreter.runPythonAsync(`${code}\nanswer`);
    },
    stored: async () => JSON.parse(await (await bridge()).read("")),
    store: async (changes) => (await bridge()).write(JSON.stringify([changes, null])),
  };
}
