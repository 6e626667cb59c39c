"""Building a family's own night duel's board."""

from collections.abc import Iterator
from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import (
    ONE,
    BoardBuilder,
    Check,
    Lay,
    Mark,
    Sketch,
    Step,
    Stroke,
    colour_palette,
)
from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.core.board import Board, Link
from prehistoric.core.chance import FACES
from prehistoric.core.colours import PLAYER_COLOURS, face_of
from prehistoric.drawing.words import _, colour_name, ngettext
from prehistoric.games.nocni_souboj.board_tables import FIRST, PIECES, START, Track
from prehistoric.games.nocni_souboj.layout import lay_out

LONGEST_TRACK = 400


class NightDuelBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        return [
            Swatch("track", _("Track field")),
            Swatch("start", "START", "purple", "ui-flag"),
            Swatch("waiting", _("Waiting place"), symbol="ui-home"),
            Swatch("goal", _("Goal field"), symbol="emoji-trophy"),
        ]

    def describe(self, ask: Interview) -> Board:
        ask.page(_("The colours"), about=["start"])
        text = _("Tap the fields' colours in order, from the first after START to the last before the goal.")
        colours = ask.taps("colours", text, colour_palette(), len(FACES), LONGEST_TRACK)
        return layout.reseated(lay_out(colours), self.seats)

    def steps(self) -> list[Step]:
        waiting, track = (
            _("Tap the picture where the pieces wait."),
            _("Draw along the track, up to the goal."),
        )
        return [
            Lay("waiting", waiting, "waiting", link=None, counts=ONE, scale=3),
            Lay("start", _("Tap the purple START."), "start", link=None, counts=ONE, scale=1.6),
            Lay("track", track, "track", gesture="track"),
            Mark("colours", _("Take a colour and tap its fields."), colour_palette(), on=["track"]),
            *map(_goal_step, self.seats),
        ]

    def strokes(self) -> list[Stroke]:
        return [Stroke(_("Draw along the track, from START to its last field."), "track", "start", "track")]

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        (waiting,), (start,) = tapped["waiting"], tapped["start"]
        track = [field.id for field in board.of_kind("track")]
        names = {waiting: "waiting", start: "start"} | {field: str(n) for n, field in enumerate(track, 1)}
        links = [*board.links, *layout.chain([waiting, start, *track[:1]])]
        for colour in PLAYER_COLOURS:
            goal = tapped[f"{colour} goal"]
            names |= {field: f"{colour}:goal{n}" for n, field in enumerate(goal, 1)}
            links += [Link(last, goal[0], owner=colour) for last in track[-1:]]
        return layout.renamed(replace(board, links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """The moves that end a third, two thirds and all of the way along the track."""
        track = Track(board)
        fields = track.way_of(PLAYER_COLOURS[0])
        for target in (FIRST + len(track.fields) * thirds // 3 - 1 for thirds in (1, 2, 3)):
            colour = str(track.colour_at(target))
            text = ngettext(
                "The die shows {colour}. Does this move end {count} field after START?",
                "The die shows {colour}. Does this move end {count} fields after START?",
                target - START,
                colour=colour_name(colour),
            )
            yield Check(text, fields[track.behind[face_of(colour)][target] : target + 1], "dino-red")


def _goal_step(colour: str) -> Lay:
    text = _("Draw through the four goal fields.")
    return Lay(f"{colour} goal", text, "goal", colour, link_owner=colour, counts=[PIECES], gesture="row")
