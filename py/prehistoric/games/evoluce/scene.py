"""Evoluce on the stage: the ring, the map and the bank, with everyone's cards and tiles beside it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import dist

from prehistoric.core.board import Field
from prehistoric.core.boardgame import Attempt
from prehistoric.core.device import ROOMY_STAGE
from prehistoric.core.events import Event, Piece
from prehistoric.core.game import PASS
from prehistoric.core.step import END
from prehistoric.core.strategy import offered
from prehistoric.drawing import marks, terrain
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.overlay import FINGER
from prehistoric.drawing.pictures import circle, icon, inset, picture
from prehistoric.drawing.words import _
from prehistoric.games.evoluce import choosing, fixing, scenery, sheets, wording
from prehistoric.games.evoluce.appearance import bank_in_words, bank_pile
from prehistoric.games.evoluce.board_tables import ACTION_FIELDS, ERODE, EVOLVE, LAY, MIGRATE, SWAP
from prehistoric.games.evoluce.cards import bank
from prehistoric.games.evoluce.events import Declined, Gave, Placed, Took
from prehistoric.games.evoluce.held import Held
from prehistoric.games.evoluce.map_scene import MapScene
from prehistoric.games.evoluce.notation import DINOSAUR, PAWN
from prehistoric.games.evoluce.picking import TURN_ROUND, Picking
from prehistoric.games.evoluce.state import DEAL, DRAW_CARD, MOVE, TAKE, THROW, State, draw_is_offered
from prehistoric.games.evoluce.surface import without

CUES: dict[type[Event], Cue] = {
    **wording.CARD_CUES,
    Placed: Cue(1.0, "tile"),
    Gave: Cue(1.4, "tile"),
    Took: Cue(1.4, "flip"),
    Declined: Cue(0.6),
}


class EvoluceScene(MapScene):
    @cached_property
    def bank_spot(self) -> terrain.Spot:
        return scenery.clearing(self.board)

    def backdrop(self) -> Markup:
        return scenery.backdrop(self.board, self.bank_spot)

    def paths(self) -> Markup:
        return scenery.paths(self.board)

    def field(self, field: Field) -> Markup:
        return scenery.field(self.board, field)

    def figure(self, view: State, piece: Piece) -> str:
        return f"evoluce-pawn-{piece.owner}" if piece.kind == PAWN else f"dino-{piece.owner}"

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        size = field.radius * (2 if field.id in self.game.desert.numbers else 2.6)
        return terrain.crowd(field, len(pieces), size)

    # Choices

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        if view.phase in (LAY, ERODE, SWAP):
            choices = choosing.tile_choices(self, view, picks)
            choices += [self.choice(view, PASS)] if PASS in offered(self.game, view) else []
        else:
            choices = super().choices(view, picks)
        return [*choices, wording.draw_choice()] if self._offers_draw(view) else choices

    def on_the_board(self, view: State, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        if view.phase not in (LAY, ERODE):
            return super().on_the_board(view, choices)
        if self.tableau.side < FINGER * max(self.size) / ROOMY_STAGE:
            return choices
        return tuple(
            each._replace(on_stage_only=each.value not in (PASS, END, TURN_ROUND)) for each in choices
        )

    def hand(self, moment: Moment[State]) -> Markup:
        return join(choosing.hand(self, moment)) if choosing.shows_hand(self, moment) else NOTHING

    def _offers_draw(self, view: State) -> bool:
        return view.phase in ACTION_FIELDS and draw_is_offered(view.turns, len(self.game.seats))

    def illustrate(self, view: State, action: str) -> Markup:
        verb, *words = action.split()
        if verb in wording.CARD_VERBS:
            return wording.card_picture(self.appearance, action)
        if verb == MOVE:
            return icon(wording.field_symbol(self.board[words[0]].kind))
        if verb == MIGRATE:
            return self._destination(view, self.game.desert.numbers[words[0]])
        if verb in (DEAL, TAKE):
            return self.appearance.tile_icon(words[0])
        if verb == SWAP:
            return icon(self.mascot(view, words[1]))
        return icon("evoluce-confirm" if verb in (LAY, ERODE) else "evoluce-decline")

    def _destination(self, view: State, cell: int) -> Markup:
        top = self.game.surface(view.land).tops[cell]
        return inset(
            self.appearance.half(top, (50, 50), 96) if top else picture("evoluce-oasis", (50, 50), 96)
        )

    def can_back_out(self, view: State) -> bool:
        return view.sidestepped and view.phase in ACTION_FIELDS

    # Drawing

    def under_pieces(self, moment: Moment[State]) -> Markup:
        land, event = moment.view.land, moment.event
        if isinstance(event, Placed):
            land = without(land, event.laid.tile)
        elif tile := self._tile_in_hand(moment):
            land = without(land, tile)
        return join(
            tag("g", self.tableau.land(land), aria_hidden=True), self._bank(moment), self._wrong_steps(moment)
        )

    def over_pieces(self, moment: Moment[State]) -> Markup:
        if moment.event:
            return self.tableau.spectacle(moment.event, moment.seconds, self.bank_spot[0])
        if moment.errand:
            return join(self.tableau.errand(moment.errand))
        return join(
            self._action_sign(moment.view), choosing.controls(self, moment) if moment.choices else None
        )

    def _action_sign(self, view: State) -> Markup:
        """The pawn covers its field's symbol, so while the action waits, the symbol is repeated beside it."""
        if view.phase not in ACTION_FIELDS:
            return NOTHING
        (pawn,) = (p for p in self.game.pieces(view) if p.kind == PAWN and p.owner == self.game.actor(view))
        field, middle = self.board[pawn.field], (self.size[0] / 2, self.size[1] / 2)
        at = terrain.between(field.at, middle, 1.9 * field.radius / dist(field.at, middle))
        sign = scenery.field(self.board, field._replace(at=at, radius=field.radius * 1.15))
        return tag("g", marks.halo(at, field.radius * 1.3), sign, class_="action-sign", aria_hidden=True)

    def draw(self, moment: Moment[State]) -> Markup:
        if moment.tool is None:
            return super().draw(moment)
        if held := Held.of(moment.held):
            return join(super().draw(fixing.at_rest(moment)), fixing.destinations(self, moment, held))
        return join(super().draw(moment), None if moment.held else fixing.tiles(self, moment))

    def _tile_in_hand(self, moment: Moment[State]) -> str | None:
        return Picking.of(self.game, moment.view, moment.picks[:1]).tile

    def _bank(self, moment: Moment[State]) -> Iterator[Markup]:
        (at, room), count = self.bank_spot, len(bank(moment.view.cards))
        drawing = next((choice for choice in moment.choices if choice.value == EVOLVE), None)
        if drawing:
            yield marks.halo(at, room * 1.25, pointed=True)
        yield tag("g", bank_pile(count, at, room * 1.2), role="img", aria_label=bank_in_words(count))
        if drawing:
            yield self.control(drawing, circle(at, room * 1.1), "bank")

    def _wrong_steps(self, moment: Moment[State]) -> Iterator[Markup]:
        """The cells beside the dinosaur say why it cannot go there."""
        view, desert = moment.view, self.game.desert
        if view.phase != MIGRATE or not moment.choices or moment.errand:
            return
        origin = view.dinosaurs[view.turn]
        dinosaur = Piece(self.game.actor(view), desert.field_of(view.turn, origin), DINOSAUR)
        for cell in sorted(set(desert.steps_from(view.turn, origin)) - set(self.game.steps(view, view.turn))):
            yield choosing.wrong_spot(self.tableau.square(cell), Attempt(dinosaur, desert.cells[cell]))

    def cue(self, event: Event) -> Cue:
        if isinstance(event, Placed) and event.lifted:
            return Cue(1.2, "rumble")
        return CUES.get(type(event)) or super().cue(event)

    # Beside the stage

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        index, appearance = self.game.seats.index(seat), self.appearance
        shown_large = index == moment.view.turn and choosing.shows_hand(self, moment)
        tiles = None if shown_large else appearance.hand_of_tiles(moment.view.tiles[index])
        return join(appearance.hand_of_cards(moment.view.cards[index]), tiles)

    def remark(self, moment: Moment[State]) -> Markup:
        view = moment.view
        if not moment.live or moment.tool:
            return NOTHING
        if tile := self._tile_in_hand(moment):
            return self.appearance.tile_icon(tile)
        if view.phase == DRAW_CARD:
            return sheets.impossible_cards(self.appearance, view.cards, "try")
        if not moment.choices and draw_is_offered(view.turns, len(self.game.seats)):
            return wording.draw_button()
        if self.game.setup.mode == "referee" and view.turns == 0 and view.phase in (DEAL, THROW, MOVE):
            return button("open", _("Enter our real tiles"), "ui-hand", value="fix")
        return NOTHING

    def corrections(self, moment: Moment[State]) -> Markup:
        cards = sheets.cards(self.narrator, self.appearance, moment.view.cards)
        return join(fixing.hands(self, moment.view), cards)

    def preferences(self, moment: Moment[State]) -> Markup:
        return sheets.environments(self.appearance) if self.game.setup.mode == "referee" else NOTHING
