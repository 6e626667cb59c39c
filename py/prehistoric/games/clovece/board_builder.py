"""Building a family's own Člověče board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile, zip_longest

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import (
    ONE,
    BoardBuilder,
    Check,
    Choose,
    Lay,
    Mark,
    Proposal,
    Sketch,
    Step,
    Stroke,
    ask_travel,
    colour_palette,
)
from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS, RED
from prehistoric.core.fault import N_, Fault
from prehistoric.core.found_fields import FoundFields
from prehistoric.drawing.words import _, colour_name, default_name, ngettext
from prehistoric.games.clovece.board_tables import FULL_SET, LONGEST_GOAL, START, Course
from prehistoric.games.clovece.proposal import propose_cross

SHORTEST_QUARTER, LONGEST_RING, LONGEST_CHECK = 4, 400, 5
# Red's part of the cross. The other colours' parts are the same, turned.
START_AT, INNER_CORNER, OUTER_CORNER, TIP = (60, 412), (412, 412), (412, 60), (500, 60)
YARD_AT, YARD_RADIUS, GOAL_LINE = (157, 174), 118, ((148, 500), (412, 500))


class CloveceBoardBuilder(BoardBuilder):
    can_propose = True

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
        goal = ask.count("goal", _("How many fields has each goal?"), FULL_SET, LONGEST_GOAL, usual=FULL_SET)
        seats = ask_travel(ask, self.seats)
        is_even = not length % 4 and ask.yes("even", _("Are the four starts equally far apart?"))
        coloured = ask.yes("coloured", _("Will you play with the colour die too?"), usual=False)
        quarters = [length // 4] * 4 if is_even else _ask_quarters(ask, length, seats)
        colours: Sequence[str] = ()
        if coloured:
            ask.page(_("The colours"), about=["1"])
            text = _("Begin on the lit start, and tap the fields' colours in the direction of play.")
            colours = ask.taps("colours", text, colour_palette(), length, length)
        board = layout.reseated(lay_out(quarters, colours, goal), seats)
        return board if seats == self.seats else layout.mirrored(board)

    def steps(self) -> list[Step]:
        text = _("Draw once round the ring from this player's start, the way the pieces go.")
        steps: list[Step] = [Lay("ring", text, "ring", closed=True, gesture="ring", about=RED)]
        for colour in self.seats:
            yard, goal = _("Tap the middle of the yard."), _("Draw along the goal, from the ring inwards.")
            depths = range(FULL_SET, LONGEST_GOAL + 1)
            steps += [
                Lay(f"{colour} yard", yard, "yard", colour, link=None, counts=ONE, scale=2.6),
                Choose(f"{colour} start", _("Tap the start on the ring."), owner=colour),
                Lay(f"{colour} goal", goal, "goal", colour, link_owner=colour, counts=depths, gesture="row"),
            ]
        text = _("For the colour die, take a colour and tap its fields. Otherwise just go on.")
        return [*steps, Mark("colours", text, colour_palette(), on=["ring"], optional=True)]

    def strokes(self) -> list[Stroke]:
        text = _("Draw from the yard onto the start, and on along the goal.")
        return [Stroke(text, "goal", f"{c} yard", f"{c} goal", over=f"{c} start") for c in self.seats]

    def propose(self, found: FoundFields) -> Proposal | None:
        return propose_cross(found)

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        ring = [field.id for field in board.of_kind("ring")]
        names = {field: str(number) for number, field in enumerate(ring, 1)}
        links, starts = list(board.links), set[str]()
        _check_colours(board)
        for colour in PLAYER_COLOURS:
            (yard,), (start,), goal = (tapped[f"{colour} {part}"] for part in ("yard", "start", "goal"))
            if start in starts or start not in ring:
                template = N_(
                    "The start ({colour}) must be a field of the ring that no other player starts on."
                )
                raise Fault(template, colour=colour, field=start, mend="start")
            if not FULL_SET <= len(goal) <= LONGEST_GOAL:
                template = N_("The goal ({colour}) needs four to six fields, but has {found}.")
                raise Fault(template, colour=colour, found=len(goal), field=goal[-1], mend="goal")
            starts.add(start)
            names |= {yard: f"{colour}:yard"} | {
                field: f"{colour}:goal{n}" for n, field in enumerate(goal, 1)
            }
            links.append(Link(yard, start, owner=colour))
            links += [Link(k.origin, goal[0], owner=colour) for k in board.links if k.target == start]
        return layout.renamed(replace(board, links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """From start to start, which counts every ring field once. A photo's starts have been pointed out."""
        steps = Course(board, RED).steps
        courses = sorted(
            (Course(board, each) for each in PLAYER_COLOURS), key=lambda c: steps[c.fields[START]]
        )
        tried = courses[::2] if board.picture else courses
        for course, following in zip(tried, tried[1:] + tried[:1], strict=True):
            way = course.fields[START : course.steps[following.fields[START]] + 1]
            text = _lap_question(default_name(course.colour), len(way) - 1, is_half=bool(board.picture))
            yield Check(text, way, f"dino-{course.colour}")
        if board.picture:  # Nobody has counted a goal that was found in a photo.
            yield _goal_check(max(courses, key=lambda course: course.deepest))
        yield from _colour_check(board, courses[0])


