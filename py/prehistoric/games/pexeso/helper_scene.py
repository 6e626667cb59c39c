"""What Pexeso's helper shows and says beside cardboard cards."""

from collections.abc import Mapping
from typing import Any

from prehistoric.core.events import Event
from prehistoric.core.game import Outcome
from prehistoric.drawing.controls import button
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.games.pexeso import scores
from prehistoric.games.pexeso.cards import two_cards
from prehistoric.games.pexeso.events import Missed, Paired
from prehistoric.games.pexeso.helper import FEWER, MORE, PAIR, PexesoHelper, PexesoHelperState
from prehistoric.games.pexeso.narrator import count_pairs, solo_verdict, tell_attempt


class PexesoHelperNarrator(Narrator[PexesoHelper, PexesoHelperState]):
    def label(self, view: PexesoHelperState, action: str) -> str:
        return _("a pair!") if action == PAIR else _("no pair")

    def ask(self, view: PexesoHelperState, picks: tuple[str, ...], name: str) -> str:
        return _("{name}, turn up two cards!", name=name)

    def tell(self, event: Event) -> str:
        return tell_attempt(event, self.name(event.seat)) or super().tell(event)

    def verdict(self, view: PexesoHelperState, outcome: Outcome) -> str:
        return solo_verdict(outcome) or super().verdict(view, outcome)

    def score(self, view: PexesoHelperState, seat: str) -> str:
        return count_pairs(view.pairs[self.game.seats.index(seat)])

    def whereabouts(self, view: PexesoHelperState) -> list[str]:
        return [
            _("{name}: {pairs}.", name=self.name(seat), pairs=count_pairs(count))
            for seat, count in zip(self.game.seats, view.pairs, strict=True)
        ]


class PexesoHelperScene(HelperScene[PexesoHelper, PexesoHelperState]):
    def illustrate(self, view: PexesoHelperState, action: str) -> Markup:
        return two_cards(1, 1 if action == PAIR else 3)

    def cue(self, event: Event) -> Cue:
        if isinstance(event, Paired):
            return Cue(0.6, "pair", pose="cheering")
        return Cue(0.4, "flip") if isinstance(event, Missed) else super().cue(event)

    def draw(self, moment: Moment[PexesoHelperState]) -> Markup:
        left = moment.view.left
        if not left:
            return NOTHING
        return join(
            button("enter", _("One pair fewer"), "ui-minus", value=FEWER, look="round", disabled=left == 1),
            tag("span", icon("pexeso-back"), _("Pairs left: {count}", count=left), class_="tally"),
            button("enter", _("One pair more"), "ui-plus", value=MORE, look="round"),
        )

    def badge(self, moment: Moment[PexesoHelperState], seat: str) -> Markup:
        return scores.tally(moment.view.pairs[self.game.seats.index(seat)])

    def remark(self, moment: Moment[PexesoHelperState]) -> Markup:
        return (
            NOTHING if len(self.game.seats) > 1 else scores.solo_progress(moment.view.attempts, _best(moment))
        )

    def epilogue(self, moment: Moment[PexesoHelperState]) -> Markup:
        if len(self.game.seats) > 1:
            return scores.score_table(self.narrator, moment.view.pairs)
        return scores.record_line(_best(moment))

    def remember(self, view: PexesoHelperState, memory: Mapping[str, Any]) -> Mapping[str, Any]:
        if len(self.game.seats) > 1 or view.left:
            return memory
        return scores.with_score(memory, sum(view.pairs), view.attempts)


def _best(moment: Moment[PexesoHelperState]) -> int | None:
    return scores.best_score(moment.memory, sum(moment.view.pairs) + moment.view.left)
