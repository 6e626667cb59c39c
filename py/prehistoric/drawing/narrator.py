"""A game in words: what to do, what an action is called, what has happened."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from prehistoric.core import events
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Die, Throw
from prehistoric.core.colours import colour_of
from prehistoric.core.events import Event, Moved, Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS, Game, Outcome, S
from prehistoric.core.helper import Helper
from prehistoric.core.setup import Setup
from prehistoric.core.strategy import G
from prehistoric.drawing.addressing import addressed
from prehistoric.drawing.names import player_names
from prehistoric.drawing.which import Which, in_line
from prehistoric.drawing.words import _, all_of, default_name, explain, language, ngettext, pgettext

B = TypeVar("B", bound=BoardGame[Any])


class Narrator(Generic[G, S]):
    """A game's words: its prompts, and a sentence for each event.

    `setup` gives the names, which people may change in mid-game.
    """

    def __init__(self, game: G, setup: Setup) -> None:
        self.game = game
        self.names = {player.colour: player.name for player in setup.players}
        self._players = setup.players
        self._names_by_language: dict[str, dict[str, str]] = {}
        self.with_real_dice = {player.colour for player in setup.players if player.real_dice}
        self.memory: Mapping[str, Any] = {}
        """What the device remembers for this game, such as names that people have given to things."""

    def name(self, seat: str) -> str:
        if language() not in self._names_by_language:
            self._names_by_language[language()] = player_names(self._players)
        return self._names_by_language[language()].get(seat) or default_name(seat)

    def label(self, view: S, action: str) -> str:
        """A few words for an action's control."""
        return _("carry on")

    def ask(self, view: S, picks: tuple[str, ...], name: str) -> str:
        """What the acting player is to decide or draw."""
        return _("{name}, choose a move.", name=name)

    def prompt(self, view: S, picks: tuple[str, ...] = ()) -> str:
        game: Game[S] = self.game
        name, chance = self.name(self.addressee(view)), game.chance(view)
        if not isinstance(chance, Throw):
            return self.ask(view, picks, name)
        by_hand = game.actor(view) in self.with_real_dice
        if by_hand and isinstance(game, Helper) and game.real_throw(view) == "turn":
            return _("{name}, play your whole turn, then tap.", name=name)
        if len(chance.dice) > 1:
            return _("{name}, throw the dice!", name=name)
        return _("{name}, throw the die!", name=name)

    def tell(self, event: Event) -> str:
        """One sentence for an event, or "" for none."""
        name = self.name(event.seat)
        match event:
            case events.Threw(dice=dice, faces=faces):
                return _("{name}, you throw {faces}.", name=name, faces=all_of(map(_thrown, dice, faces)))
            case events.LostThrow(reason=reason):
                return addressed(name, _("{reason} This time you cannot move.", reason=self.explain(reason)))
            case events.TriesAgain(left=left):
                return ngettext(
                    "Not this time. {count} try left.", "Not this time. {count} tries left.", left
                )
            case events.ThrowsAgain():
                return _("{name}, you get another throw!", name=name)
            case events.Enters(need=need):
                return _entering(name, need)
            case events.Starts():
                return _("{name}, you start!", name=name)
        return self._tell_standing(event, name)

    def brief(self, event: Event) -> str:
        """`tell`, for people who can see the board, so with no coordinates."""
        return self.tell(event)

    def errand(self, asker: str, foreseen: Sequence[Event]) -> str:
        """How a computer asks people to make its move on their table."""
        return " ".join(filter(None, map(self.brief, foreseen)))

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal)

    def lost_by(self, event: Event) -> Refusal | None:
        """Why this event cost a player their throw or action, if it did."""
        return event.reason if isinstance(event, events.LostThrow) else None

    def subject(self, event: Event) -> str | None:
        """The seat that `tell` speaks of, and whose colour it wears. None where it is about everyone."""
        if isinstance(event, Moved) and event.piece.owner in self.names:
            return event.piece.owner
        if isinstance(event, events.Corrected) and (event.shifts or not event.turn_passed):
            owner, *others = {piece.owner for piece, _to in event.shifts} or {""}
            return owner if owner in self.names and not others else None
        return event.seat

    def addressee(self, view: S) -> str:
        """The seat that `prompt` speaks of."""
        return self.game.actor(view)

    def record(self, event: Event) -> str:
        """An event as the written log keeps it."""
        return self.tell(event)

    def _tell_standing(self, event: Event, name: str) -> str:
        match event:
            case events.Finished(place=1):
                return _("{name}, you are first!", name=name)
            case events.Finished(place=place):
                return _("{name}, you take place number {place}!", name=name, place=place)
            case events.Eliminated():
                return _("{name}, have a rest now, and cheer for the others.", name=name)
            case events.Rejudged():
                return _("{name}, your throw is judged again.", name=name)
            case events.Corrected(turn_passed=True):
                return _("{name}, the turn goes to you.", name=name)
            case events.Corrected():
                return _("The position is put right.")
        return ""

    def verdict(self, view: S, outcome: Outcome) -> str:
        names = [self.name(seat) for seat in outcome.winners]
        if len(names) == len(self.game.seats) > 2:
            return _("Everybody wins!")
        if len(names) > 1:
            return _("{names} win together!", names=all_of(names))
        return _("{name} wins!", name=names[0]) if names else _("Nobody wins this time.")

    def score(self, view: S, seat: str) -> str:
        """What a seat has, in a game that the last rounds decide by a count: "3 pairs"."""
        return ""

    def whereabouts(self, view: S) -> list[str]:
        """The answer to "where is everyone?", a line each."""
        return []


