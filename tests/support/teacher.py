"""A parent who teaches the app a board from its photo, on the fake device or in a browser.

They do what each page asks with an unsteady finger, answer doubts truly, and mend what they see is wrong.
"""

import json
from collections import Counter
from io import BytesIO
from itertools import count, pairwise
from math import dist, sin
from random import Random
from time import time

import numpy as np
from PIL import Image

from prehistoric.boardmaking.builder import Choose, Lay, Mark
from prehistoric.boardmaking.layout import spread
from prehistoric.cli.photos import decode
from prehistoric.core.device import Tap
from prehistoric.screens.workshop.drafts import builder_for, read_draft
from prehistoric.vision.homography import mapped
from prehistoric.vision.learning.board_edges import straightening_of
from prehistoric.vision.pixels import Pyramid
from tests.support.camera import Shot
from tests.support.workshop import runs_for


class BoardPhoto:
    """A photo's file. `in_photo` says where a point of the board lies in it, as pixels."""

    def __init__(self, board, content, in_photo):
        self.board, self.content, self._in_photo = board, content, in_photo
        pixels, self._shrunk = decode(content)
        straightening = straightening_of(Pyramid(pixels))
        matrix, size = straightening[:2] if straightening else (np.eye(3), complex(*pixels[1:]))
        self._matrix, self._scale = matrix, 1000 / max(size.real, size.imag)

    @classmethod
    def of(cls, board, picture, **shot):
        taken, content = Shot(picture, **{"turn": 4, "slant": 0.15, **shot}), BytesIO()
        Image.open(BytesIO(taken.content)).save(content, "PNG", compress_level=1)
        scale = picture.width / board.size[0]
        return cls(board, content.getvalue(), lambda at: taken.place((at[0] * scale, at[1] * scale)))

    def place(self, name):
        """Where a field lies in the draft, once the app has straightened the photo."""
        at = complex(
            mapped(self._matrix, np.array(complex(*self._in_photo(self.board[name].at)) / self._shrunk))
        )
        return at.real * self._scale, at.imag * self._scale


class TabHands:
    """The fake device's part."""

    def __init__(self, tab):
        self.tab = tab

    def find(self, name, value=True):
        return next(iter(self.tab.find(**{name: value})), None)

    def press(self, command, value=None):
        self.tab.tap(command, value)

    def touch(self, point):
        self.tab.call(self.tab.app.tapped, Tap("photo", point=point))

    def draw(self, points):
        self.tab.enter("stroke", " ".join(f"{x:.1f},{y:.1f}" for x, y in points))

    def stored(self):
        return self.tab.device.storage.texts


class BrowserHands:
    """A browser's part: real touches, which the page gets as a finger's."""

    def __init__(self, tablet):
        self.tablet, self.page = tablet, tablet.page
        self._session = self.page.context.new_cdp_session(self.page)

    def find(self, name, value=True):
        self.page.wait_for_selector("main progress, main [aria-busy=true]", state="detached")
        attributes = "css => Object.fromEntries([...document.querySelector(css)?.attributes ?? []]"
        return self.page.evaluate(attributes + ".map(a => [a.name, a.value]))", f'[{name}="{value}"]') or None

    def press(self, command, value=None):
        self.tablet.command(command, value)

    def on_screen(self, points):
        seen = "(svg, all) => all.map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))"
        return [{"x": at["x"], "y": at["y"]} for at in self.page.locator("#tracing").evaluate(seen, points)]

    def slide(self, *fingers, lift=True):
        """Each finger is a list of points on the screen."""
        for n, points in enumerate(zip(*fingers, strict=True)):
            touches = [{**point, "id": finger} for finger, point in enumerate(points)]
            self._touch("touchMove" if n else "touchStart", touches)
        if lift:
            self.lift()

    def lift(self):
        self.page.evaluate("void testing.watch()")
        self._touch("touchEnd", [])
        self.page.evaluate("testing.answered()")
        self.find("id", "tracing")

    def hurry(self, *lines):
        """One finger's lines or taps, dated 10 ms a point, so that they are quick on a slow machine too."""
        times = count(time(), 0.01)
        for line in lines:
            for n, point in enumerate(line):
                self._touch("touchMove" if n else "touchStart", [point], timestamp=next(times))
            self._touch("touchEnd", [], timestamp=next(times))

    def _touch(self, kind, touches, **dated):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **dated})

    def touch(self, point):
        self.slide(self.on_screen([point]))

    def draw(self, points):
        self.slide(self.on_screen([*points[:-1:2], points[-1]]))

    def stored(self):
        return self.tablet.stored()


