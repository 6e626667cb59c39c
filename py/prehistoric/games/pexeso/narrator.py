"""Pexeso in words."""

from functools import cached_property

from prehistoric.core.events import Event
from prehistoric.core.game import Outcome
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.pexeso.cards import picture_name, rows_of
from prehistoric.games.pexeso.events import Missed, Paired, TurnedBack, TurnedUp
from prehistoric.games.pexeso.rules import TURN_BACK, Pexeso, State, place_of


def count_pairs(count: int) -> str:
    return ngettext("{count} pair", "{count} pairs", count)


def count_attempts(count: int) -> str:
    return ngettext("{count} attempt", "{count} attempts", count)


def tell_attempt(event: Event, name: str) -> str:
    """The words for a pair or a miss, on the tablet and on the table."""
    if isinstance(event, Paired):
        return _("The last pair!") if event.last else _("{name}, a pair! You go again.", name=name)
    return _("These are not the same.") if isinstance(event, Missed) else ""


def solo_verdict(outcome: Outcome) -> str:
    if outcome.score is None:
        return ""
    return ngettext("All found in {count} attempt!", "All found in {count} attempts!", outcome.score)


class PexesoNarrator(Narrator[Pexeso, State]):
    @cached_property
    def _grid(self) -> list[tuple[int, int]]:
        rows = rows_of(len(self.game.places))
        return [(row, card) for row, length in enumerate(rows, 1) for card in range(1, length + 1)]

    def place(self, place: int) -> str:
        row, card = self._grid[place]
        return _("Row {row}, card {card}", row=row, card=card)

    def shown(self, place: int, picture: int) -> str:
        return _("{place}: {picture}.", place=self.place(place), picture=picture_name(picture))

    def label(self, view: State, action: str) -> str:
        return _("turn them back") if action == TURN_BACK else self.place(place_of(action))

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if view.missed:
            return _("Have a good look, then turn them back.")
        if view.up:
            return _("{name}, where is the same one?", name=name)
        return _("{name}, turn up a card!", name=name)

    def tell(self, event: Event) -> str:
        if isinstance(event, TurnedUp):
            return self.shown(event.place, event.picture)
        if isinstance(event, TurnedBack):
            return _("The cards are face down again.")
        return tell_attempt(event, self.name(event.seat)) or super().tell(event)

    def brief(self, event: Event) -> str:
        if isinstance(event, TurnedUp):
            return _(
                "{name}, you find {picture}.",
                name=self.name(event.seat),
                picture=picture_name(event.picture),
            )
        return self.tell(event)

    def subject(self, event: Event) -> str | None:
        return None if isinstance(event, TurnedBack) else event.seat

    def record(self, event: Event) -> str:
        """The written log must not do anyone's remembering."""
        if isinstance(event, TurnedUp):
            return _("{name} turns up a card.", name=self.name(event.seat))
        return "" if isinstance(event, TurnedBack) else self.tell(event)

    def verdict(self, view: State, outcome: Outcome) -> str:
        return solo_verdict(outcome) or super().verdict(view, outcome)

    def score(self, view: State, seat: str) -> str:
        return count_pairs(len(view.pairs[self.game.seats.index(seat)]))

    def whereabouts(self, view: State) -> list[str]:
        scores = (
            _("{name}: {pairs}.", name=self.name(seat), pairs=count_pairs(len(won)))
            for seat, won in zip(self.game.seats, view.pairs, strict=True)
        )
        return [*scores, _("Pairs left: {count}", count=len(view.left) // 2), *self.face_up(view)]

    def face_up(self, view: State) -> list[str]:
        return [self.shown(place, view.pictures[place]) for place in view.up if view.pictures[place]]
