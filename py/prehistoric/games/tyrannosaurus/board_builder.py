"""Building a family's own Tyrannosaurus board."""

from collections.abc import Iterator
from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import ONE, BoardBuilder, Check, Choose, Lay, Mark, Sketch, Step
from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.core.board import Board, Link
from prehistoric.core.colours import PLAYER_COLOURS, RED
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.tyrannosaurus.board_tables import (
    DEN,
    HERD,
    HOME,
    ORANGE,
    RIVERBED,
    START,
    T_REX,
    Course,
    Prowl,
)
from prehistoric.games.tyrannosaurus.layout import Fork, Plan, lay_out

MOST_FORKS, LONGEST_STRETCH = 8, 60


class TyrannosaurusBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        return [
            Swatch(ORANGE, _("Orange field"), "orange"),
            Swatch(RIVERBED, _("Riverbed"), "purple", "canyon-ripple"),
            Swatch(START, _("Start fields"), symbol="ui-flag"),
            Swatch(HOME, _("Home field"), symbol="ui-home"),
            Swatch(DEN, _("The T-Rex's den"), symbol="canyon-cave"),
        ]

    def describe(self, ask: Interview) -> Board:
        ask.page(_("The course"), about=["1"])
        count = ask.count("forks", _("How many times does the course fork?"), 1, MOST_FORKS, usual=3)
        text = _("Which fork has the purple riverbed? Count from the Start.")
        riverbed = ask.count("riverbed", text, 1, count, usual=1) - 1
        text = _("How many fields lead to the first fork? Count the one where it splits.")
        plan = Plan(ask.count("first", text, 1, LONGEST_STRETCH, usual=3), [], riverbed)
        for index in range(count):
            plan = plan._replace(forks=[*plan.forks, _ask_fork(ask, plan, index == count - 1)])
        return layout.reseated(lay_out(plan, _ask_doorstep(ask, plan)), self.seats)

    def steps(self) -> list[Step]:
        course = _("Draw along the course up to Home. Then draw the other side of each fork.")
        riverbed = _("Tap one purple field of the riverbed, and any that the app then misses.")
        steps: list[Step] = [
            Lay("course", course, ORANGE, forks=True, gesture="fork"),
            Mark("riverbed", riverbed, self.kinds()[1::-1], [ORANGE, RIVERBED]),
            Lay("den", _("Tap the middle of the T-Rex's den."), DEN, link=None, counts=ONE, scale=2.2),
            Choose("doorstep", _("Tap the field that the den opens on.")),
        ]
        start = _("Tap the middle of the four Start fields.")
        home = _("Draw through the four Home fields, the nearest first.")
        for colour in self.seats:
            steps += [
                Lay(f"{colour} start", start, START, colour, link=None, counts=ONE, scale=1.9),
                Lay(f"{colour} home", home, HOME, colour, link_owner=colour, counts=[HERD], gesture="row"),
            ]
        return steps

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        course = [field.id for field in board.of_kind(ORANGE, RIVERBED)]
        ends = [field for field in course if not board.onward(field)]
        if len(ends) != 1:
            template = N_("The course must end in one place, before Home. Look at field {field}.")
            raise Fault(template, field=(ends or course or tapped["den"])[0], mend="course")
        (den,), (doorstep,), first, last = tapped["den"], tapped["doorstep"], course[0], ends[0]
        names = {field: str(number) for number, field in enumerate(course, 1)} | {den: DEN}
        links = [*board.links, Link(last, first, T_REX), Link(den, doorstep, T_REX)]
        for colour in PLAYER_COLOURS:
            (start,), homes = tapped[f"{colour} start"], tapped[f"{colour} home"]
            names |= {start: f"{colour}:{START}"} | {f: f"{colour}:{HOME}{n}" for n, f in enumerate(homes, 1)}
            links += [Link(start, first, owner=colour), Link(last, homes[0], owner=colour)]
        return layout.renamed(replace(board, links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """The shortest and the longest way count every field between them."""
        course, prowl = Course(board, RED), Prowl(board)
        way = _way_home(course, shortest=True)
        text = ngettext(
            "Take the short side of every fork. Is the first Home field {count} step from the Start?",
            "Take the short side of every fork. Is the first Home field {count} steps from the Start?",
            len(way) - 1,
        )
        yield Check(text, way, f"dino-{RED}")
        way = _way_home(course, shortest=False)
        text = ngettext(
            "Take the long side of every fork. Is the first Home field {count} step from the Start?",
            "Take the long side of every fork. Is the first Home field {count} steps from the Start?",
            len(way) - 1,
        )
        yield Check(text, way, f"dino-{RED}")
        text = _("The T-Rex takes one step out of his den. Does he land here?")
        yield Check(text, [prowl.den, prowl.doorstep], "dino-hunter")


def _ask_fork(ask: Interview, before: Plan, is_last: bool) -> Fork:
    index = len(before.forks)
    wet, split = index == before.riverbed, before.first + sum(map(sum, before.forks))
    ask.page(_("Fork {number}", number=index + 1), about=[str(split)])
    text = _("How many fields has its short side? Leave out those where it splits and joins.")
    short = ask.count(f"short{index}", text, 1, LONGEST_STRETCH, usual=3)
    text = _("And the riverbed?") if wet else _("And its long side?")
    long = ask.count(f"long{index}", text, 1, LONGEST_STRETCH, usual=6 if wet else 5)
    if is_last:
        text = _("How many fields follow, from where it joins to the last one before Home?")
    else:
        text = _("How many fields follow, from where it joins to where the next fork splits?")
    return Fork(short, long, ask.count(f"onward{index}", text, 1, LONGEST_STRETCH, usual=3))


def _ask_doorstep(ask: Interview, plan: Plan) -> int:
    orange, (_short, middle, _onward) = plan.orange(), list(plan.sides())[len(plan.forks) // 2]
    usual = sum(number <= middle[:2][-1] for number in orange)
    ask.page(_("The T-Rex's den"), about=[DEN])
    text = _("Move the den along the orange fields until it opens on the right one.")
    return orange[ask.count("den", text, 1, len(orange), usual) - 1]


def _way_home(course: Course, shortest: bool) -> list[str]:
    way, pick = [course.start], min if shortest else max
    while way[-1] not in course.homes:
        way.append(pick(course.onward[way[-1]], key=course.to_go.__getitem__))
    return way
