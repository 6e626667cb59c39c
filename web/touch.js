// A browser makes a click only of one steady finger. This makes one of a small child's tap, too.
const STEADY_PX = 6; // Up to here, every browser clicks by itself.
const STEADY_MS = 400;
const SLIDE_PX = 40;
const SCROLL_PX = 10; // Beyond this, iOS scrolls whatever can be scrolled.
const PRESS_MS = 1500; // A finger that stays for longer is resting.

const presses = new Map();

function begin({ changedTouches, touches, timeStamp }) {
  for (const { identifier, target, clientX, clientY } of changedTouches) {
    presses.set(identifier, { target, clientX, clientY, timeStamp, across: 0, down: 0, slid: 0, scale: visualViewport.scale });
  }
  if (touches.length > 1) presses.forEach((press) => (press.accompanied = true));
}

function follow({ changedTouches }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const press = presses.get(identifier);
    if (!press) continue;
    const [across, down] = [Math.abs(clientX - press.clientX), Math.abs(clientY - press.clientY)];
    press.across = Math.max(press.across, across);
    press.down = Math.max(press.down, down);
    press.slid = Math.max(press.slid, Math.hypot(across, down));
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
  const brief = now - press.timeStamp <= PRESS_MS;
  return !press.resting && !pinched && press.slid <= SLIDE_PX && brief && !isDrag(press);
}

// A slide is a drag where it has something to scroll. The scroll itself may be reported only after the lift.
function isDrag({ target, across, down, slid }) {
  for (let box = target; box && slid > SCROLL_PX; box = box.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(box);
    const scrolls = (overflow, moved, room) =>
      (box === document.scrollingElement || /auto|scroll/.test(overflow)) && Math.min(moved, room) > SCROLL_PX;
    if (scrolls(overflowY, down, box.scrollHeight - box.clientHeight)) return true;
    if (scrolls(overflowX, across, box.scrollWidth - box.clientWidth)) return true;
  }
  return false;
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
