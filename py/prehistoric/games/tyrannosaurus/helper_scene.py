"""What the helper of Tyrannosaurus Rex shows and says."""

from collections.abc import Iterator

from prehistoric.core.chance import SIX
from prehistoric.core.events import Event, Threw
from prehistoric.drawing.controls import button
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.markup import NOTHING, Content, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.opening import OpeningNarrator, OpeningScene
from prehistoric.drawing.pictures import icon, inset
from prehistoric.drawing.words import _
from prehistoric.games.tyrannosaurus.duel import CARD, duel
from prehistoric.games.tyrannosaurus.events import Attacked, Fought, Planned
from prehistoric.games.tyrannosaurus.helper import (
    CAUGHT,
    FIGHT,
    FREED,
    Bout,
    TyrannosaurusHelper,
    TyrannosaurusHelperState,
)
from prehistoric.games.tyrannosaurus.narrator import fight_throw, tell_attack, tell_result, who_starts


class TyrannosaurusHelperNarrator(OpeningNarrator[TyrannosaurusHelper, TyrannosaurusHelperState]):
    def prompt(self, view: TyrannosaurusHelperState, picks: tuple[str, ...] = ()) -> str:
        name = self.name(self.game.actor(view))
        if view.roll_off and not view.totals_to_judge:
            return who_starts(name)
        if view.bout and not view.bout.is_over:
            return fight_throw(name, defending=bool(view.bout.throws))
        return super().prompt(view, picks)

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        match event:
            case Planned(faces=(black, one, other)):
                text = _(
                    "First the T-Rex goes {black}. "
                    "Then one dinosaur goes {total}, or two go {one} and {other}.",
                    black=black,
                    total=one + other,
                    one=one,
                    other=other,
                )
                return " ".join([text, _("The six can free one from the den.")]) if event.may_free else text
            case Attacked(defender=defender):
                return tell_attack(name, self.name(defender))
            case Fought():
                return tell_result(name, event)
        return super().tell(event)

    def whereabouts(self, view: TyrannosaurusHelperState) -> list[str]:
        return [
            _in_the_den(self.name(seat), count) for seat, count in zip(self.game.seats, view.den, strict=True)
        ]


class TyrannosaurusHelperScene(OpeningScene[TyrannosaurusHelper, TyrannosaurusHelperState]):
    def cue(self, event: Event) -> Cue:
        match event:
            case Planned():
                return Cue(spoken=True)
            case Attacked():
                return Cue(0.4, "knock", spoken=True)
            case Fought():
                return Cue(0.6, "chime", spoken=True)
        return super().cue(event)

    def draw(self, moment: Moment[TyrannosaurusHelperState]) -> Markup:
        view = moment.before if moment.before and isinstance(moment.event, Threw) else moment.view
        if view.bout:
            return self._bout(view.bout)
        return join(self._plan(view.plan), self._fights(view)) if view.plan else NOTHING

    def _plan(self, plan: Planned) -> Markup:
        """The order of moves, in pictures."""
        black, *whites = plan.faces or (None, None, None)
        dino, (one, other) = icon(f"dino-{plan.seat}"), (die_face("number", face) for face in whites)
        ways: list[Content] = [(dino, one, "+", other), (dino, one, dino, other)]
        if plan.may_free:
            ways.append((icon("canyon-cave"), die_face("number", SIX)))
        either = ((tag("em", _("or")) if n else None, tag("span", way)) for n, way in enumerate(ways))
        return tag(
            "ol",
            tag("li", tag("span", icon("dino-hunter"), die_face("black", black))),
            tag("li", either),
            class_="order",
            aria_hidden=True,
        )

    def _fights(self, view: TyrannosaurusHelperState) -> Markup:
        asides = self.game.asides(view)
        rivals = [
            button(
                "enter",
                _("A fight: {name} defends", name=self.narrator.name(seat)),
                self.mascot(view, seat),
                value=f"{FIGHT} {seat}",
                look="round",
            )
            for seat in self.game.seats
            if f"{FIGHT} {seat}" in asides
        ]
        return tag("div", icon("emoji-collision"), tag("b", _("Landed on a rival?")), rivals, class_="fights")

    def _bout(self, bout: Bout) -> Markup:
        attack, defence, *_rest = (*bout.throws, (), ())
        seats = self.game.seats
        card = inset(
            duel(seats[bout.attacker], seats[bout.defender], attack, defence), size=CARD, css_class="duel"
        )
        rule = _(
            "The higher total stays, and a tie goes to the defender. The loser picks a free riverbed field."
        )
        return tag("div", card, tag("p", rule), class_="bout")

    def badge(self, moment: Moment[TyrannosaurusHelperState], seat: str) -> Markup:
        count = moment.view.den[self.game.seats.index(seat)]
        label = _in_the_den(self.narrator.name(seat), count)
        caught = (icon(f"dino-{seat}") for _each in range(count))
        return (
            tag("span", icon("canyon-cave"), caught, class_="den", role="img", aria_label=label)
            if count
            else NOTHING
        )

    def marks(self, moment: Moment[TyrannosaurusHelperState], seat: str) -> Markup:
        return join(self._den_buttons(moment.view, seat), super().marks(moment, seat))

    def _den_buttons(self, view: TyrannosaurusHelperState, seat: str) -> Iterator[Markup]:
        name, asides = self.narrator.name(seat), self.game.asides(view)
        if self.game.seats.index(seat) in self.game.racing(view):
            for verb, label, symbol in (
                (CAUGHT, _("{name}: one more in the den", name=name), "canyon-caught"),
                (FREED, _("{name}: one is freed", name=name), "canyon-freed"),
            ):
                aside = f"{verb} {seat}"
                yield button(
                    "enter", label, symbol, value=aside, look="round den-mark", disabled=aside not in asides
                )


def _in_the_den(name: str, count: int) -> str:
    return _("{name} has {count} in the den", name=name, count=count)
