"""The night's one track, as tables worked out from the board.

A piece is known by its step: 0 is the waiting place, 1 is START, and the goal comes after the track.
"""

from prehistoric.core.board import Board
from prehistoric.core.chance import FACES
from prehistoric.core.colours import colour_of
from prehistoric.core.fault import N_, Fault

WAITING, START, FIRST = 0, 1, 2
NOWHERE = -1
PIECES = 4
OTHER_PLACES = ("waiting", "start", "goal")


class Track:
    """The one track that all colours share, as tables."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.fields = board.walk(board.only("start").id)[1:]
        self.steps = range(FIRST, FIRST + len(self.fields))
        self.goal = self.steps.stop
        self._check()
        self.ahead = {face: self._nearest(face, range(self.goal - 1, WAITING, -1), NOWHERE) for face in FACES}
        """For each face and step, the next field of that colour (NS-3)."""
        self.behind = {face: self._nearest(face, self.steps, START) for face in FACES}

    def way_of(self, colour: str) -> list[str]:
        """A colour's fields by step, with all of its goal fields last, in the order that they fill."""
        own = self.board.of_kind("waiting", owner=colour)
        shared = [field for field in self.board.of_kind("waiting") if field.owner is None]
        waiting = shared[0] if len(shared) == 1 and not own else self.board.only("waiting", colour)
        goals = [field.id for field in self.board.of_kind("goal", owner=colour)]
        if len(goals) != PIECES:
            facts = {"colour": colour, "found": len(goals)} | ({"field": goals[-1]} if goals else {})
            raise Fault(N_("The goal ({colour}) needs four fields, but has {found}."), **facts)
        return [waiting.id, self.board.only("start").id, *self.fields, *reversed(goals)]

    def colour_at(self, step: int) -> str | None:
        return self.board[self.fields[step - FIRST]].colour if step in self.steps else None

    def _nearest(self, face: int, steps: range, otherwise: int) -> list[int]:
        """For each of these steps, the last one before it that has the face's colour."""
        table, found = [NOWHERE] * (self.goal + 1), otherwise
        for step in steps:
            table[step] = found
            if self.colour_at(step) == colour_of(face):
                found = step
        return table

    def _check(self) -> None:
        colours = [colour_of(face) for face in FACES]
        for field in map(self.board.__getitem__, self.fields):
            if field.kind != "track" or field.colour not in colours:
                raise Fault(
                    N_("Field {field} must be a track field in a colour of the die."),
                    field=field.id,
                    mend="colours",
                )
            if field.id in OTHER_PLACES:
                raise Fault(N_("No field of the track may be called “{field}”."), field=field.id)
        reached = set(self.fields)
        for field in self.board.of_kind("track"):
            if field.id not in reached:
                raise Fault(N_("The track from START does not reach field {field}."), field=field.id)
        for colour in colours:
            if all(self.board[field].colour != colour for field in self.fields):
                raise Fault(
                    N_("The track lacks a colour of the die: {colour}."), colour=colour, mend="colours"
                )
