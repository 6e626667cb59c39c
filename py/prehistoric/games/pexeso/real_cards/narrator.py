"""Pexeso with real cards, in words. The app has no names for their pictures."""

from prehistoric.core.events import Event
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.pexeso import narrator
from prehistoric.games.pexeso.events import Laid, Paired, TurnedUp
from prehistoric.games.pexeso.real_cards.rules import SHOW_NOTHING, RealCards
from prehistoric.games.pexeso.rules import State, place_of


class RealCardsNarrator(narrator.PexesoNarrator):
    """The words for a game whose cards are on the table."""

    game: RealCards

    def label(self, view: State, action: str) -> str:
        if action.startswith("show"):
            no_pair = _("no pair") if len(view.up) == 2 else _("it is turned")
            return no_pair if action == SHOW_NOTHING else _("a pair!")
        if view.spots and action.startswith("flip"):
            return self._on_the_table(view, place_of(action))
        return super().label(view, action)

    def _on_the_table(self, view: State, place: int) -> str:
        """The spots are in reading order, so a row begins wherever they go back to the left."""
        if not view.spots:
            return self.place(place)
        starts = [n for n in range(place + 1) if not n or view.spots[n][0] <= view.spots[n - 1][0]]
        return _("Row {row}, card {card}", row=len(starts), card=place - starts[-1] + 1)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if (wished := self.game.wished(view)) is not None:
            facts = {"name": name, "place": self._on_the_table(view, wished)}
            if len(view.up) == 1:
                return _("{name} asks: please turn up this card for me. {place}.", **facts)
            return _("{name} asks: and now this one, please. {place}.", **facts)
        if self.game.chance(view):
            return _("Are they the same?")
        return super().ask(view, picks, name)

    def tell(self, event: Event) -> str:
        if isinstance(event, Laid):
            return ngettext("I can see {count} card.", "I can see {count} cards.", event.count)
        if isinstance(event, Paired) and not event.last and event.seat not in self.game.setup.people:
            return _("{name} says: a pair! Please put it aside for me.", name=self.name(event.seat))
        return "" if isinstance(event, TurnedUp) else super().tell(event)

    def brief(self, event: Event) -> str:
        return "" if isinstance(event, Laid) else self.tell(event)

    def face_up(self, view: State) -> list[str]:
        up = (place for place in view.up if place != self.game.wished(view))
        return [_("{place}: face up.", place=self._on_the_table(view, place)) for place in up]
