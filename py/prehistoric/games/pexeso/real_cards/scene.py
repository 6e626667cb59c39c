"""A map of the real cards, as they lie before the camera. It shows which are up, and never their pictures."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from prehistoric.core.board import Point
from prehistoric.core.cardgame import Spot
from prehistoric.core.events import Event
from prehistoric.core.strategy import offered
from prehistoric.drawing import marks
from prehistoric.drawing.cardscene import CardScene
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.pictures import INK, PAINTS, box, inset, picture
from prehistoric.games.pexeso import scene
from prehistoric.games.pexeso.cards import CENTRE, LARGEST_PITCH, ROOM, Layout, blank_face, two_cards
from prehistoric.games.pexeso.events import Laid, Missed, TurnedBack, TurnedUp
from prehistoric.games.pexeso.real_cards.rules import SHOW_NOTHING, RealCards, show_twin
from prehistoric.games.pexeso.rules import State, place_of

SMALLEST_PITCH = 60
MOST_STRETCH = 1.6
"""How much higher the map may be than the camera's picture, in which a slant squashes the rows."""


class RealCardsScene(scene.PexesoScene, CardScene[State]):
    """The stage for a game whose cards are on the table."""

    game: RealCards

    def layout(self, view: State) -> Layout:
        return _mapped(view.spots) if view.spots else super().layout(view)

    def face(self, number: int, at: Point, size: float) -> Markup:
        return join(blank_face(at, size), picture("emoji-glowing-star", at, size * 0.7))

    def face_up(self, view: State) -> Sequence[int]:
        return [place for place in view.up if place != self.game.wished(view)]

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        """People say only whether it is a pair. Which other card it is like is for the camera to say."""
        if not (chance := self.game.chance(view)):
            return super().choices(view, picks)
        art = {SHOW_NOTHING: inset(self.face(0, (50, 50), 100))}
        if len(view.up) == 2:
            art = {show_twin(view.up[0]): two_cards(1, 1), SHOW_NOTHING: two_cards(1, 3)}
        return [
            Choice(each, self.narrator.label(view, each), art[each])
            for each in art
            if each in chance.outcomes
        ]

    def cue(self, event: Event) -> Cue:
        """People do not wait for the map, so it turns its cards quickly."""
        match event:
            case Laid():
                return Cue(0.9, "chime", spoken=True)
            case TurnedUp() | TurnedBack():
                return Cue(0.25, "flip")
            case Missed():
                return Cue(0.2, spoken=True)
        return super().cue(event)

    def pointed_at(self, view: State) -> Sequence[int]:
        """The computer's wish, or a little player's clue."""
        if (wished := self.game.wished(view)) is not None:
            return (wished,)
        clue = offered(self.game, view) if len(view.up) == 1 else ()
        return list(map(place_of, clue)) if len(clue) < len(self.game.actions(view)) else ()

    def singled_out(self, view: State, places: Sequence[int]) -> Markup:
        layout = self.layout(view)
        size = (layout.pitch * 1.02,) * 2
        rings = (
            box(
                layout.centres[place],
                size,
                layout.pitch * 0.17,
                fill="none",
                stroke=paint,
                stroke_width=width,
            )
            for paint, width in ((INK, 18), (PAINTS["red"], 11))
            for place in places
        )
        return tag("svg", rings, viewBox="0 0 1000 1000", id="arrows", aria_hidden=True)

    def hinted(self, moment: Moment[State]) -> Sequence[int]:
        return self.pointed_at(moment.view) if self.game.chance(moment.view) else super().hinted(moment)

    def controls(self, moment: Moment[State]) -> Iterator[Markup]:
        wished, layout = self.game.wished(moment.view), self.layout(moment.view)
        if wished is not None and moment.live:
            yield tag("g", marks.pointer(layout.centres[wished], layout.card), data_wished=wished + 1)
        if not self.game.chance(moment.view):
            yield from super().controls(moment)


@lru_cache(maxsize=2)
def _mapped(spots: tuple[Spot, ...]) -> Layout:
    """The spots spread over the stage, with cards as large as their nearest neighbours allow."""
    sides = list(zip(*spots, strict=True))
    middle = [(min(side) + max(side)) / 2 for side in sides]
    apart = min(max(abs(a[0] - b[0]), abs(a[1] - b[1]) * MOST_STRETCH) for a, b in combinations(spots, 2))
    across, down = (
        room / (max(side) - min(side) + apart + 1) for room, side in zip(ROOM, sides, strict=True)
    )
    across, down = min(across, down), min(down, across * MOST_STRETCH)
    centres = [(CENTRE[0] + (x - middle[0]) * across, CENTRE[1] + (y - middle[1]) * down) for x, y in spots]
    pitch = min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(centres, 2))
    return Layout(centres, min(max(pitch, SMALLEST_PITCH), LARGEST_PITCH))
