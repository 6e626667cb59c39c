"""A small chart of who led when. Each line ends in its dinosaur."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import PAINTS, picture, trail
from prehistoric.drawing.seats import shown
from prehistoric.drawing.words import _, ngettext

WIDTH, HEIGHT = 320, 170
LEFT, RIGHT, TOP, BOTTOM = 6, 274, 16, 160
MASCOT = 34
DASHES = (None, "9 6", "1 6", "14 6 1 6", "5 9", "20 7")


class ProgressChart(NamedTuple):
    """Each seat's progress at some of a match's `length` steps. Helper knows none."""

    length: int
    steps: Sequence[int]
    lines: Mapping[str, Sequence[float]]

    @property
    def lead_changes(self) -> int:
        """A tie leaves the lead where it was."""
        standings = zip(*self.lines.values(), strict=True)
        leaders = [row.index(max(row)) for row in standings if row.count(max(row)) == 1]
        return sum(before != after for before, after in pairwise(leaders))


def step_at(race: ProgressChart, point: Point) -> int:
    return round((point[0] - LEFT) / (RIGHT - LEFT) * race.length)


def chart(race: ProgressChart, cursor: int, mascots: Mapping[str, str]) -> Markup:
    now = _across(race, cursor)
    drawing = tag(
        "svg",
        trail([[(LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)]], "currentColor", 1, opacity=0.4),
        trail([[(now, 4), (now, HEIGHT - 4)]], "currentColor", 2),
        _lines(race, mascots),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        data_pointer=True,
        data_command="chart",
        aria_hidden=True,
    )
    changes = ngettext("The lead changed {count} time.", "The lead changed {count} times.", race.lead_changes)
    changes = changes if race.lead_changes else _("The lead never changed.")
    return tag("figure", drawing, tag("figcaption", changes) if len(race.lines) > 1 else None, class_="chart")


def _lines(race: ProgressChart, mascots: Mapping[str, str]) -> Iterator[Markup]:
    best = max(map(max, race.lines.values())) or 1
    lines = {
        seat: [
            (_across(race, step), BOTTOM - (BOTTOM - TOP) * progress / best)
            for step, progress in zip(race.steps, line, strict=True)
        ]
        for seat, line in race.lines.items()
    }
    ranked = sorted(lines, key=lambda seat: lines[seat][-1][1])
    heights = dict(zip(ranked, _spread([lines[seat][-1][1] for seat in ranked]), strict=True))
    for (seat, line), dashes in zip(lines.items(), DASHES, strict=False):
        perch = (line[-1][0] + MASCOT * 0.8, heights[seat])
        yield trail([line], "currentColor", 5, stroke_dasharray=dashes, opacity=0.55)
        yield trail([line], PAINTS[shown(seat)], 3.6, stroke_dasharray=dashes)
        yield trail([[line[-1], perch]], PAINTS[shown(seat)], 1.5)
        yield picture(mascots[seat], perch, MASCOT)


def _across(race: ProgressChart, step: int) -> float:
    return LEFT + (RIGHT - LEFT) * step / race.length


def _spread(heights: list[float]) -> Iterator[float]:
    """Heights in order, moved apart just enough for every dinosaur to show."""
    gap = min(MASCOT * 0.85, (HEIGHT - MASCOT) / len(heights))
    highest = MASCOT / 2
    for below, height in zip(reversed(range(len(heights))), heights, strict=True):
        placed = min(max(height, highest), HEIGHT - MASCOT / 2 - below * gap)
        highest = placed + gap
        yield placed
