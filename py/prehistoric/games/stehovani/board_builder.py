"""Building a family's own Stěhování board."""

from collections.abc import Iterator
from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import ONE, BoardBuilder, Check, Choose, Lay, Mark, Sketch, Step, Stroke
from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.core.board import Board, Link
from prehistoric.core.colours import PLAYER_COLOURS, RED
from prehistoric.drawing.words import _, default_name, ngettext
from prehistoric.games.stehovani.board_tables import ENTRY, LANE_KINDS, courses_of
from prehistoric.games.stehovani.layout import Lane, lay_out

LONGEST_LANE, LONGEST_SPUR = 80, 20
OURS = Lane()


class StehovaniBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        return [
            Swatch("lane", _("Lane field")),
            Swatch("obstacle", _("Obstacle"), "brown", "obstacle"),
            Swatch("den", _("Den"), symbol="nest"),
            Swatch("refuge", _("Refuge"), symbol="refuge"),
            Swatch("spur", _("White field"), "white"),
            Swatch("water", _("Waterhole"), "#8fdcf0"),
            Swatch("pond", _("Pond"), "blue", "pond"),
        ]

    def describe(self, ask: Interview) -> Board:
        lanes = dict.fromkeys(self.seats, _ask_lane(ask, RED, OURS))
        ask.page(_("The other lanes"))
        if not ask.yes("alike", _("Are all four lanes alike?")):
            lanes |= {colour: _ask_lane(ask, colour, lanes[RED]) for colour in self.seats[1:]}
        return lay_out("", lanes)

    def steps(self) -> list[Step]:
        text = _("Tap the middle of the waterhole.")
        steps: list[Step] = [Lay("water", text, "water", link=None, counts=ONE, scale=3.5)]
        den, lane = _("Tap the middle of the den."), _("Draw along the lane, up to the waterhole.")
        refuge, spur = _("Tap the refuge."), _("Draw along the white fields, up to the lane.")
        junction = _("Tap the lane's field that the white fields lead onto.")
        for colour in self.seats:
            steps += [
                Lay(f"{colour} den", den, "den", colour, link=None, counts=ONE, scale=2.8),
                Lay(f"{colour} lane", lane, "lane", gesture="lane", about=colour),
                Lay(f"{colour} refuge", refuge, "refuge", colour, link=None, counts=ONE, scale=1.7),
                Lay(f"{colour} spur", spur, "spur", colour, gesture="spur"),
                Choose(f"{colour} junction", junction, owner=colour),
            ]
        palette = [swatch for swatch in reversed(self.kinds()) if swatch.value in LANE_KINDS]
        text = _("Tap one obstacle, and any that the app then misses.")
        return [*steps, Mark("obstacles", text, palette, on=LANE_KINDS)]

    def strokes(self) -> list[Stroke]:
        lane = _("Draw from the den along the lane into the waterhole.")
        spur = _("Draw from the refuge along the white fields onto the lane.")
        return [
            *(Stroke(lane, "lane", f"{c} den", f"{c} lane", ends="water") for c in self.seats),
            *(Stroke(spur, "spur", f"{c} refuge", f"{c} spur", ends=f"{c} junction") for c in self.seats),
        ]

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        water = board[tapped["water"][0]]
        pond = water._replace(id="pond", kind="pond", radius=round(water.radius * 0.35, 1))
        names, links = {water.id: "water"}, [Link(pond.id, water.id)]
        for colour in PLAYER_COLOURS:
            den, lane, refuge, spur, junction = (
                tapped[f"{colour} {part}"] for part in ("den", "lane", "refuge", "spur", "junction")
            )
            names |= {den[0]: f"{colour}:den", refuge[0]: f"{colour}:refuge"}
            names |= {field: f"{colour}{n}" for n, field in enumerate(lane, 1)}
            names |= {field: f"{colour}:spur{n}" for n, field in enumerate(spur, 1)}
            links += layout.chain([*den, *lane, water.id]) + layout.chain([*refuge, *spur, *junction])
        return layout.renamed(replace(board, fields=(*board.fields, pond), links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """Two walks from den to den count every lane. Two from a refuge try a spur and where it joins."""
        courses = list(courses_of(board).values())
        for course in courses[:2]:
            way = course.fields[ENTRY : course.goal + 1]
            text = ngettext(
                "{name} goes {count} field from the lane's first field. Is that exactly the opposite den?",
                "{name} goes {count} fields from the lane's first field. Is that exactly the opposite den?",
                len(way) - 1,
                name=default_name(course.colour),
            )
            yield Check(text, way, f"dino-{course.colour}")
        for course in courses[2:]:
            first = course.refuge + 1
            way = [course.fields[step] for step in (first, *course.path(first, course.water))]
            text = ngettext(
                "{name} goes {count} field from the first white field. Is that exactly the waterhole?",
                "{name} goes {count} fields from the first white field. Is that exactly the waterhole?",
                len(way) - 1,
                name=default_name(course.colour),
            )
            yield Check(text, way, f"young-{course.colour}")


def _ask_lane(ask: Interview, colour: str, usual: Lane) -> Lane:
    name = default_name(colour)
    ask.page(_("{name}: the lane", name=name), about=[f"{colour}:den"])
    text = _("How many fields lie between the den and the waterhole? Count the obstacles too.")
    length = ask.count(f"{colour} lane", text, 1, LONGEST_LANE, usual.length)
    text = _("Which of them are obstacles, counted from the den?")
    obstacles = ask.numbers(f"{colour} obstacles", text, range(1, length + 1), usual.obstacles)
    ask.page(_("{name}: the refuge", name=name), about=[f"{colour}:refuge"])
    spur = ask.count(
        f"{colour} spur", _("How many white fields lead out of the refuge?"), 1, LONGEST_SPUR, usual.spur
    )
    text = _("Onto which field of the lane do they lead, counted from the den?")
    return Lane(length, obstacles, spur, ask.count(f"{colour} junction", text, 1, length, usual.junction))
