"""What the hunt's helper shows and says."""

from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Event, Finished, Threw
from prehistoric.core.game import Outcome
from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator, fields_on, goes
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, all_of, one_of
from prehistoric.games.trex_na_lovu import panels, roles, wording
from prehistoric.games.trex_na_lovu.events import Reckoned
from prehistoric.games.trex_na_lovu.helper import BOUNCED, NO_DOUBLE, HuntHelper, HuntHelperState


class HuntHelperNarrator(Narrator[HuntHelper, HuntHelperState]):
    def name(self, seat: str) -> str:
        return super().name(seat) if self.names.get(seat) else wording.stand_in_name(self.game.setup, seat)

    def label(self, view: HuntHelperState, action: str) -> str:
        if action == roles.NEXT_HUNT:
            return _("the next hunt")
        if action == NO_DOUBLE:
            return _("nobody: throw again")
        seat = action.split()[1]
        faces = view.casting.faces[self.game.seats.index(seat)] if view.casting else ()
        return f"{self.name(seat)} ({all_of(faces)})" if faces else self.name(seat)

    def prompt(self, view: HuntHelperState, picks: tuple[str, ...] = ()) -> str:
        if view.casting and not view.asks_who_hunts:
            return wording.casting_prompt(self.name(self.game.actor(view)))
        return super().prompt(view, picks)

    def ask(self, view: HuntHelperState, picks: tuple[str, ...], name: str) -> str:
        return _("Who has the highest double?") if view.casting else wording.between_hunts(name)

    def addressee(self, view: HuntHelperState) -> str:
        return super().addressee(view) if view.running else self.game.seats[roles.first_prey(view.roles)]

    def subject(self, event: Event) -> str | None:
        return wording.subject_of(event)

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        match event:
            case Reckoned(faces=faces, hunting=True):
                return _("The T-Rex can go by {lengths}.", lengths=one_of(roles.lengths(faces)))
            case Reckoned(faces=faces):
                return goes(name, fields_on(sum(faces)))
            case Finished():
                return wording.home_safe(name)
        return wording.tell_of_roles(event, self.name) or super().tell(event)

    def score(self, view: HuntHelperState, seat: str) -> str:
        won = roles.points(view.results, self.game.seats.index(seat))
        return wording.points(won) if self.game.hunts > 1 else ""

    def verdict(self, view: HuntHelperState, outcome: Outcome) -> str:
        if self.game.hunts == 1 and not view.running and not view.finished:
            return wording.hunter_wins(self.name(outcome.winners[0]))
        return super().verdict(view, outcome)


class HuntHelperScene(HelperScene[HuntHelper, HuntHelperState]):
    def mascot(self, view: HuntHelperState, seat: str) -> str:
        return f"dino-{view.roles[self.game.seats.index(seat)]}"

    def illustrate(self, view: HuntHelperState, action: str) -> Markup:
        if action == NO_DOUBLE:
            return icon("ui-repeat")
        return icon("dino-hunter" if action == roles.NEXT_HUNT else f"dino-{action.split()[1]}")

    def cue(self, event: Event) -> Cue:
        if isinstance(event, Reckoned):
            return Cue(spoken=True)
        return panels.cue_of_roles(event) or super().cue(event)

    def badge(self, moment: Moment[HuntHelperState], seat: str) -> Markup:
        view, index = moment.view, self.game.seats.index(seat)
        home = tag("span", icon("ui-home"), role="img", aria_label=_("safely home"))
        points = panels.points_badge(view.results, index) if self.game.hunts > 1 else None
        return join(points, home if index in view.finished else None)

    def draw(self, moment: Moment[HuntHelperState]) -> Markup:
        view, casting = moment.view, panels.casting_on_view(moment)
        if casting:
            return NOTHING if view.asks_who_hunts else panels.casting_table(self.narrator, casting)
        if not view.running:
            return NOTHING if self.game.outcome(view) else self.epilogue(moment)
        return tag("div", self._reckoning(moment), self._outcome_of_the_move(moment), class_="reckoning")

    def _reckoning(self, moment: Moment[HuntHelperState]) -> Markup:
        """The last throw in large figures, or else the rule for whoever throws next."""
        view, last = moment.view, moment.view.last
        if isinstance(moment.event, Threw):
            return NOTHING
        if last is None:
            if view.roles[view.turn] == HUNTER:
                return tag("p", _("The T-Rex goes by one die, by their sum or by their difference."))
            return tag("p", _("Run the sum, not counting taken fields. After a double, throw once more."))
        bounced = (
            button("enter", _("It bounced: no extra throw"), "ui-undo", value=BOUNCED) if view.bonus else None
        )
        return join(
            icon(self.mascot(view, last.seat), "mascot"), panels.reckoning(last.faces, last.hunting), bounced
        )

    def _outcome_of_the_move(self, moment: Moment[HuntHelperState]) -> Markup:
        """A catch and a homecoming are part of every hunt, so they are asked beside the move."""
        view, seats, mover = moment.view, self.game.seats, moment.view.last_mover
        if mover is None or isinstance(moment.event, Threw):
            return NOTHING
        if view.roles[mover] != HUNTER:
            home = button("winner", _("Safely home?"), "ui-home", value=seats[mover], id="fate-home")
            return home if mover in view.running else NOTHING
        prey = (
            button(
                "enter",
                self.narrator.name(seat),
                self.mascot(view, seat),
                value=f"out {seat}",
                look="round",
                id=f"fate-{seat}",
            )
            for seat in (seats[index] for index in view.running)
        )
        return switch(_("Caught anyone?"), prey, name="fate")

    def epilogue(self, moment: Moment[HuntHelperState]) -> Markup:
        score = self._score(moment.view)
        return score.table() if score else NOTHING

    def preferences(self, moment: Moment[HuntHelperState]) -> Markup:
        """The score, in which a tap puts a point of an earlier hunt right."""
        score = self._score(moment.view)
        return score.table(lambda hunt, seat: f"point {hunt} {self.game.seats[seat]}") if score else NOTHING

    def _score(self, view: HuntHelperState) -> panels.Score | None:
        if self.game.hunts == 1 or view.casting:
            return None
        return panels.Score(self.narrator, view.roles, len(view.record), view.results)
