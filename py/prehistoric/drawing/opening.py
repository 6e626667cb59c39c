"""The words and pictures with which a helper asks who threw highest."""

from typing import Any, TypeVar

from prehistoric.core.opening import TIE, UNSEEN, OpeningHelper, T
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _

P = TypeVar("P", bound=OpeningHelper[Any])


class OpeningNarrator(Narrator[P, T]):
    """Helper's words for the throw for who starts."""

    def ask(self, view: T, picks: tuple[str, ...], name: str) -> str:
        return _("Who threw the highest?")

    def label(self, view: T, action: str) -> str:
        """What the app threw for someone stands beside their name."""
        if action == TIE:
            return _("a tie: throw again")
        seat = action.split()[-1]
        total = view.totals_to_judge[self.game.seats.index(seat)]
        return self.name(seat) if total == UNSEEN else f"{self.name(seat)} ({total})"


class OpeningScene(HelperScene[P, T]):
    """Helper's scene with the throw for who starts."""

    def illustrate(self, view: T, action: str) -> Markup:
        return icon("ui-repeat" if action == TIE else self.mascot(view, action.split()[-1]))
