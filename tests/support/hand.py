"""Fingers on a page, as Chromium's own touch events."""

import time

CENTRE = """control => {
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Hand:
    """It stamps each touch by its own clock, so a slow machine cannot stretch a double tap."""

    def __init__(self, tablet):
        self.page = tablet.page
        self.session = self.page.context.new_cdp_session(self.page)
        self.clock = time.time()
        self.thumb = []

    def centre(self, selector):
        return self.page.locator(selector).first.evaluate(CENTRE)

    def rest(self, x, y):
        self.thumb = [{"id": 0, "x": x, "y": y}]
        self._send("touchStart", self.thumb)

    def lift(self):
        self.clock += 2
        self._send("touchEnd", self.thumb)
        self.thumb = []

    def tap(self, x, y, *, after=None, slide=(0, 0)):
        """`after` is the time since the last tap. Without it, a second passes at least."""
        self.clock = max(self.clock + 1, time.time() + 1) if after is None else self.clock + after - 0.04
        finger = {"id": 1, "x": x, "y": y}
        self._send("touchStart", [*self.thumb, finger])
        for part in (0.3, 0.6, 1) if any(slide) else ():
            self.clock += 0.05
            finger = {"id": 1, "x": x + slide[0] * part, "y": y + slide[1] * part}
            self._send("touchMove", [*self.thumb, finger])
        self.clock += 0.04
        self._send("touchEnd", [finger])

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self.clock}
        self.session.send("Input.dispatchTouchEvent", event)
