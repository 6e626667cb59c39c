// Morphs the page into Python's markup. `Device.paint` describes the attributes that mean more.
import { showCamera } from "./camera.js";
import { watchForCelebration } from "./double-tap.js";
import { passOnEarlyTap } from "./early-tap.js";
import { Idiomorph } from "./idiomorph.js";
import { input } from "./input.js";
import { renewStill } from "./still.js";
import { travel } from "./travel.js";

const ANNOUNCED_MS = 4000;
const MOST_LINES = 5;
const FIELD = "input, select, textarea";
const parser = document.createElement("template"); // Given a string, idiomorph makes a whole document.
const root = document.getElementById("app");
const announcer = document.getElementById("announcer");
let paintedPlace = location.hash;
let focusedId = "";
let openerId = "";

const callbacks = {
  beforeNodeMorphed(shown, wanted) {
    const key = shown.dataset?.static;
    if (key !== undefined && key === wanted.dataset?.static) return false;
    // A field holds more than its markup says.
    return !shown.isEqualNode(wanted) || shown.matches?.(FIELD) || Boolean(shown.querySelector?.(FIELD));
  },
  // What the person has opened, or is still typing, is theirs.
  beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.matches("details, dialog[data-modal]");
    return !(name === "value" && element === input.typingIn);
  },
};

export function paint(markup) {
  if (root.contains(document.activeElement)) focusedId = document.activeElement.id;
  const wasModal = root.querySelector("dialog[data-modal][open]");
  parser.innerHTML = markup;
  Idiomorph.morph(root, parser.content, { morphStyle: "innerHTML", callbacks });

  for (const dialog of root.querySelectorAll("dialog[data-modal]:not([open])")) {
    if (!wasModal) openerId = focusedId;
    dialog.showModal();
  }
  const modal = root.querySelector("dialog[data-modal][open]");
  if (wasModal && !modal) focusedId = openerId;

  const place = location.hash.split("?")[0];
  if (place !== paintedPlace && (scrollX || scrollY)) scrollTo(0, 0);
  paintedPlace = place;

  if (input.byKeyboard && !root.contains(document.activeElement)) restoreFocus(modal ?? root);
  watchForCelebration(root);
  travel(root);
  renewStill();
  passOnEarlyTap();
  showCamera();
}

export function markBusy() {
  root.querySelector("main").dataset.status = "busy";
  for (const control of root.querySelectorAll("[data-action]")) delete control.dataset.action;
}

function restoreFocus(within) {
  const candidates = [
    focusedId && within.querySelector(`#${CSS.escape(focusedId)}`),
    ...within.querySelectorAll("[autofocus]"),
    ...within.querySelectorAll("[data-action]"),
  ];
  for (const candidate of candidates.filter(Boolean)) {
    candidate.focus({ preventScroll: true });
    if (document.activeElement === candidate) return;
  }
}

// Each text is a new line, so that a repeated one is read again and a quick one is not cut off.
// It soon goes, since it may name a card that has been turned back.
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  announcer.append(line);
  setTimeout(() => line.remove(), ANNOUNCED_MS);
  if (announcer.childElementCount > MOST_LINES) announcer.firstElementChild.remove();
}