class BoardNarrator(Narrator[B, S], ABC):
    """A narrator that can also name a board's pieces and fields."""

    @abstractmethod
    def place(self, field: str) -> str:
        """What a field is called, standing alone: "field 12", "the yard"."""

    @abstractmethod
    def way(self, move: Moved) -> str:
        """A move in words that work on cardboard: "three fields on, to brown"."""

    def short_way(self, move: Moved) -> str:
        """`way`, for a button that must also say which piece goes."""
        return self.way(move)

    def number(self, field: str) -> str:
        """A field's number. Where a board's file gives it a name instead, its kind is counted."""
        board = self.game.board
        return field if field.isdigit() else str(board.of_kind(board[field].kind).index(board[field]) + 1)

    def at_a_landmark(self, field: str) -> Which | None:
        """A piece that is known by its field, and not as the front or the rear one: "the piece on START"."""
        return None

    def to_place(self, field: str) -> str:
        """Where a piece is sent that does not walk there: "to the den"."""
        return _("to field {number}", number=self.number(field))

    def mover(self, move: Moved) -> str:
        """What moves, where "you" would not say it. Only Referee has to tell like pieces apart."""
        which = self.which(move) if self.game.setup.mode == "referee" else None
        return which.in_full if which else ""

    def which(self, move: Moved) -> Which | None:
        """One of several pieces needs words: at a real table nothing lights up, and buttons must differ."""
        origin = move.piece.field
        if origin not in move.line or len(move.line) == 1:
            return None
        line = [field for field in move.line if not self.at_a_landmark(field)]
        if origin not in line:
            return self.at_a_landmark(origin)
        alone = len(line) == 1 and origin == move.line[-1]
        return None if alone else in_line(line.index(origin), len(line))

    def owner_name(self, owner: str) -> str:
        """What the pieces of one colour go by."""
        return self.name(owner)

    def piece_name(self, piece: Piece) -> str:
        return _("{name} ({place})", name=self.owner_name(piece.owner), place=self.place(piece.field))

    def ask_which(self, piece: Piece) -> str:
        """In a photo, a player's pieces of different kinds look alike."""
        return _("Which piece does {name} have there? Tap its field.", name=self.name(piece.owner))

    def label(self, view: S, action: str) -> str:
        move = None if action == PASS else self.game.move_of(view, action)
        if move and (which := self.which(move)):
            return _("{piece}: {way}", piece=which.on_a_button, way=self.short_way(move))
        return self.way(move) if move else _("pass")

    def ask(self, view: S, picks: tuple[str, ...], name: str) -> str:
        return _("{name}, where to?", name=name) if picks else _("{name}, choose a move.", name=name)

    def tell(self, event: Event) -> str:
        if isinstance(event, events.KnockedOut):
            return _("{name}, you are knocked out!", name=self.name(event.piece.owner))
        if isinstance(event, Moved):
            return goes(self.name(event.piece.owner), self.way(event), self.mover(event))
        if isinstance(event, events.Corrected) and event.shifts:
            return " ".join(
                _("{piece} has a new place: {place}.", piece=self.piece_name(piece), place=self.place(field))
                for piece, field in event.shifts
            )
        return super().tell(event)

    def brief(self, event: Event) -> str:
        if not isinstance(event, events.Corrected) or not event.shifts:
            return self.tell(event)
        fields = {piece.owner: field for piece, field in event.shifts}
        return " ".join(self.new_place(self.name(owner), field) for owner, field in fields.items())

    def errand(self, asker: str, foreseen: Sequence[Event]) -> str:
        first, *sequel = (event for event in foreseen if event.takes_a_hand)
        return " ".join([self.please(first), *(self.sequel(asker, event) for event in sequel)])

    def please(self, event: Event) -> str:
        """What a computer's move begins with, in its own voice."""
        assert isinstance(event, Moved)
        return _("Move {piece} {way}, please.", piece=self.my_piece(event), way=self.way(event))

    def my_piece(self, move: Moved) -> str:
        which = self.which(move)
        return which.mine if which else _("my piece")

    def sequel(self, asker: str, event: Event) -> str:
        """What else people have to do because of a computer's move."""
        if isinstance(event, Moved) and self.subject(event) == asker:
            return _("Then a piece of mine goes {way}.", way=self.to_place(event.path[-1]))
        return self.brief(event)

    def new_place(self, name: str, field: str) -> str:
        """`brief`, for a player's piece that people have put on another field."""
        return _("{name}, your piece has a new place.", name=name)

    def whereabouts(self, view: S) -> list[str]:
        places: dict[str, list[str]] = {}
        for piece, count in Counter(self.game.pieces(view)).items():
            place = self.standing(piece)
            places.setdefault(piece.owner, []).append(f"{count}× {place}" if count > 1 else place)
        return [_("{name}: {places}.", name=self.name(o), places=", ".join(p)) for o, p in places.items()]

    def standing(self, piece: Piece) -> str:
        """One piece's part of `whereabouts`."""
        return self.place(piece.field)


def _entering(name: str, need: str) -> str:
    return {
        "must": _("{name}, bring a piece in.", name=name),
        "if-able": _("{name}, bring a piece in if you can, or else move one.", name=name),
        "may": _("{name}, you may bring a piece in, or move one.", name=name),
    }[need]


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


def goes(name: str, way: str, piece: str = "") -> str:
    """A move, told to its player."""
    if piece:
        return _("{name}, {piece} goes {way}.", name=name, piece=piece, way=way)
    return _("{name}, you go {way}.", name=name, way=way)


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
