// Moves each element that has a `data-route` through its offsets, off Python's clock.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const ARC = { hop: 0.35, fly: 0.25, glide: 0 }; // height, as a share of a leg's length
const FRAMES_PER_ARC = 8;
const journeys = new Map();

function keyframes(points, manner) {
  const arc = ARC[manner] ?? 0;
  const count = arc ? FRAMES_PER_ARC : 1;
  const frames = points.slice(1).flatMap(([toX, toY], leg) => {
    const [x, y] = points[leg];
    const height = arc * Math.hypot(toX - x, toY - y);
    return Array.from({ length: count }, (_, frame) => {
      const part = frame / count;
      return [x + (toX - x) * part, y + (toY - y) * part - 4 * height * part * (1 - part)];
    });
  });
  // `translate` adds to the element's own `transform`, where animating that would replace it.
  return [...frames, points.at(-1)].map(([x, y]) => ({ translate: `${x}px ${y}px` }));
}

function journeyOf(element) {
  const { route } = element.dataset;
  return element.isConnected && route && `${route} ${element.getAttribute("transform")}`;
}

export function travel(root) {
  for (const [element, { journey, animation }] of journeys) {
    if (journeyOf(element) === journey) continue;
    animation.cancel();
    journeys.delete(element);
  }
  if (calm.matches) return;
  for (const element of root.querySelectorAll("[data-route]")) {
    const { route, manner = "hop", seconds } = element.dataset;
    if (journeys.has(element) || !(seconds > 0)) continue;
    const points = route.trim().split(/\s+/).map((point) => point.split(",").map(Number));
    const timing = { duration: seconds * 1000, easing: manner === "hop" ? "linear" : "ease-in-out" };
    const animation = element.animate(keyframes(points, manner), timing);
    journeys.set(element, { journey: journeyOf(element), animation });
  }
}
