"""Tyrannosaurus Rex in words."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from prehistoric.core.events import Event, Moved, Obliged, Piece
from prehistoric.drawing.narrator import BoardNarrator, fields_on
from prehistoric.drawing.which import Which
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.tyrannosaurus.board_tables import DEN, HOME, RIVERBED, START, T_REX
from prehistoric.games.tyrannosaurus.events import Attacked, Caught, Fought, Prowled, Retreated
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus
from prehistoric.games.tyrannosaurus.state import State


class TyrannosaurusNarrator(BoardNarrator[Tyrannosaurus, State]):
    def place(self, field: str) -> str:
        kind = self.game.board[field].kind
        if depth := self._depth(field):
            return _("Home field {number}", number=depth)
        if kind == RIVERBED:
            return _("riverbed field {number}", number=self._riverbed.index(field) + 1)
        places = {START: _("the Start"), DEN: _("the den")}
        return places.get(kind) or _("field {number}", number=self.number(field))

    def at_a_landmark(self, field: str) -> Which | None:
        if depth := self._depth(field):
            return Which(
                _("the dinosaur on Home field {number}", number=depth),
                self.place(field),
                _("my dinosaur on Home field {number}", number=depth),
            )
        if self.game.board[field].kind != START:
            return None
        return Which(_("a dinosaur from the Start"), self.place(field), _("my dinosaur from the Start"))

    def to_place(self, field: str) -> str:
        if field in self.game.riverbed:
            return _("to riverbed field {number}", number=self._riverbed.index(field) + 1)
        places = {START: _("to the Start"), DEN: _("to the den")}
        return places.get(self.game.board[field].kind) or super().to_place(field)

    def _depth(self, field: str) -> int:
        """A Home field's number, and 0 for any other."""
        return next((each.homes.index(field) + 1 for each in self.game.courses if field in each.homes), 0)

    def way(self, move: Moved) -> str:
        if isinstance(move, Retreated):
            return self.place(move.path[-1])
        if isinstance(move, Prowled):
            prowl, count = self.game.prowl, len(move.path)
            if move.clockwise:
                distance = ngettext("{count} field clockwise", "{count} fields clockwise", count)
            else:
                distance = ngettext("{count} field anticlockwise", "{count} fields anticlockwise", count)
            forks = self._forks(move, prowl.clockwise if move.clockwise else prowl.anticlockwise)
            return ", ".join([distance, *forks])
        if move.piece.field == self.game.den:
            return _("from the den to the Start")
        forks = self._forks(move, self.game.courses[self.game.seats.index(move.seat)].onward)
        origin, end = (self.game.board[field].kind for field in (move.piece.field, move.path[-1]))
        return ", ".join([fields_on(len(move.path)), *forks, *([_("into Home")] * (origin != end == HOME))])

    def piece_name(self, piece: Piece) -> str:
        return self.name(T_REX) if piece.owner == T_REX else super().piece_name(piece)

    def prompt(self, view: State, picks: tuple[str, ...] = ()) -> str:
        name, fight = self.name(self.game.actor(view)), view.fight
        if view.roll_off:
            return who_starts(name)
        if fight and not fight.defence:
            return fight_throw(name, defending=bool(fight.attack))
        return super().prompt(view, picks)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if view.fight:
            return _("{name}, choose a field in the riverbed.", name=name)
        if view.black:
            return _("{name}, where does the T-Rex go?", name=name)
        if picks:
            return super().ask(view, picks, name)
        if len(view.whites) == 1:
            return _("{name}, now the other die.", name=name)
        return _("{name}, which dinosaur goes?", name=name)

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        match event:
            case Caught(piece=piece):
                return _("{name}, the T-Rex pounces! Off you go to the den.", name=self.name(piece.owner))
            case Obliged():
                return _("{name}, you must use both dice, and only one move does.", name=name)
            case Attacked(defender=defender):
                return tell_attack(name, self.name(defender))
            case Fought():
                return tell_result(name, event)
            case Prowled():
                return _("{name}, the T-Rex goes {way}.", name=name, way=self.way(event))
            case Retreated():
                return _("{name}, you back off {way}.", name=name, way=self.to_place(event.path[-1]))
        return super().tell(event)

    def brief(self, event: Event) -> str:
        if isinstance(event, Attacked):
            return _("{name}, you start a fight!", name=self.name(event.seat))
        if isinstance(event, Retreated):
            return _("{name}, you back off.", name=self.name(event.seat))
        return super().brief(event)

    def please(self, event: Event) -> str:
        if isinstance(event, Retreated):
            return _("I back off. Move my dinosaur {way}, please.", way=self.to_place(event.path[-1]))
        return super().please(event)

    def my_piece(self, move: Moved) -> str:
        return _("the T-Rex") if move.piece.owner == T_REX else super().my_piece(move)

    def _forks(self, move: Moved, onward: Mapping[str, Sequence[str]]) -> list[str]:
        """The side that a move takes at each fork."""
        steps = zip((move.piece.field, *move.path), move.path, strict=False)
        sides = [self._side(ahead) for field, ahead in steps if len(onward[field]) > 1]
        return sides[:1] + [_("then {side}", side=side) for side in sides[1:]]

    def _side(self, ahead: str) -> str:
        if ahead in self.game.riverbed:
            return _("by the riverbed")
        return _("the short way") if ahead in self._shortest else _("the long way")

    @cached_property
    def _shortest(self) -> set[str]:
        """The fields of the shortest way from a Start."""
        fields = set()
        for course in self.game.courses:
            field = course.start
            while course.onward[field]:
                field = min(course.onward[field], key=course.to_go.__getitem__)
                fields.add(field)
        return fields

    @cached_property
    def _riverbed(self) -> list[str]:
        return sorted(self.game.riverbed, key=self.game.courses[0].to_go.__getitem__, reverse=True)


def who_starts(name: str) -> str:
    return _("{name}, throw all three dice to see who starts!", name=name)


def fight_throw(name: str, defending: bool) -> str:
    if defending:
        return _("{name}, defend with two dice!", name=name)
    return _("{name}, attack with three dice!", name=name)


def tell_attack(attacker: str, defender: str) -> str:
    return _("A fight! {attacker} attacks and {defender} defends.", attacker=attacker, defender=defender)


def tell_result(winner: str, fought: Fought) -> str:
    if fought.is_inferred:
        return _("{name}, you keep the field!", name=winner)
    if fought.attack == fought.defence:
        return _(
            "{name}, it is {total} all! A tie goes to the defender, so you stay.",
            total=fought.attack,
            name=winner,
        )
    high, low = sorted((fought.attack, fought.defence), reverse=True)
    return _("{name}, it is {high} to {low}! You keep the field.", high=high, low=low, name=winner)
