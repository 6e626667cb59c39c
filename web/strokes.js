// Drawing and pinching on an <svg data-strokes>. The line and the view follow the fingers at once;
// Python hears of them when they lift, as the fields "stroke" and "view". `Device.paint` has the markup.
const STROKE_PX = 18; // A finger that moves less is tapping.
const STEP_PX = 3;
const KEY_STEPS = 120; // An arrow key moves the cursor by this share of the view, or ten times as far with Shift.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const fingers = new Map();
let pad; // the <svg> that the fingers came down on
let gesture; // { points, drawing } for one finger, { anchor, spread, width } for two
let swallowClick = false;

const onScreen = ({ clientX, clientY }) => new DOMPoint(clientX, clientY);
const onPad = (point) => point.matrixTransform(pad.getScreenCTM().inverse());
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a, b) => new DOMPoint((a.x + b.x) / 2, (a.y + b.y) / 2);
const written = (points) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

function ink(points) {
  for (const line of pad.querySelectorAll(".ink polyline")) line.setAttribute("points", written(points));
}

// Chromium takes a quick stroke for a fling, despite `touch-action`, and the next tap for the end of it.
function preventFling(event) {
  const isTap = !swallowClick && [...fingers.values()].every((point) => apart(point, gesture.began) <= STROKE_PX);
  if (!isTap && event.cancelable) event.preventDefault();
}

function press(event) {
  if (event.isPrimary) {
    fingers.clear();
    swallowClick = false;
    pad = event.target.closest("svg[data-strokes]");
  }
  if (!pad?.contains(event.target) || event.button) return;
  pad.addEventListener("touchmove", preventFling, { passive: false });
  fingers.set(event.pointerId, onScreen(event));
  const [first, second] = fingers.values();
  if (second) {
    ink([]);
    swallowClick = true;
    gesture = { anchor: onPad(between(first, second)), spread: apart(first, second), width: pad.viewBox.baseVal.width };
  } else {
    gesture = { began: first, last: first, points: [onPad(first)] };
  }
}

function move(event) {
  if (!fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, onScreen(event));
  if (gesture.anchor) pinch(...fingers.values());
  else if (pad.dataset.strokes === "draw") draw(onScreen(event));
}

function draw(point) {
  if (apart(point, gesture.last) < STEP_PX) return;
  gesture.last = point;
  gesture.points.push(onPad(point));
  swallowClick ||= apart(point, gesture.began) > STROKE_PX;
  if (swallowClick) ink(gesture.points);
}

// What lay between the two fingers stays between them.
function pinch(first, second) {
  if (!second) return;
  const [narrowest, widest] = pad.dataset.widths.split(" ").map(Number);
  const view = pad.viewBox.baseVal;
  const width = Math.min(Math.max((gesture.width * gesture.spread) / (apart(first, second) || 1), narrowest), widest);
  const scale = width / view.width;
  const now = onPad(between(first, second));
  const x = gesture.anchor.x - (now.x - view.x) * scale;
  const y = gesture.anchor.y - (now.y - view.y) * scale;
  const viewBox = `${x} ${y} ${width} ${view.height * scale}`;
  for (const layer of pad.parentElement.children) layer.setAttribute("viewBox", viewBox);
}

function lift(event, entered) {
  if (!fingers.delete(event.pointerId) || fingers.size) return;
  if (gesture.anchor) entered("view", pad.getAttribute("viewBox"));
  else if (event.type === "pointercancel") ink([]);
  else if (swallowClick) entered("stroke", written([...gesture.points, onPad(onScreen(event))]));
}

// The arrow keys move a cursor, and Enter or Space taps where it is.
function steer(event, entered) {
  if (!event.target.matches("svg[data-strokes]")) return;
  const cursor = event.target.querySelector(".cursor circle");
  const view = event.target.viewBox.baseVal;
  const [across, down] = ARROWS[event.key] ?? [0, 0];
  const step = (view.width / KEY_STEPS) * (event.shiftKey ? 10 : 1);
  const x = Math.min(Math.max(cursor.cx.baseVal.value + across * step, view.x), view.x + view.width);
  const y = Math.min(Math.max(cursor.cy.baseVal.value + down * step, view.y), view.y + view.height);
  if (across || down) [cursor.cx.baseVal.value, cursor.cy.baseVal.value] = [x, y];
  else if (["Enter", " "].includes(event.key) && !event.repeat) entered("stroke", written([{ x, y }]));
  else return;
  event.preventDefault();
}

export function acceptStrokes(entered) {
  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", move, true);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => lift(event, entered), true);
  addEventListener("keydown", (event) => steer(event, entered));
  addEventListener(
    "click",
    (event) => swallowClick && event.detail && pad.contains(event.target) && event.stopImmediatePropagation(),
    true,
  );
}
