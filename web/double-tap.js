// A double tap counts once, even where a new control has appeared under the finger.
// A tap anywhere else counts at once, so that a quick adult never waits.
const DOUBLE_MS = 350;
const DOUBLE_PX = 30;
const FLURRY_MS = 700; // The winner's card takes no tap until it, and the fingers, have been still for so long.
const TAPPABLE = "[data-action], [data-command], a[href], label, summary, dialog";

let counted; // the last tap that counted
let tappedAt = -Infinity;
let celebration; // when its card appeared, and whether the flurry has ended

function isDouble({ clientX, clientY, timeStamp }, control) {
  if (!counted || timeStamp - counted.timeStamp > DOUBLE_MS) return false;
  if (control && control === counted.control && control.closest("[data-repeats]")) return false;
  return Math.hypot(clientX - counted.clientX, clientY - counted.clientY) <= DOUBLE_PX;
}

function isFlurry({ timeStamp }) {
  if (!celebration) return false;
  celebration.calm ||= timeStamp - Math.max(tappedAt, celebration.shownAt) >= FLURRY_MS;
  return !celebration.calm;
}

function judge(event) {
  const { target, clientX, clientY, timeStamp, detail } = event;
  // Keys and screen readers click with no detail, and programs play at the instant pace.
  if (!detail || document.documentElement.dataset.pace === "instant") return;
  if (target === counted?.control.control) return; // A label passes its click on to its field.
  const control = target.closest(TAPPABLE);
  if (isFlurry(event) || isDouble(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control) {
    counted = { control, clientX, clientY, timeStamp };
  }
  tappedAt = timeStamp;
}

export function dropDoubleTaps() {
  addEventListener("click", judge, true);
}

export function watchForCelebration(root) {
  celebration = root.querySelector(".celebration") && (celebration || { shownAt: performance.now() });
}
