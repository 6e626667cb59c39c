// One delegated listener for each kind of event. Python is told in plain values, never DOM nodes.
import { dropDoubleTaps } from "./double-tap.js";
import { acceptStrokes } from "./strokes.js";
import { acceptUnsteadyTaps } from "./touch.js";
import { whirlTouchedDice } from "./tumble.js";

const root = document.getElementById("app");
const CONTROL = "[data-action], [data-command]";
const NATIVE = "button, a[href], input, select, textarea, summary";
const TYPED = "input[type=text], input[type=number], textarea";

export const input = { byKeyboard: false, typingIn: null };

// These also judge the taps that come before Python is up.
acceptUnsteadyTaps();
dropDoubleTaps();
whirlTouchedDice(root);

function pointOf(event) {
  const svg = event.target.closest("svg[data-pointer]");
  if (!svg || !event.detail) return null; // A key press has no point.
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}

function isBackdrop({ target, clientX: x, clientY: y, detail }) {
  if (!detail || !target.matches("dialog[data-modal]")) return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

export function listen(tapped, entered, picked, arrived, turned) {
  const close = () => tapped(JSON.stringify(["close", "", 0, null]));

  // The shell follows the app's own links, since a door may stand in the way.
  function follow(event, link) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    input.typingIn = null;
    tapped(JSON.stringify(["follow", link.getAttribute("href"), 0, null]));
  }

  function tap(event) {
    const link = event.target.closest("a[href^='#/']");
    if (link) return follow(event, link);
    const control = event.target.closest(CONTROL);
    if (!control || control.matches("a[href]")) return;
    input.typingIn = null; // Safari leaves the focus in a field when a button is tapped.
    const { action, command, value = "" } = control.dataset;
    const step = Number(control.closest("[data-step]")?.dataset.step ?? 0);
    const what = action === undefined ? [command, value] : ["action", action];
    tapped(JSON.stringify([...what, step, pointOf(event)]));
  }

  function enter(field) {
    if (field.name) entered(field.name, field.type === "checkbox" && !field.checked ? "" : field.value);
  }

  function finish(field) {
    // A field that goes with its screen reports a change too, which the next screen must not hear.
    if (field.matches(TYPED) && field !== input.typingIn) return;
    input.typingIn = null;
    enter(field);
  }

  async function pick(field) {
    const files = [...field.files];
    // A file that cannot be read arrives empty, and is refused as such.
    const contents = await Promise.all(files.map((file) => file.arrayBuffer().catch(() => new ArrayBuffer())));
    field.value = ""; // The same file can be picked again.
    files.forEach((file, index) => picked(field.name, file.name, contents[index]));
  }

  acceptStrokes(entered);
  root.addEventListener("click", (event) => (isBackdrop(event) ? close() : tap(event)));
  root.addEventListener("input", ({ target }) => {
    if (target.type !== "file") input.typingIn = target;
    if (target.matches(TYPED)) enter(target); // Each letter, since the app may be closed before the next.
  });
  root.addEventListener("change", ({ target }) => (target.type === "file" ? pick(target) : finish(target)));
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || !event.target.matches(CONTROL)) return;
    if (event.repeat) return event.preventDefault(); // A held key must not play a whole game.
    if (event.target.matches(NATIVE)) return;
    event.preventDefault();
    tap(event);
  });
  root.addEventListener(
    "cancel",
    (event) => {
      if (!event.target.matches("dialog[data-modal]")) return;
      event.preventDefault();
      close();
    },
    true,
  );
  addEventListener("keydown", ({ key, repeat }) => {
    if (!repeat) root.querySelector(`dialog:modal [data-key="${CSS.escape(key)}"]`)?.click();
  });
  addEventListener("keydown", () => (input.byKeyboard = true), true);
  addEventListener("pointerdown", () => (input.byKeyboard = false), true);
  addEventListener("hashchange", () => {
    input.typingIn = null;
    arrived();
  });
  matchMedia("(orientation: portrait)").addEventListener("change", () => turned());
}
