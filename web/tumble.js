// Sets the die whirling as a finger comes down on it, before Python says what was thrown.
const LONGEST_PRESS_MS = 1500;
const CLICK_MS = 100; // A lift that is a tap has become a click by then.
let timer;

function stopAfter(milliseconds) {
  const stop = () => document.querySelector("[data-whirling]")?.removeAttribute("data-whirling");
  clearTimeout(timer);
  timer = setTimeout(stop, milliseconds);
}

// After a click, the paint that shows the throw ends the whirl.
function whirl({ target }) {
  if (target.closest("[data-action]:has(.cube)")?.toggleAttribute("data-whirling", true)) stopAfter(LONGEST_PRESS_MS);
}

export function whirlTouchedDice(root) {
  for (const gesture of ["pointerdown", "click"]) root.addEventListener(gesture, whirl);
  for (const gesture of ["pointerup", "pointercancel"]) root.addEventListener(gesture, () => stopAfter(CLICK_MS));
}
