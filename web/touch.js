// A browser makes a click only of one steady finger. This makes one of a small child's tap, too.
const STEADY_PX = 6; // Up to here, every browser clicks by itself.
const STEADY_MS = 400;
const SLIDE_PX = 40;
const PRESS_MS = 1500; // A finger that stays for longer is resting.

const presses = new Map();

function begin({ changedTouches, touches, timeStamp }) {
  for (const { identifier, target, clientX, clientY } of changedTouches) {
    presses.set(identifier, { target, clientX, clientY, timeStamp, slid: 0, scale: visualViewport.scale });
  }
  if (touches.length > 1) presses.forEach((press) => (press.accompanied = true));
}

function follow({ changedTouches }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const press = presses.get(identifier);
    if (press) press.slid = Math.max(press.slid, Math.hypot(clientX - press.clientX, clientY - press.clientY));
  }
}

function end(event) {
  follow(event);
  const lifted = [...event.changedTouches].map(({ identifier }) => presses.get(identifier));
  forget(event);
  const press = lifted.findLast((each) => each && isTap(each, event.timeStamp));
  if (!press) return;
  if (!press.accompanied && press.slid <= STEADY_PX && event.timeStamp - press.timeStamp <= STEADY_MS) return;
  if (event.cancelable) event.preventDefault(); // or the browser might click as well
  presses.forEach((other) => (other.resting = true));
  click(press, event.timeStamp);
}

function forget({ changedTouches }) {
  for (const { identifier } of changedTouches) presses.delete(identifier);
}

function isTap(press, now) {
  const pinched = press.scale !== visualViewport.scale;
  return !press.resting && !pinched && press.slid <= SLIDE_PX && now - press.timeStamp <= PRESS_MS;
}

// Where the finger came down, and when it lifted, however long the page took to hear of it.
function click({ target, clientX, clientY }, timeStamp) {
  if (target.closest(":disabled")) return;
  const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
  Object.defineProperty(event, "timeStamp", { value: timeStamp });
  if (target.dispatchEvent(event) && target.matches("input")) target.focus();
}

export function acceptUnsteadyTaps() {
  addEventListener("touchstart", begin, { passive: true });
  addEventListener("touchmove", follow, { passive: true });
  addEventListener("touchend", end, { passive: false });
  addEventListener("touchcancel", forget);
}
