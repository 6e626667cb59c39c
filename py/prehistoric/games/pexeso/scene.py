"""Pexeso in a painted cave. The paintings come to light as the cards are taken."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from prehistoric.core.board import Point
from prehistoric.core.events import Event
from prehistoric.drawing import marks
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import INK, box, picture, travelling
from prehistoric.drawing.scene import Scene
from prehistoric.games.pexeso import scores
from prehistoric.games.pexeso.cards import Layout, dealt_face, spread, two_cards
from prehistoric.games.pexeso.events import Missed, Paired, TurnedBack, TurnedUp
from prehistoric.games.pexeso.rules import TURN_BACK, UNSEEN, Pexeso, State, flip, place_of

PILE_LINE, PILE_ROOM, PILE_CARD, PILE_STEP = 946, 800, 58, 62


class PexesoScene(Scene[Pexeso, State]):
    def __init__(self, game: Pexeso, narrator: Narrator[Pexeso, State]) -> None:
        super().__init__(game, narrator)
        self._layout = spread(len(game.places))

    def layout(self, view: State) -> Layout:
        return self._layout

    def face(self, number: int, at: Point, size: float) -> Markup:
        return dealt_face(number, at, size)

    def face_up(self, view: State) -> Sequence[int]:
        return [place for place in view.up if view.pictures[place] != UNSEEN]

    def scenery(self) -> Markup:
        return tag("g", picture("pexeso-cave", (500, 500), 1000), clip_path="inset(0 round 3%) view-box")

    def choice(self, view: State, action: str) -> Choice:
        label = self.narrator.label(view, action)
        if action == TURN_BACK:
            return Choice(action, label, two_cards(None, None))
        return Choice(action, label, on_stage_only=True)

    def cue(self, event: Event) -> Cue:
        match event:
            case TurnedUp():
                return Cue(0.55, "flip")
            case TurnedBack():
                return Cue(0.45, "flip")
            case Paired():
                return Cue(1.4, "pair", spoken=True, pose="cheering")
            case Missed():
                return Cue(0.4)
        return super().cue(event)

    def draw(self, moment: Moment[State]) -> Markup:
        # A pair stays where it lay until it has been seen to fly off.
        lying = moment.before if moment.before and moment.before.spots == moment.view.spots else moment.view
        flying = moment.event.places if isinstance(moment.event, Paired) else ()
        shown = (*(lying.up if moment.shown else ()), *self.face_up(moment.view))
        up = {place: moment.view.pictures[place] for place in shown}
        if isinstance(moment.event, TurnedUp):
            up[moment.event.place] = moment.event.picture
        cards = (self._card(moment, place, up) for place in lying.left if place not in flying)
        return join(
            tag("g", self._piles(lying), aria_hidden=True),
            tag("g", self._glows(moment)),
            tag("g", cards, aria_hidden=True),
            tag("g", (self._flight(moment, place) for place in flying), aria_hidden=True),
            tag("g", self.controls(moment)),
        )

    def _card(self, moment: Moment[State], place: int, up: Mapping[int, int]) -> Markup:
        """Only a card that is up, or is turning, has its picture in the page."""
        layout = self.layout(moment.view)
        sides: Markup = layout.backs[place]
        if place in up:
            front, event = self.face(up[place], layout.centres[place], layout.card), moment.event
            if isinstance(event, TurnedBack):
                sides = _turning(front, sides)
            elif isinstance(event, TurnedUp) and event.place == place:
                sides = _turning(sides, front)
            else:
                sides = front
        return tag("g", sides, id=f"card-{place + 1}")

    def _flight(self, moment: Moment[State], place: int) -> Markup:
        """The card swells where it lay, then shrinks onto its finder's pile."""
        view, layout = moment.view, self.layout(moment.view)
        start = layout.centres[place]
        pile = self._pile_spot(view.turn, len(view.pairs[view.turn]) - 1, len(view.pairs[view.turn]))
        card = tag("g", self.face(view.pictures[place], pile, layout.card), class_="won")
        sparkle = tag("g", picture("emoji-sparkles", start, layout.card * 1.3), class_="burst")
        return join(travelling(card, [start, start, pile], moment.seconds), sparkle)

    def _pile_spot(self, seat: int, index: int, count: int) -> tuple[float, float]:
        """Each player's pairs fan out beside their dinosaur. Index -1 is the dinosaur's own place."""
        room = PILE_ROOM / len(self.game.seats)
        left = (1000 - PILE_ROOM) / 2 + seat * room + PILE_CARD / 2
        step = min(PILE_STEP, (room - 2 * PILE_CARD - 6) / max(count - 1, 1))
        return (left if index < 0 else left + PILE_CARD + index * step), PILE_LINE

    def _piles(self, view: State) -> Iterator[Markup]:
        for seat, won in enumerate(view.pairs):
            yield picture(self.mascot(view, self.game.seats[seat]), self._pile_spot(seat, -1, 0), 68)
            for index, number in enumerate(won):
                yield self.face(number, self._pile_spot(seat, index, len(won)), PILE_CARD)

    def hinted(self, moment: Moment[State]) -> Sequence[int]:
        """The card that a hint points at, or else those of a little player's clue."""
        pointed = [place for place in moment.view.left if moment.pointed == flip(place)]
        is_clue = not moment.view.missed and 0 < len(moment.choices) < len(self.game.actions(moment.view))
        return pointed or [place_of(choice.value) for choice in moment.choices if is_clue]

    def _glows(self, moment: Moment[State]) -> Iterator[Markup]:
        if not moment.live:
            return
        hinted, layout = self.hinted(moment), self.layout(moment.view)
        for place in (*moment.view.up, *hinted):
            size = (layout.pitch * 1.04,) * 2
            glow = box(
                layout.centres[place], size, layout.pitch * 0.17, fill=marks.GLOW, stroke=INK, stroke_width=3
            )
            yield tag("g", glow, class_="glow" if moment.view.missed or hinted else None)

    def controls(self, moment: Moment[State]) -> Iterator[Markup]:
        """After a miss only its own two cards answer, so a third does nothing."""
        layout = self.layout(moment.view)
        for choice in moment.choices:
            if choice.value == TURN_BACK:
                yield from (
                    self.control(choice, layout.reaches[place], str(place)) for place in moment.view.up
                )
                continue
            place = place_of(choice.value)
            if moment.points_at(choice):
                yield marks.pointer(layout.centres[place], layout.card)
            yield self.control(choice, layout.reaches[place])

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        return scores.tally(len((moment.before or moment.view).pairs[self.game.seats.index(seat)]))

    def remark(self, moment: Moment[State]) -> Markup:
        if len(self.game.seats) > 1:
            return NOTHING
        return scores.solo_progress(
            moment.view.attempts, scores.best_score(moment.memory, moment.view.all_pairs)
        )

    def epilogue(self, moment: Moment[State]) -> Markup:
        if len(self.game.seats) > 1:
            return scores.score_table(self.narrator, list(map(len, moment.view.pairs)))
        return scores.record_line(scores.best_score(moment.memory, moment.view.all_pairs))

    def remember(self, view: State, memory: Mapping[str, Any]) -> Mapping[str, Any]:
        alone = len(self.game.seats) == len(self.game.setup.people) == 1
        return scores.with_score(memory, view.all_pairs, view.attempts) if alone and not view.left else memory


def _turning(from_side: Markup, to_side: Markup) -> Markup:
    return join(tag("g", from_side, class_="turning-away"), tag("g", to_side, class_="turning-up"))
