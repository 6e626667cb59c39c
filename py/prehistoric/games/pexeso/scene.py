"""Pexeso in a painted cave. The paintings come to light as the cards are taken."""

from collections.abc import Iterator, Mapping
from typing import Any

from prehistoric.core.events import Event
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import INK, box, picture, travelling
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.words import _
from prehistoric.games.pexeso import scores
from prehistoric.games.pexeso.cards import back, face, spread, two_cards
from prehistoric.games.pexeso.events import Missed, Paired, TurnedBack, TurnedUp
from prehistoric.games.pexeso.rules import TURN_BACK, UNSEEN, Pexeso, State, flip, place_of

CARD = 0.92
PILE_LINE, PILE_ROOM, PILE_CARD, PILE_STEP = 946, 800, 58, 62


class PexesoScene(Scene[Pexeso, State]):
    def __init__(self, game: Pexeso, narrator: Narrator[Pexeso, State]) -> None:
        super().__init__(game, narrator)
        self.centres, self.pitch = spread(len(game.places))
        self.card = self.pitch * CARD
        self._backs = [back(at, self.card) for at in self.centres]
        self._reaches = [box(at, (self.pitch, self.pitch), self.pitch * 0.12) for at in self.centres]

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
                return Cue(1.4, "pair", spoken=True)
            case Missed():
                return Cue(0.4)
        return super().cue(event)

    def draw(self, moment: Moment[State]) -> Markup:
        # A pair stays where it lay until it has been seen to fly off.
        lying = moment.before or moment.view
        flying = moment.event.places if isinstance(moment.event, Paired) else ()
        up = {place: moment.view.pictures[place] for place in (*lying.up, *moment.view.up)}
        if isinstance(moment.event, TurnedUp):
            up[moment.event.place] = moment.event.picture
        cards = (self._card(moment, place, up) for place in lying.left if place not in flying)
        return join(
            tag("g", self._piles(lying), aria_hidden=True),
            tag("g", self._glows(moment)),
            tag("g", cards, aria_hidden=True),
            tag("g", (self._flight(moment, place) for place in flying), aria_hidden=True),
            tag("g", self._controls(moment)),
        )

    def _card(self, moment: Moment[State], place: int, up: Mapping[int, int]) -> Markup:
        """Only a card that is up, or is turning, has its picture in the page."""
        sides: Markup = self._backs[place]
        if (number := up.get(place, UNSEEN)) != UNSEEN:
            front, event = face(number, self.centres[place], self.card), moment.event
            if isinstance(event, TurnedBack):
                sides = _turning(front, sides)
            elif isinstance(event, TurnedUp) and event.place == place:
                sides = _turning(sides, front)
            else:
                sides = front
        return tag("g", sides, id=f"card-{place + 1}")

    def _flight(self, moment: Moment[State], place: int) -> Markup:
        """The card swells where it lay, then shrinks onto its finder's pile."""
        view, start = moment.view, self.centres[place]
        pile = self._pile_spot(view.turn, len(view.pairs[view.turn]) - 1, len(view.pairs[view.turn]))
        card = tag("g", face(view.pictures[place], pile, self.card), class_="won")
        sparkle = tag("g", picture("emoji-sparkles", start, self.card * 1.3), class_="burst")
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
                yield face(number, self._pile_spot(seat, index, len(won)), PILE_CARD)

    def _glows(self, moment: Moment[State]) -> Iterator[Markup]:
        if not moment.live:
            return
        hinted = [place for place in moment.view.left if moment.pointed == flip(place)]
        if not moment.view.missed and 0 < len(moment.choices) < len(self.game.actions(moment.view)):
            hinted = hinted or [
                place_of(choice.value) for choice in moment.choices
            ]  # A little player's clue.
        for place in (*moment.view.up, *hinted):
            size = (self.pitch * 1.04,) * 2
            glow = box(
                self.centres[place], size, self.pitch * 0.17, fill=marks.GLOW, stroke=INK, stroke_width=3
            )
            yield tag("g", glow, class_="glow" if moment.view.missed or hinted else None)

    def _controls(self, moment: Moment[State]) -> Iterator[Markup]:
        """After a miss only its own two cards answer, so a third does nothing."""
        for choice in moment.choices:
            if choice.value == TURN_BACK:
                yield from (
                    self.control(choice, self._reaches[place], str(place)) for place in moment.view.up
                )
                continue
            place = place_of(choice.value)
            if moment.points_at(choice):
                yield marks.pointer(self.centres[place], self.card)
            yield self.control(choice, self._reaches[place])

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        return scores.tally(len((moment.before or moment.view).pairs[self.game.seats.index(seat)]))

    def remark(self, moment: Moment[State]) -> Markup:
        if len(self.game.seats) > 1:
            return NOTHING
        return scores.solo_progress(moment.view.attempts, scores.best_score(moment.memory, self.game.pairs))

    def preferences(self, moment: Moment[State]) -> Markup:
        asides = self.game.asides(moment.view)
        if not asides or self.game.outcome(moment.view):
            return NOTHING
        leavers = (
            button(
                "enter",
                self.narrator.name(seat),
                self.mascot(moment.view, seat),
                value=f"{'in' if index in moment.view.out else 'out'} {seat}",
                id=f"leaver-{seat}",
                aria_pressed=index in moment.view.out,
                disabled=not {f"in {seat}", f"out {seat}"} & set(asides),
            )
            for index, seat in enumerate(self.game.seats)
        )
        return switch(_("Who has stopped playing?"), leavers, name="leavers")

    def epilogue(self, moment: Moment[State]) -> Markup:
        if len(self.game.seats) > 1:
            return scores.score_table(self.narrator, list(map(len, moment.view.pairs)))
        return scores.record_line(scores.best_score(moment.memory, self.game.pairs))

    def remember(self, view: State, memory: Mapping[str, Any]) -> Mapping[str, Any]:
        alone = len(self.game.seats) == len(self.game.setup.people) == 1
        return (
            scores.with_score(memory, self.game.pairs, view.attempts) if alone and not view.left else memory
        )


def _turning(from_side: Markup, to_side: Markup) -> Markup:
    return join(tag("g", from_side, class_="turning-away"), tag("g", to_side, class_="turning-up"))
