"""The tournament in words."""

from prehistoric.core.chance import SIX
from prehistoric.core.events import Event
from prehistoric.drawing.words import _
from prehistoric.games.clovece.narrator import CloveceNarrator
from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece_turnaj.events import Summed, Summing
from prehistoric.games.clovece_turnaj.rules import in_tournament


def tell_sum(event: Event) -> str:
    if isinstance(event, Summing):
        return _("{total} so far. Throw again and add it on.", total=event.total)
    if isinstance(event, Summed):
        return _("That makes {total}, all for one piece.", total=event.total)
    return ""


def written_sum(sixes: int, last: int | str) -> str:
    return " + ".join(map(str, [SIX] * sixes + [last]))


def who_starts(name: str) -> str:
    return _("{name}, throw to see who starts!", name=name)


class TournamentNarrator(CloveceNarrator):
    def prompt(self, view: State, picks: tuple[str, ...] = ()) -> str:
        if in_tournament(view).roll_off:
            return who_starts(self.name(self.game.actor(view)))
        return super().prompt(view, picks)

    def tell(self, event: Event) -> str:
        return tell_sum(event) or super().tell(event)
