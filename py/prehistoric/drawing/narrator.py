"""A game in words: what to do, what an action is called, what has happened."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from prehistoric.core import events
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Die, Throw
from prehistoric.core.colours import colour_of
from prehistoric.core.events import Event, Moved, Piece
from prehistoric.core.game import PASS, Game, Outcome, S
from prehistoric.core.setup import Setup
from prehistoric.core.strategy import G
from prehistoric.drawing.words import _, all_of, default_name, explain, ngettext, pgettext

B = TypeVar("B", bound=BoardGame[Any])


class Narrator(Generic[G, S]):
    """`setup` gives the names, which people may change in mid-game."""

    def __init__(self, game: G, setup: Setup) -> None:
        self.game = game
        self.names = {player.colour: player.name for player in setup.players}
        self.memory: Mapping[str, Any] = {}
        """What the device remembers for this game, such as names that people have given to things."""

    def name(self, seat: str) -> str:
        return self.names.get(seat) or default_name(seat)

    def label(self, view: S, action: str) -> str:
        """A few words for an action's control."""
        return _("carry on")

    def ask(self, view: S, picks: tuple[str, ...], name: str) -> str:
        """What the acting player is to decide or draw."""
        return _("{name}, choose a move.", name=name)

    def prompt(self, view: S, picks: tuple[str, ...] = ()) -> str:
        game: Game[S] = self.game
        name, chance = self.name(game.actor(view)), game.chance(view)
        if not isinstance(chance, Throw):
            return self.ask(view, picks, name)
        if len(chance.dice) > 1:
            return _("{name}, throw the dice!", name=name)
        return _("{name}, throw the die!", name=name)

    def tell(self, event: Event) -> str:
        """One sentence for an event, or "" for none."""
        name = self.name(event.seat)
        match event:
            case events.Threw(dice=dice, faces=faces):
                return _("{name} throws {faces}.", name=name, faces=all_of(map(_thrown, dice, faces)))
            case events.LostThrow(reason=reason):
                return _("{name} cannot move. {reason}", name=name, reason=explain(reason))
            case events.TriesAgain(left=left):
                return ngettext(
                    "Not this time. {count} try left.", "Not this time. {count} tries left.", left
                )
            case events.ThrowsAgain():
                return _("{name} throws again!", name=name)
            case events.Starts():
                return _("{name} starts!", name=name)
        return self._tell_standing(event, name)

    def record(self, event: Event) -> str:
        """An event as the written log keeps it."""
        return self.tell(event)

    def _tell_standing(self, event: Event, name: str) -> str:
        match event:
            case events.Finished(place=1):
                return _("{name} is first!", name=name)
            case events.Finished(place=place):
                return _("{name} takes place number {place}!", name=name, place=place)
            case events.Eliminated():
                return _("{name} has a rest now, and can cheer for the others.", name=name)
            case events.Corrected():
                return _("The position is put right.")
        return ""

    def verdict(self, view: S, outcome: Outcome) -> str:
        names = [self.name(seat) for seat in outcome.winners]
        if len(names) > 1:
            return _("{names} win together!", names=all_of(names))
        return _("{name} wins!", name=names[0]) if names else _("Nobody wins this time.")

    def whereabouts(self, view: S) -> list[str]:
        """The answer to "where is everyone?", a line each."""
        return []


class BoardNarrator(Narrator[B, S], ABC):
    @abstractmethod
    def place(self, field: str) -> str:
        """What a field is called, standing alone: "field 12", "the yard"."""

    @abstractmethod
    def way(self, move: Moved) -> str:
        """A move in words that work on cardboard: "three fields on, to brown"."""

    def piece_name(self, piece: Piece) -> str:
        return _("{name} ({place})", name=self.name(piece.owner), place=self.place(piece.field))

    def label(self, view: S, action: str) -> str:
        move = None if action == PASS else self.game.move_of(view, action)
        return self.way(move) if move else _("pass")

    def ask(self, view: S, picks: tuple[str, ...], name: str) -> str:
        return _("{name}, where to?", name=name) if picks else _("{name}, choose a move.", name=name)

    def tell(self, event: Event) -> str:
        if isinstance(event, events.KnockedOut):
            return _("{name} is knocked out!", name=self.name(event.piece.owner))
        if isinstance(event, Moved):
            return _("{name}: {way}.", name=self.name(event.piece.owner), way=self.way(event))
        return super().tell(event)

    def whereabouts(self, view: S) -> list[str]:
        places: dict[str, list[str]] = {}
        for piece, count in Counter(self.game.pieces(view)).items():
            place = self.standing(piece)
            places.setdefault(piece.owner, []).append(f"{count}× {place}" if count > 1 else place)
        return [_("{name}: {places}.", name=self.name(o), places=", ".join(p)) for o, p in places.items()]

    def standing(self, piece: Piece) -> str:
        """One piece's part of `whereabouts`."""
        return self.place(piece.field)


def _thrown(die: Die, face: int) -> str:
    """A face as the object of a sentence, where Czech declines it."""
    faces = {
        "1": pgettext("thrown", "1"),
        "2": pgettext("thrown", "2"),
        "3": pgettext("thrown", "3"),
        "4": pgettext("thrown", "4"),
        "5": pgettext("thrown", "5"),
        "6": pgettext("thrown", "6"),
        "red": pgettext("thrown", "red"),
        "blue": pgettext("thrown", "blue"),
        "green": pgettext("thrown", "green"),
        "yellow": pgettext("thrown", "yellow"),
        "brown": pgettext("thrown", "brown"),
        "white": pgettext("thrown", "white"),
    }
    return faces[colour_of(face) if die == "colour" else str(face)]


def fields_on(count: int) -> str:
    return ngettext("{count} field on", "{count} fields on", count)


def to_colour(colour: str) -> str:
    """Where a move ends. Each is a text of its own, since Czech declines the colour."""
    ends = {
        "red": _("to red"),
        "blue": _("to blue"),
        "green": _("to green"),
        "yellow": _("to yellow"),
        "brown": _("to brown"),
        "white": _("to white"),
    }
    return ends[colour]