class Teacher:
    """`log` has each stroke and tap. `pieces` are the fields on which pieces stand in the photo."""

    def __init__(self, hands, photo, seed=0):
        self.hands, self.photo, self.board = hands, photo, photo.board
        self.log, self._random, self.pieces = [], Random(seed), []
        self.places = {field.id: photo.place(field.id) for field in self.board.fields}
        gaps = (
            min(dist(at, other) for other in self.places.values() if other != at)
            for at in self.places.values()
        )
        self.reach = float(np.median(list(gaps))) * 0.45

    @property
    def tracing(self):
        (text,) = (text for key, text in self.hands.stored().items() if key.startswith("draft/"))
        return read_draft(json.loads(text)).tracing()

    @property
    def asked(self):
        return (self.hands.find("id", "tracing") or {}).get("data-asks")

    def press(self, command, value=None):
        self.log.append(f"{command} {value or ''}".strip())
        self.hands.press(command, value)

    def go_on(self):
        onward = self.hands.find("id", "onward")
        assert "disabled" not in onward, self.log
        self.press(onward["data-command"], onward.get("data-value"))

    def touch(self, name):
        self.log.append(f"tap {name}")
        self.hands.touch(tuple(v + self._random.uniform(-0.15, 0.15) * self.reach for v in self.places[name]))

    def draw(self, names):
        self.log.append(f"draw {names[0]} to {names[-1]}")
        self.hands.draw(self.line(names))

    def line(self, names):
        way, drift = [self.places[name] for name in names], [self._random.uniform(0, 7) for _ in "xy"]
        points = spread(way, int(sum(dist(*pair) for pair in pairwise(way)) / 7) + 2)
        return [
            tuple(
                v + 0.25 * self.reach * sin(phase + n / pace)
                for v, phase, pace in zip(at, drift, (9, 13), strict=True)
            )
            for n, at in enumerate(points)
        ]

    def teach(self, until=None):
        """Up to the step with this name, or else until the board is saved."""
        for _ in range(80):
            if close_up := self.hands.find("id", "close-up"):
                self._answer(close_up["data-field"])
            elif self.asked == until and (until or not self.hands.find("id", "prompt")):
                return self
            elif self.asked:
                self._do(self.tracing.step_named(self.asked))
            else:
                assert not self.hands.find("class", "flaw"), self.log
                self.go_on()
        raise AssertionError(self.log)

    def true_field(self, at):
        name = min(self.places, key=lambda name: dist(self.places[name], at))
        return name if dist(self.places[name], at) < self.reach else None

    def _answer(self, name):
        tracing = self.tracing
        true = self.true_field(tracing.place(name))
        if true is None or true not in self._wanted(tracing.step_named(tracing.points[name][2])):
            self.press("no-field", name)
        elif name in tracing.unsure_colours:
            self.press("field-colour", f"{name} {self.board[true].colour}")
        else:
            self.press("is-field", name)

    def _wanted(self, step):
        return [name for run in runs_for(self.board, step) for name in run]

    def _do(self, step):
        before = self.tracing.steps[self.tracing.steps.index(step) - 1]
        if (
            isinstance(before, Lay)
            and before.offer
            and self._wanted(before)
            and not self.tracing.tapped(before)
        ):
            self.press("page", str(self.tracing.steps.index(before)))
            return
        if isinstance(step, Mark):
            self._mark(step)
        elif isinstance(step, Lay) and self.tracing.tapped(step):
            self._mend(step)
        elif isinstance(step, Lay | Choose):
            self._lay(step)
        elif step.name == "pieces" and self.pieces:
            self.touch(self.pieces.pop())
            return
        if self.asked == step.name:
            self.go_on()

    def _lay(self, step):
        named, runs = self.tracing.step_named, runs_for(self.board, step)
        if stroke := next((s for s in builder_for(self.board.game).strokes() if s.begins == step.name), None):
            if stroke.along in self.tracing.taps:
                return self.touch(runs[0][0])
            parts = (stroke.begins, stroke.over, stroke.along, stroke.ends)
            begins, over, along, ends = (self._wanted(named(part)) if part else [] for part in parts)
            entry = [k.origin for k in self.board.links if over and k.target == along[0]]
            self.draw([*begins, *over, *entry, *along, *ends])
            return self._mend(named(stroke.along))
        if isinstance(step, Choose) or step.gesture == "tap":
            for name in runs[0]:
                self.touch(name)
            return None
        if self.board.game == "nocni-souboj" and step.counts:  # A finger goes round a block of four.
            runs = [self._nearest_first(runs[0])]
        for run in runs:
            self.draw([*run, run[0]] if step.gesture == "ring" else run)
        return self._mend(step)

    def _nearest_first(self, names):
        way = names[:1]
        while left := [name for name in names if name not in way]:
            way.append(min(left, key=lambda name: dist(self.places[name], self.places[way[-1]])))
        return way

    def _mend(self, step):
        """What is marked with a question is left for the question."""
        for _ in range(12):
            tracing, wanted = self.tracing, set(self._wanted(step))
            found = {name: self.true_field(tracing.place(name)) for name in tracing.points}
            missed = sorted(wanted - set(found.values()))
            false = [n for n in tracing.laid_by(step) if found[n] not in wanted and n not in tracing.unsure]
            if not (missed or false) or self.hands.find("id", "close-up"):
                return
            while self.asked != step.name:
                self.press("page", self.hands.find("id", "earlier")["data-value"])
            if false:
                self.press("tool", "remove")
                self.press("field", false[0])
            else:
                self.touch(missed[0])
        raise AssertionError(self.log)

    def _mark(self, step):
        for swatch in step.palette:
            for field in self.board.fields:
                if swatch.value in (field.kind, field.colour) and field.kind in step.on:
                    seen = self.tracing.nearest(self.places[field.id])
                    if swatch.value not in (seen.kind, seen.colour):
                        if self.hands.find("aria-pressed", "true")["data-value"] != swatch.value:
                            self.press("swatch", swatch.value)
                        self.touch(field.id)


def differences(taught, true):
    """How a saved board differs from the one in the photo. Cropping has moved it, so places do not count."""
    kinds = [Counter((f.kind, f.colour) for f in b.fields if f.kind != "waiting") for b in (taught, true)]
    wrong = (kinds[0] - kinds[1]) + (kinds[1] - kinds[0])
    return [*wrong] or ["links"] * (_shape(taught) != _shape(true))


def _shape(board):
    """Each field as a number that stands for its own look and for all that its paths lead to."""
    fields = (f._replace(owner=None) if f.kind == "light" else f for f in board.fields if f.kind != "waiting")
    looks = {field.id: hash((field.kind, field.owner, field.colour)) for field in fields}
    links = {link[:3] for link in board.links if link.number is None and link.origin in looks}
    links |= {(target, origin, kind) for origin, target, kind in links if kind == "hunt"}
    for _ in range(12):
        onward = {name: sorted((looks[b], kind) for a, b, kind in links if a == name) for name in looks}
        looks = {name: hash((look, *onward[name])) for name, look in looks.items()}
    return sorted(looks.values())


def most_for(game):
    """The strokes and taps that a board may take, from its photo until it is saved."""
    return 15 if game in ("clovece", "nocni-souboj") else 30
