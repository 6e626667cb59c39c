"""Ostrov's place: an island with a smoking volcano and a lagoon."""

from collections.abc import Iterator

from prehistoric.core.board import Field
from prehistoric.core.events import Eliminated, Event, Finished, LostThrow
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.pictures import icon, picture, trail
from prehistoric.games.ostrov import SAFE_FROM_VOLCANO, arrows, scenery
from prehistoric.games.ostrov.board_tables import RINGS
from prehistoric.games.ostrov.events import Arrived, Followed
from prehistoric.games.ostrov.rules import NO_ARROW, Ostrov, State, is_safe

BADGES = {"white": "lagoon", "black": "emoji-fire", "volcano": "emoji-zzz"}


class OstrovScene(BoardScene[Ostrov, State]):
    def backdrop(self) -> Markup:
        return scenery.island(self.board, self.piece_size)

    def paths(self) -> Markup:
        tabs = (
            arrows.tab(arrow, self.game.die.dice[0])
            for field in self.board.fields
            for arrow in arrows.arrows_from(self.board, field, self.game.island.arrows[field.id])
        )
        return join(
            trail(scenery.ways_of(self.board), "#dff0b6", self.piece_size * 0.3),
            scenery.volcano(self.board[self.game.island.volcano]),
            scenery.lagoon(self.board[self.game.island.lagoon]),
            tag("g", tabs, class_="arrows"),
        )

    def field(self, field: Field) -> Markup:
        return scenery.stone(field) if field.kind in RINGS else NOTHING

    def is_gaudy(self, field: Field) -> bool:
        return field.kind in RINGS

    def under_pieces(self, moment: Moment[State]) -> Markup:
        at_risk = any(
            self.board[field].kind == "black" and not is_safe(self.game.setup, seat)
            for seat, field in zip(self.game.seats, moment.view.fields, strict=True)
        )
        volcano = self.board[self.game.island.volcano]
        smoke = None if self.board.picture else scenery.smoke(volcano, rising=at_risk and not moment.before)
        field = self._field_in_play(moment)
        return join(smoke, marks.halo(field.at, field.radius * 1.08) if field else None)

    def _field_in_play(self, moment: Moment[State]) -> Field | None:
        """Where the player on turn stands, until the piece sets off."""
        state = moment.before or moment.view
        field = self.board[state.fields[state.turn]]
        gone = any(isinstance(event, Followed) for event in moment.shown)
        return field if field.kind in RINGS and not gone else None

    def over_pieces(self, moment: Moment[State]) -> Markup:
        volcano, lagoon = self.board[self.game.island.volcano], self.board[self.game.island.lagoon]
        asleep = self.game.lost((moment.before or moment.view).fields)
        return join(
            tag("g", self._lit_arrows(moment)),
            picture(
                "emoji-zzz",
                (volcano.at[0] + volcano.radius * 0.6, volcano.at[1] - volcano.radius * 0.7),
                volcano.radius * 0.7,
            )
            if asleep
            else None,
            self._spectacle(moment.event, volcano, lagoon),
        )

    def _lit_arrows(self, moment: Moment[State]) -> Iterator[Markup]:
        """The one that the die shows or, if the field has no such arrow, those that it has."""
        state, field = moment.before or moment.view, self._field_in_play(moment)
        if field is None or not state.throw:
            return
        targets = self.game.arrows(state)
        for arrow in arrows.arrows_from(self.board, field, targets):
            if not targets.get(state.throw) or arrow.number == state.throw:
                yield arrows.lit(arrow, self.game.die.dice[0], self.piece_size * 0.42)

    def _spectacle(self, event: Event | None, volcano: Field, lagoon: Field) -> Markup:
        match event:
            case Finished():
                return scenery.splash(lagoon)
            case Eliminated():
                return scenery.eruption(volcano)
            case Arrived(in_danger=True):
                return scenery.spray(scenery.crater(volcano), volcano.radius * 0.8, "#f0562e")
            case Arrived(kind="white"):
                return tag("g", picture("emoji-sparkles", lagoon.at, lagoon.radius * 1.4), class_="burst")
        return NOTHING

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        """An unknown arrow is taught on the board itself, where its field can be recognised."""
        choices = [self.choice(view, action) for action in self.game.actions(view)]
        teaching = self.game.asks_the_way(view)
        return [choice._replace(on_stage_only=teaching and choice.value != NO_ARROW) for choice in choices]

    def illustrate(self, view: State, action: str) -> Markup:
        return icon("emoji-no-entry") if action == NO_ARROW else super().illustrate(view, action)

    def remark(self, moment: Moment[State]) -> Markup:
        asking = moment.live and self.game.asks_the_way(moment.view)
        return arrows.pair(moment.view.throw) if asking else NOTHING

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        field = (moment.before or moment.view).fields[self.game.seats.index(seat)]
        kind = self.board[field].kind
        shielded = kind == "black" and is_safe(self.game.setup, seat)
        if symbol := SAFE_FROM_VOLCANO.picture if shielded else BADGES.get(kind):
            return tag("span", icon(symbol), role="img", aria_label=self.narrator.place(field))
        return NOTHING

    def cue(self, event: Event) -> Cue:
        match event:
            case Followed():
                return Cue(0.6, "hop")
            case Arrived(in_danger=in_danger):
                return Cue(1.3, "rumble" if in_danger else "chime", spoken=True)
            case Finished():
                return Cue(2.2, "splash", spoken=True)
            case Eliminated():
                return Cue(3.0, "rumble", spoken=True)
            case LostThrow():
                return Cue(0.6, "oops")  # It happens too often to be spoken.
        return super().cue(event)
