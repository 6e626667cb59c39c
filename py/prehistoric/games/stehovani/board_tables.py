"""One family's way over the board, as tables worked out from its links.

A piece is known by its step. The route runs from 0, the own den, to `goal`, the opposite den, so the rival
knows the same field as `goal - step`. After it come the fields off the route: the refuge, its spur, the pond.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from prehistoric.core.board import Board
from prehistoric.core.chance import FACES, SIX
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import N_, Fault
from prehistoric.core.seating import opposite, seating_on
from prehistoric.core.ways import ways_from

MOTHER, YOUNG = "mother", "young"
DEN, ENTRY = 0, 1
YOUNG_ENTER = (1, SIX)
LANE_KINDS = ("lane", "obstacle")


class Course:
    """One family's way over the board, as tables of steps."""

    def __init__(self, board: Board, colour: str, seating: Sequence[str]) -> None:
        self.colour = colour
        own, across = lane_of(board, colour), lane_of(board, opposite(colour, seating))
        *spur, junction = _spur_of(board, colour, own)
        route = own + across[-2::-1]
        self.fields = [*route, *spur, board.only("pond").id]
        self.steps = {field: step for step, field in enumerate(self.fields)}
        self.water, self.goal, self.refuge, self.pond = (
            len(own) - 1,
            len(route) - 1,
            len(route),
            len(self.fields) - 1,
        )
        self.junction = self.steps[junction]
        self.obstacles = frozenset(n for n, field in enumerate(route) if board[field].kind == "obstacle")
        self.roomy = frozenset((DEN, self.water, self.goal, self.refuge))  # ST-4
        every = range(len(self.fields))
        self.ends = {
            YOUNG: {face: [self._young_ends(step, face) for step in every] for face in FACES},
            MOTHER: {face: [self._mother_ends(step, face) for step in every] for face in FACES},
        }
        """By kind of piece, face and step: where the throw leads on an empty board, forwards first."""
        for kind in (YOUNG, MOTHER):
            self._check_way_home(kind)

    def places(self, kind: str) -> Iterable[int]:
        return range(self.pond) if kind == YOUNG else (*range(self.goal + 1), self.pond)

    def on_spur(self, step: int) -> bool:
        return self.refuge < step < self.pond

    def shelter(self, kind: str) -> int:
        """Where an obstacle sends a piece (ST-8)."""
        return self.refuge if kind == YOUNG else self.pond

    def advance(self, step: int) -> int:
        """The step of the route that is as far from the goal as this one."""
        if step == self.pond:
            return self.water
        return step if step <= self.goal else self.junction - (self.pond - step)

    def path(self, origin: int, target: int) -> list[int]:
        """The steps of a move, after its origin."""
        if origin == self.pond:
            return [target]
        if origin > self.goal >= target:
            return [*range(origin + 1, self.pond), *range(self.junction, target + 1)]
        way = 1 if target > origin else -1
        return list(range(origin + way, target + way, way))

    def _young_ends(self, step: int, face: int) -> tuple[int, ...]:
        if step in (DEN, self.refuge):  # ST-2, ST-6
            return (step + 1,) if face in YOUNG_ENTER else ()
        if self.on_spur(step) and step + face < self.pond:
            return (step + face,)
        target = self.advance(step) + face
        return (target,) if target <= self.goal else ()  # ST-3, ST-9

    def _mother_ends(self, step: int, face: int) -> tuple[int, ...]:
        if step in (DEN, self.pond):  # ST-2, ST-8
            return (ENTRY if step == DEN else self.water,) if face == SIX else ()
        return tuple(end for end in (step + face, step - face) if DEN < end <= self.goal)  # ST-3

    def _check_way_home(self, kind: str) -> None:
        sources: dict[int, list[int]] = {step: [] for step in self.places(kind)}
        standing = [step for step in sources if step not in self.obstacles]
        for step in standing:
            for face in FACES:
                for end in self.ends[kind][face][step]:
                    sources[self.shelter(kind) if end in self.obstacles else end].append(step)
        homeward = _reached(self.goal, sources.__getitem__)
        if stuck := [step for step in standing if step not in homeward]:
            template = N_("From field {field} the family ({colour}) cannot get past the obstacles.")
            raise Fault(
                template,
                field=self.fields[max(stuck, key=self.advance)],
                colour=self.colour,
                mend="obstacles",
            )


def courses_of(board: Board, seating: Sequence[str] = ()) -> dict[str, Course]:
    """Every colour's course, clockwise, or a `Fault`. A match has its own `seating`."""
    seating = seating or seating_on(board) or PLAYER_COLOURS
    uses = Counter(field for colour in PLAYER_COLOURS for field in lane_of(board, colour)[:-1])
    if shared := [field for field, count in uses.items() if count > 1]:
        raise Fault(N_("Lanes must meet only at the waterhole, not at field {field}."), field=shared[0])
    courses = {colour: Course(board, colour, seating) for colour in seating if colour in PLAYER_COLOURS}
    for field in board.fields:
        if all(field.id not in course.steps for course in courses.values()):
            raise Fault(N_("Field {field} is on no family's way."), field=field.id)
    return courses


def lane_of(board: Board, colour: str) -> list[str]:
    """A colour's den, its lane and the waterhole."""
    water = board.only("water").id
    way = board.walk(board.only("den", colour).id, owner=colour)
    end = next((n for n, field in enumerate(way) if n and board[field].kind not in LANE_KINDS), len(way) - 1)
    if way[end] != water or end == ENTRY:
        template = N_("A lane must lead from the den ({colour}) to the waterhole. Look at field {field}.")
        raise Fault(template, colour=colour, field=way[end])
    return way[: end + 1]


def _spur_of(board: Board, colour: str, lane: list[str]) -> list[str]:
    """A colour's refuge, its white fields and the lane's field that they lead onto."""
    way = board.walk(board.only("refuge", colour).id, owner=colour)
    private = ("spur", colour)
    end = next(
        (n for n, f in enumerate(way) if n and (board[f].kind, board[f].owner) != private), len(way) - 1
    )
    if way[end] not in lane[1:-1] or end == 1:
        template = N_(
            "White fields must lead from the refuge ({colour}) onto its own lane. Look at field {field}."
        )
        raise Fault(template, colour=colour, field=way[end])
    return way[: end + 1]


def _reached(first: int, neighbours: Callable[[int], list[int]]) -> set[int]:
    return {way[-1] for way in ways_from(first, neighbours)}
