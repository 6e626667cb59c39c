"""`#/new/GAME?players=…`: a set-up as an address, which starts its game at once."""

from dataclasses import replace

from prehistoric.core.board import Board
from prehistoric.core.boardfile import LONGEST_NAME
from prehistoric.core.family import FULL_HANDICAP
from prehistoric.core.fault import N_, Fault
from prehistoric.core.match import Match
from prehistoric.core.names import tidy_name
from prehistoric.core.options import spelling
from prehistoric.core.seating import seating_in, seating_on
from prehistoric.core.setup import Player, set_up
from prehistoric.core.title import Title
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.games.catalogue import find_title
from prehistoric.screens.screen import Screen
from prehistoric.storage.settings import CHOICES


class NewGameScreen(Screen):
    """The screen that starts the game that its address describes."""

    async def open(self) -> None:
        title = find_title(spelling(self.route.subject))
        query = {spelling(name): spelling(value) for name, value in self.route.query.items()}
        settings = {
            name: query.pop(key) for key, name in (("lang", "language"), ("pace", "pace")) if key in query
        }
        for name, value in settings.items():
            if value not in CHOICES[name]:
                allowed = ", ".join(map(str, CHOICES[name]))
                template = N_("The option {option} cannot be “{value}”. It can be: {values}.")
                raise Fault(template, option=name, value=value, values=allowed)
        players, mode = (
            _players(query.pop("players", ""), query.pop("little", "")),
            query.pop("mode", "screen"),
        )
        watch = _wants_watching(query.pop("watch", "false"), mode)
        players = [replace(player, real_dice=watch and not player.level) for player in players]
        seed, first = self._seed(query.pop("seed", None)), query.pop("first", None)
        board = await self._board(title, query.pop("board")) if "board" in query else None
        seating = _seating(query.pop("order"), players) if "order" in query else None
        setup = set_up(title, players, query, mode, board, first, seating)
        if seating and seating_on(setup.board):
            raise Fault(N_("Here the board says who sits where, so the address cannot have an “order”."))
        match = Match(setup, seed)
        if settings:
            await self.app.settings.change(**settings)
        await self.start_game(match, "?watch=unattended" if watch else "")

    def render(self) -> Markup:
        return NOTHING

    async def _board(self, title: Title, name: str) -> Board:
        boards = (await self.app.boards.own(title.board)).values() if title.board else ()
        for board in boards:
            if spelling(board.name) == spelling(tidy_name(name, LONGEST_NAME)):
                return board
        template = N_("This game has no board called “{value}” on this device. Its boards: {values}.")
        given = next(value for key, value in self.route.query.items() if spelling(key) == "board")
        raise Fault(template, value=given, values=", ".join(board.name for board in boards) or "–")

    def _seed(self, given: str | None) -> int:
        try:
            return self.app.device.seed() if given is None else int(given)
        except ValueError:
            raise Fault(N_("The seed must be a whole number, not “{value}”."), value=given) from None


def _wants_watching(given: str, mode: str) -> bool:
    if given not in ("true", "false"):
        template = N_("The option {option} cannot be “{value}”. It can be: {values}.")
        raise Fault(template, option="watch", value=given, values="true, false")
    if given == "true" and mode != "referee":
        raise Fault(N_("Only Referee can watch the table. Add mode=referee to the address."))
    return given == "true"


def _seating(order: str, players: list[Player]) -> tuple[str, ...]:
    return seating_in([seat.strip() for seat in order.split(",")], [player.colour for player in players])


def _players(listed: str, little: str) -> list[Player]:
    if not listed:
        raise Fault(N_("The address names no players. Add, for example, ?players=red,green:normal."))
    seats = (seat.partition(":") for seat in listed.split(","))
    players = [Player(colour.strip(), level.strip() or None) for colour, _, level in seats]
    little_seats = [seat.strip() for seat in little.split(",")] if little else []
    for seat in (seat for seat in little_seats if all(player.colour != seat for player in players)):
        raise Fault(N_("“{seat}” is not playing."), seat=seat)
    return [
        replace(player, little=FULL_HANDICAP) if player.colour in little_seats else player
        for player in players
    ]
