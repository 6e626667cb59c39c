"""Ostrov in words."""

from prehistoric.core.colours import colour_of
from prehistoric.core.events import Eliminated, Event, Finished, Moved
from prehistoric.drawing.narrator import BoardNarrator
from prehistoric.drawing.words import _, ngettext, pgettext
from prehistoric.games.ostrov.events import Arrived, Followed
from prehistoric.games.ostrov.rules import NO_ARROW, Ostrov, State, is_safe


class OstrovNarrator(BoardNarrator[Ostrov, State]):
    def place(self, field: str) -> str:
        """A ring's fields are counted from 1, in the board's order."""
        board = self.game.board
        kind = board[field].kind
        number = board.of_kind(kind).index(board[field]) + 1
        return {
            "start": _("the start"),
            "green": _("green field {number}", number=number),
            "blue": _("blue field {number}", number=number),
            "outer": _("outer field {number}", number=number),
            "white": _("the white field"),
            "black": _("the black field"),
            "lagoon": _("the lagoon"),
            "volcano": _("the volcano"),
        }[kind]

    def way(self, move: Moved) -> str:
        assert isinstance(move, Followed)
        arrow = _("along {colour} arrow {number}", number=move.number, colour=arrow_colour(move.number))
        return {
            "start": _("{arrow}, back to the start", arrow=arrow),
            "green": _("{arrow}, to a green field", arrow=arrow),
            "blue": _("{arrow}, to a blue field", arrow=arrow),
            "outer": _("{arrow}, to an outer field", arrow=arrow),
            "white": _("{arrow}, to the white field", arrow=arrow),
            "black": _("{arrow}, to the black field", arrow=arrow),
            "lagoon": _("{arrow}, into the lagoon", arrow=arrow),
            "volcano": _("{arrow}, to the volcano", arrow=arrow),
        }[self.game.board[move.path[-1]].kind]

    def label(self, view: State, action: str) -> str:
        if action == NO_ARROW:
            return _("there is no such arrow")
        return self.place(action.split()[1]) if self.game.asks_the_way(view) else super().label(view, action)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if not self.game.asks_the_way(view):
            return super().ask(view, picks, name)
        return _(
            "Where does {colour} arrow {number} lead on your board? Tap that field.",
            number=view.throw,
            colour=arrow_colour(view.throw),
        )

    def prompt(self, view: State, picks: tuple[str, ...] = ()) -> str:
        kind = "" if view.throw else self.game.board[view.fields[view.turn]].kind
        seat = self.game.actor(view)
        return suspense(kind, self.name(seat), is_safe(self.game.setup, seat)) or super().prompt(view, picks)

    def tell(self, event: Event) -> str:
        return adventure(event, self.name(event.seat)) or super().tell(event)

    def whereabouts(self, view: State) -> list[str]:
        """A field's number says little here, so each line also tells how far off the lagoon is."""
        throws, lines = self.game.known(view).throws_to_win(), []
        for seat, field in zip(self.game.seats, view.fields, strict=True):
            lines.append(_("{name}: {places}.", name=self.name(seat), places=self.place(field)))
            if count := throws.get(field):
                far = ngettext(
                    "The lagoon is at least {count} throw away.",
                    "The lagoon is at least {count} throws away.",
                    count,
                )
                lines[-1] += f" {far}"
        return lines


def suspense(kind: str, name: str, safe: bool) -> str:
    """The call to throw on the white or the black field, and "" on any other."""
    if kind == "white":
        return _("{name}, throw! The red six wins.", name=name)
    return _("{name}, throw! Anything but the white four.", name=name) if kind == "black" and not safe else ""


def adventure(event: Event, name: str) -> str:
    """What is told of the lagoon and the volcano, and "" for any other event."""
    match event:
        case Arrived(kind="white"):
            return _("{name}, you can see the lagoon!", name=name)
        case Arrived(in_danger=False):
            return _("{name}, your shield keeps you safe by the volcano.", name=name)
        case Arrived():
            return _("{name}, careful! You are right by the volcano.", name=name)
        case Finished():
            return _("{name}, you jump into the lagoon. Splash!", name=name)
        case Eliminated():
            return _("{name}, you are lost by the volcano. Have a nap, and cheer for the others.", name=name)
    return ""


def arrow_colour(number: int) -> str:
    """Each is a text of its own, since the colour agrees with its arrow."""
    return {
        "red": pgettext("along an arrow", "red"),
        "blue": pgettext("along an arrow", "blue"),
        "green": pgettext("along an arrow", "green"),
        "yellow": pgettext("along an arrow", "yellow"),
        "brown": pgettext("along an arrow", "brown"),
        "white": pgettext("along an arrow", "white"),
    }[colour_of(number)]
