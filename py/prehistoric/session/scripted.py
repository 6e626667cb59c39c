"""A session that follows a lesson's script in place of the dice and the computer."""

from collections.abc import Sequence

from prehistoric.core.chance import Throw
from prehistoric.core.game import PASS
from prehistoric.core.lesson import UNASKED
from prehistoric.core.match import Match
from prehistoric.session.request import Request
from prehistoric.session.session import Presenter, Session


class ScriptedSession(Session):
    """A session whose dice and rivals follow a lesson's script.

    The learner makes even a forced move. Only a lost throw, and what others do, is played for them.
    """

    def __init__(self, match: Match, script: Sequence[str], presenter: Presenter | None = None) -> None:
        super().__init__(match, presenter)
        self._script = dict(enumerate(script, match.cursor))

    @property
    def upcoming(self) -> str | None:
        """The next entry, or None when the script has run out."""
        entry = self._script.get(self.match.cursor)
        return entry and entry.removeprefix(UNASKED)

    def request(self) -> Request | None:
        game, state, entry = self.match.game, self.match.state, self._script.get(self.match.cursor)
        if entry is None:
            return Request()
        chance, actor = game.chance(state), game.actor(state)
        by_the_app = entry.startswith(UNASKED) or entry == PASS or (chance and chance.by == "app")
        if by_the_app or actor not in game.setup.people:
            return None
        return Request(actor, chance) if isinstance(chance, Throw) else Request()

    async def _automatic_entry(self) -> str:
        await self._presenter.before_automatic_entry()
        assert self.upcoming is not None
        return self.upcoming
