"""Teaching the app a Člověče board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile, zip_longest

from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.drawing import layout
from prehistoric.drawing.interview import Interview, Swatch
from prehistoric.drawing.teaching import Check, Choose, Lay, Mark, Sketch, Step, Teaching, colour_palette
from prehistoric.drawing.words import _, colour_name, default_name, ngettext
from prehistoric.games.clovece.course import FULL_SET, START, Course

SHORTEST_QUARTER, LONGEST_RING, LONGEST_CHECK = 4, 400, 5
# Red's part of the cross. The other colours' parts are the same, turned.
START_AT, INNER_CORNER, OUTER_CORNER, TIP = (60, 412), (412, 412), (412, 60), (500, 60)
YARD_AT, YARD_RADIUS, GOAL_LINE = (157, 174), 118, ((148, 500), (412, 500))


class CloveceTeaching(Teaching):
    def kinds(self) -> list[Swatch]:
        return [
            Swatch("ring", _("Ring field")),
            Swatch("yard", _("Yard"), symbol="ui-home"),
            Swatch("goal", _("Goal field"), symbol="ui-flag"),
        ]

    def describe(self, ask: Interview) -> Board:
        ask.page(_("The ring"))
        text = _("How many fields go round the board? Count the starts, but not the goals.")
        length = ask.count("ring", text, 4 * SHORTEST_QUARTER, LONGEST_RING, usual=40)
        quarters = [length // 4] * 4
        if length % 4 or not ask.yes("even", _("Are the four starts equally far apart?")):
            quarters = _ask_quarters(ask, length)
        colours: Sequence[str] = ()
        if ask.yes("coloured", _("Will you play with the colour die too?"), usual=False):
            ask.page(_("The colours"), about=["1"])
            text = _("Tap the fields' colours in order, clockwise, beginning with the red start.")
            colours = ask.taps("colours", text, colour_palette(), length, length)
        return lay_out(quarters, colours)

    def steps(self) -> list[Step]:
        text = _("Tap every field of the ring in order, clockwise, beginning with the red start.")
        steps: list[Step] = [Lay("ring", text, "ring", closed=True)]
        for colour in PLAYER_COLOURS:
            name = default_name(colour)
            yard = _("{name}: tap the middle of the yard.", name=name)
            goal = _("{name}: tap the four goal fields, from the ring inwards.", name=name)
            steps += [
                Lay(f"{colour} yard", yard, "yard", colour, link=None, taps=1, scale=2.6),
                Choose(f"{colour} start", _("{name}: tap the start on the ring.", name=name), owner=colour),
                Lay(f"{colour} goal", goal, "goal", colour, link_owner=colour, taps=FULL_SET),
            ]
        text = _("For the colour die, take a colour and tap its fields. Otherwise just go on.")
        return [*steps, Mark("colours", text, colour_palette(), on=["ring"])]

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        ring = [field.id for field in board.of_kind("ring")]
        names = {field: str(number) for number, field in enumerate(ring, 1)}
        links = list(board.links)
        for colour in PLAYER_COLOURS:
            (yard,), (start,), goal = (tapped[f"{colour} {part}"] for part in ("yard", "start", "goal"))
            names |= {yard: f"{colour}:yard"} | {
                field: f"{colour}:goal{n}" for n, field in enumerate(goal, 1)
            }
            links.append(Link(yard, start, owner=colour))
            links += [Link(k.origin, goal[0], owner=colour) for k in board.links if k.target == start]
        return layout.renamed(replace(board, links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """From each start to the next, which counts every ring field once."""
        courses = [Course(board, colour) for colour in PLAYER_COLOURS]
        for course, following in zip(courses, courses[1:] + courses[:1], strict=True):
            way = course.fields[START : course.steps[following.fields[START]] + 1]
            text = ngettext(
                "{name} goes {count} field from its start. Does it land on the next start?",
                "{name} goes {count} fields from its start. Does it land on the next start?",
                len(way) - 1,
                name=default_name(course.colour),
            )
            yield Check(text, way, f"dino-{course.colour}")
        yield from _colour_check(board, courses[0])


def _colour_check(board: Board, course: Course) -> Iterator[Check]:
    """At the ring's end, where a colour that was missed or doubled anywhere shows."""
    *earlier, last = map(board.__getitem__, course.fields[START : course.last_ring + 1])
    way = [*takewhile(lambda field: field.colour != last.colour, earlier[::-1])][:LONGEST_CHECK][::-1]
    if last.colour and way:
        text = _(
            "{name} stands here, and the colour die shows {colour}. Does it land on the marked field?",
            name=default_name(course.colour),
            colour=colour_name(last.colour),
        )
        yield Check(text, [field.id for field in (*way, last)], f"dino-{course.colour}")


def _ask_quarters(ask: Interview, length: int) -> list[int]:
    texts = (
        _("How many steps lead from the red start to the blue one?"),
        _("And from the blue start to the green one?"),
        _("And from the green start to the yellow one?"),
    )
    quarters: list[int] = []
    for colour, text in zip(PLAYER_COLOURS, texts, strict=False):
        most = length - sum(quarters) - SHORTEST_QUARTER * (3 - len(quarters))
        quarters.append(ask.count(colour, text, SHORTEST_QUARTER, most, usual=length // 4))
    return [*quarters, length - sum(quarters)]


def lay_out(quarters: Sequence[int], colours: Sequence[str] = ()) -> Board:
    """A cross with so many fields from each colour's start to the next."""
    points = [
        layout.quarter_turned(at, turn) for turn, count in enumerate(quarters) for at in _quarter(count)
    ]
    radius = layout.largest_radius(points, at_most=37)
    painted = enumerate(zip_longest(points, colours), 1)
    fields = [Field(str(number), "ring", at, radius, colour=colour) for number, (at, colour) in painted]
    ring = [field.id for field in fields]
    links = layout.chain(ring, closed=True)
    for turn, (owner, start) in enumerate(zip(PLAYER_COLOURS, accumulate([0, *quarters]), strict=False)):
        yard = Field(f"{owner}:yard", "yard", layout.quarter_turned(YARD_AT, turn), YARD_RADIUS, owner)
        goal = [
            Field(f"{owner}:goal{depth}", "goal", layout.quarter_turned(at, turn), min(radius, 35), owner)
            for depth, at in enumerate(layout.spread(GOAL_LINE, FULL_SET), 1)
        ]
        fields += [yard, *goal]
        links.append(Link(yard.id, ring[start], owner=owner))
        links += layout.chain([ring[start - 1], *(field.id for field in goal)], owner=owner)
    return Board("clovece", "", layout.SIZE, tuple(fields), tuple(links))


def _quarter(count: int) -> list[Point]:
    inwards = layout.spread([START_AT, INNER_CORNER], count // 2)
    outwards = layout.spread([INNER_CORNER, OUTER_CORNER], count - count // 2)
    return [*inwards, *outwards[1:], TIP]
