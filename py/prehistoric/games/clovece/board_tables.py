"""One colour's way over a Člověče board, as tables worked out from its links.

A piece is known by its step along the course: 0 is the yard, 1 the start, and the goal comes last.
"""

from collections.abc import Sequence

from prehistoric.core.board import Board
from prehistoric.core.chance import FACES
from prehistoric.core.colours import colour_of
from prehistoric.core.fault import N_, Fault

YARD, START = 0, 1
NOWHERE = -1
FULL_SET, LONGEST_GOAL = 4, 6


class Course:
    """One colour's way from its yard, round the ring, to its goal."""

    def __init__(self, board: Board, colour: str, pieces: int = FULL_SET) -> None:
        self.board = board
        self.colour = colour
        self.fields = board.walk(board.only("yard", colour).id, owner=colour)
        self.steps = {field: step for step, field in enumerate(self.fields)}
        self.last_ring = len(board.of_kind("ring"))
        self.deepest = len(self.fields) - 1
        self._check()
        if (room := self.deepest - self.last_ring) < pieces:
            template = N_("A goal on this board holds {room} pieces, so there cannot be {pieces}.")
            raise Fault(template, room=room, pieces=pieces)

    def on_ring(self, step: int) -> bool:
        return START <= step <= self.last_ring

    def in_goal(self, step: int) -> bool:
        return step > self.last_ring

    def counted(self, throw: int) -> list[int]:
        """For each step, the one so many further on: no bounce and no second lap (CL-4, CL-6)."""
        return [step + throw if step + throw <= self.deepest else NOWHERE for step in range(len(self.fields))]

    def next_of_colour(self) -> dict[int, list[int]]:
        """For each face of the colour die and each step, the next ring field ahead of that colour (CL-8)."""
        for field in self.fields[START : self.last_ring + 1]:
            if self.board[field].colour is None:
                raise Fault(N_("For the colour die, field {field} needs a colour."), field=field)
        table = {face: [NOWHERE] * len(self.fields) for face in FACES}
        for face, ahead in table.items():
            for step in range(self.last_ring - 1, YARD, -1):
                matches = self.board[self.fields[step + 1]].colour == colour_of(face)
                ahead[step] = step + 1 if matches else ahead[step + 1]
        return table

    def crossings(self, courses: Sequence["Course"]) -> list[list[tuple[int, int]]]:
        """For each step, the same field as a seat and step of each rival's."""
        rivals = [(seat, other) for seat, other in enumerate(courses) if other is not self]
        return [[(seat, o.steps[field]) for seat, o in rivals if field in o.steps] for field in self.fields]

    def _check(self) -> None:
        facts = {"colour": self.colour, "field": self.fields[-1]}
        for step, field in enumerate(map(self.board.__getitem__, self.fields[START:]), START):
            if self.on_ring(step) and field.kind != "ring":
                template = N_(
                    "The way ({colour}) must go once round the whole ring, but leaves it at field {field}."
                )
                raise Fault(template, colour=self.colour, field=field.id)
            if self.in_goal(step) and (field.kind, field.owner) != ("goal", self.colour):
                template = N_(
                    "After the ring the way ({colour}) must lead into its own goal, not to field {field}."
                )
                raise Fault(template, colour=self.colour, field=field.id)
        if not self.last_ring or self.deepest - self.last_ring < FULL_SET:
            raise Fault(N_("The way ({colour}) ends at field {field}, before its four goal fields."), **facts)