def _lap_question(name: str, count: int, *, is_half: bool) -> str:
    if is_half:
        return ngettext(
            "{name} goes {count} field from its start. Does it land on the opposite start?",
            "{name} goes {count} fields from its start. Does it land on the opposite start?",
            count,
            name=name,
        )
    return ngettext(
        "{name} goes {count} field from its start. Does it land on the next start?",
        "{name} goes {count} fields from its start. Does it land on the next start?",
        count,
        name=name,
    )


def _goal_check(course: Course) -> Check:
    way = course.fields[course.last_ring :]
    text = ngettext(
        "{name} goes {count} field from the ring. Is that the end of its goal?",
        "{name} goes {count} fields from the ring. Is that the end of its goal?",
        len(way) - 1,
        name=default_name(course.colour),
    )
    return Check(text, way, f"dino-{course.colour}")


def _check_colours(board: Board) -> None:
    plain = [field.id for field in board.of_kind("ring") if not field.colour]
    if 0 < len(plain) < len(board.of_kind("ring")):
        raise Fault(N_("For the colour die, field {field} needs a colour."), field=plain[0], mend="colours")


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


def _ask_quarters(ask: Interview, length: int, seats: Sequence[str]) -> list[int]:
    """On a page of their own, so that nobody goes on without seeing them."""
    ask.page(_("The starts"))
    quarters: list[int] = []
    for colour, (seat, following) in zip(PLAYER_COLOURS, pairwise(map(default_name, seats)), strict=False):
        text = _(
            "How many steps lead from one start to the next: {one} → {other}?", one=seat, other=following
        )
        most = length - sum(quarters) - SHORTEST_QUARTER * (3 - len(quarters))
        quarters.append(ask.count(colour, text, SHORTEST_QUARTER, most, usual=length // 4))
    return [*quarters, length - sum(quarters)]


def lay_out(quarters: Sequence[int], colours: Sequence[str] = (), depth: int = FULL_SET) -> Board:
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
        line = layout.spread(GOAL_LINE, depth)
        size = min(radius, layout.largest_radius(line, at_most=35))
        goal = [
            Field(f"{owner}:goal{n}", "goal", layout.quarter_turned(at, turn), size, owner)
            for n, at in enumerate(line, 1)
        ]
        fields += [yard, *goal]
        links.append(Link(yard.id, ring[start], owner=owner))
        links += layout.chain([ring[start - 1], *(field.id for field in goal)], owner=owner)
    return Board("clovece", "", layout.SIZE, tuple(fields), tuple(links))


def _quarter(count: int) -> list[Point]:
    inwards = layout.spread([START_AT, INNER_CORNER], count // 2)
    outwards = layout.spread([INNER_CORNER, OUTER_CORNER], count - count // 2)
    return [*inwards, *outwards[1:], TIP]
