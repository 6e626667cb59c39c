"""A hunt in words."""

from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Corrected, Event, Moved, Piece
from prehistoric.core.game import Outcome
from prehistoric.drawing.narrator import BoardNarrator, fields_on, goes
from prehistoric.drawing.words import _, default_name, ngettext
from prehistoric.games.trex_na_lovu import wording
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME, PREY_KINDS
from prehistoric.games.trex_na_lovu.events import Bounced, Caught, Ran, Sheltered, Stayed
from prehistoric.games.trex_na_lovu.roles import NEXT_HUNT, first_prey, points
from prehistoric.games.trex_na_lovu.rules import STAY, Hunt, State


class HuntNarrator(BoardNarrator[Hunt, State]):
    def name(self, seat: str) -> str:
        return super().name(seat) if self.names.get(seat) else wording.stand_in_name(self.game.setup, seat)

    def place(self, field: str) -> str:
        if field in (HOME, CAUGHT):
            return _("safely home") if field == HOME else _("caught")
        match self.game.board[field].kind:
            case "centre":
                return _("the centre")
            case "star":
                return _("star {number}", number=self.number(field))
            case "orange":
                star, count = self.game.network.nearest_star(field)
                return _("field {count} in from star {number}", count=count, number=self.number(star))
        return _("field {number}", number=self.number(field))

    def owner_name(self, owner: str) -> str:
        """A piece goes by its figure, which any seat may be playing."""
        return default_name(owner)

    def way(self, move: Moved) -> str:
        if not isinstance(move, Ran):
            return self._hunters_way(move)
        ahead = len(move.path) - move.back
        parts = [
            fields_on(ahead) if ahead else "",
            ngettext("{count} field back", "{count} fields back", move.back) if move.back else "",
            _("not counting taken ones") if move.skips else "",
        ]
        return ", ".join(filter(None, parts))

    def number(self, field: str) -> str:
        """Stars, starts and light fields share one count along the loop."""
        if field.isdigit():
            return field
        return str(self.game.board.of_kind(*PREY_KINDS).index(self.game.board[field]) + 1)

    def _hunters_way(self, move: Moved) -> str:
        end, distance = move.path[-1], wording.steps(len(move.path))
        if end == self.game.network.centre:
            return _("{distance}, to the centre", distance=distance)
        star, count = self.game.network.nearest_star(end)
        facts = {"distance": distance, "number": self.number(star)}
        if count:
            return _("{distance}, to field {count} in from star {number}", count=count, **facts)
        return _("{distance}, to star {number}", **facts)

    def label(self, view: State, action: str) -> str:
        if action == NEXT_HUNT:
            return _("the next hunt")
        if action == STAY:
            return _("stay and lie in wait")
        move = self.game.move_of(view, action)
        if move and view.hunting and self.game.victim(view, move.path[-1]) is not None:
            return _("{way}, for a catch", way=self.way(move))
        return super().label(view, action)

    def prompt(self, view: State, picks: tuple[str, ...] = ()) -> str:
        if view.casting:
            return wording.casting_prompt(self.name(self.game.actor(view)))
        return super().prompt(view, picks)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        return wording.between_hunts(name) if view.over else _("{name}, where to?", name=name)

    def addressee(self, view: State) -> str:
        return self.game.seats[first_prey(view.roles)] if view.over else super().addressee(view)

    def subject(self, event: Event) -> str | None:
        return wording.subject_of(event)

    def tell(self, event: Event) -> str:
        name, on_screen = self.name(event.seat), self.game.setup.mode == "screen"
        match event:
            case Caught():
                return _(
                    "{name}, the T-Rex has got you! Have a rest now, and cheer for the others.", name=name
                )
            case Sheltered():
                return wording.home_safe(name)
            case Bounced():
                return _("Too far! From the start you go {way}.", way=self.way(event))
            case Moved(path=(*_passed, end)) if on_screen and self.game.board[end].kind == "orange":
                # The move was seen, and an orange field takes many words.
                return goes(name, fields_on(len(event.path)))
            case Moved():
                return goes(name, self.way(event))
            case Stayed():
                return _("{name}, you lie in wait.", name=name)
        return wording.tell_of_roles(event, self.name) or super().tell(event)

    def brief(self, event: Event) -> str:
        if type(event) is Moved:  # The hunter chose the field himself.
            return goes(self.name(event.seat), fields_on(len(event.path)))
        if isinstance(event, Corrected) and event.shifts:  # A piece's colour does not say whose it is.
            return _("The position is put right.")
        return super().brief(event)

    def my_piece(self, move: Moved) -> str:
        return _("my T-Rex") if move.piece.owner == HUNTER else super().my_piece(move)

    def sequel(self, asker: str, event: Event) -> str:
        if isinstance(event, Sheltered):
            return _("I am safely home!")
        return self.tell(event) if isinstance(event, Bounced) else super().sequel(asker, event)

    def score(self, view: State, seat: str) -> str:
        won = points(view.results, self.game.seats.index(seat))
        return wording.points(won) if self.game.hunts > 1 else ""

    def verdict(self, view: State, outcome: Outcome) -> str:
        if self.game.hunts == 1 and view.over and not view.home:
            return wording.hunter_wins(self.name(outcome.winners[0]))
        return super().verdict(view, outcome)

    def whereabouts(self, view: State) -> list[str]:
        if view.casting:
            return [_("The hunt has not begun: the highest double will be the T-Rex.")]
        return [
            _("{name}: {places}.", name=self.name(seat), places=self._standing(role, field))
            for seat, role, field in zip(self.game.seats, view.roles, view.fields, strict=True)
        ]

    def _standing(self, role: str, field: str) -> str:
        if role == HUNTER:
            return self.piece_name(Piece(role, field))
        loop = self.game.loops[role]
        if field not in loop.steps:
            return self.place(field)
        to_go = len(loop.fields) - loop.steps[field]
        return ngettext(
            "{place}, {count} field from home",
            "{place}, {count} fields from home",
            to_go,
            place=self.place(field),
        )
