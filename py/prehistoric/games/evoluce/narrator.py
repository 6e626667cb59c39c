"""Evoluce in words."""

from prehistoric.core.events import Event, LostThrow, Moved, Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.tilemap import BARE
from prehistoric.core.tiles import HALVES
from prehistoric.drawing.addressing import addressed
from prehistoric.drawing.narrator import BoardNarrator, fields_on
from prehistoric.drawing.words import _, all_of, explain, one_of
from prehistoric.games.evoluce import wording
from prehistoric.games.evoluce.appearance import Appearance, bank_in_words
from prehistoric.games.evoluce.board_tables import (
    DINOSAUR_START,
    ERODE,
    EVOLVE,
    LAY,
    MIGRATE,
    OASIS,
    SWAP,
    WASTELAND,
)
from prehistoric.games.evoluce.cards import MOST_CARDS, bank
from prehistoric.games.evoluce.events import Declined, Gave, Placed, TileCorrected, Took
from prehistoric.games.evoluce.notation import PAWN
from prehistoric.games.evoluce.picking import Picking
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import DEAL, DRAW_CARD, MOVE, TAKE, State
from prehistoric.games.evoluce.surface import Site


class EvoluceNarrator(BoardNarrator[Evoluce, State]):
    @property
    def appearance(self) -> Appearance:
        return Appearance.remembered(self.memory, self.game.setup.mode)

    def place(self, field: str) -> str:
        kind = self.game.board[field].kind
        if kind == DINOSAUR_START:
            return _("its own start")
        if kind == OASIS:
            return _("the oasis, {cell}", cell=field)
        if kind == WASTELAND:
            return _("cell {cell}", cell=field)
        return _("field {number}, {action}", number=self.number(field), action=wording.field_name(kind))

    def standing(self, piece: Piece) -> str:
        place = self.place(piece.field)
        return _("pawn: {place}", place=place) if piece.kind == PAWN else _("dinosaur: {place}", place=place)

    def piece_name(self, piece: Piece) -> str:
        return _("{name} ({place})", name=self.name(piece.owner), place=self.standing(piece))

    def way(self, move: Moved) -> str:
        end = self.game.board[move.path[-1]]
        if end.kind == OASIS:
            return _("the dinosaur steps into the oasis")
        if move.piece.kind != PAWN:
            return _("the dinosaur steps onto {cell}", cell=end.id)
        if end.id == move.piece.field:
            return _("the pawn stays")
        return f"{fields_on(len(move.path))}, {wording.to_field(end.kind)}"

    def halves(self, tile: str, site: Site) -> str:
        """Where a tile's two pictures lie."""
        (first, second), (one, other) = (
            map(self.appearance.name, HALVES[tile]),
            (self.game.desert.cells[c] for c in site),
        )
        return _("{first} on {one}, {second} on {other}", first=first, one=one, second=second, other=other)

    def label(self, view: State, action: str) -> str:
        verb, *words = action.split()
        if action == PASS:
            return _("no, thank you") if len(self.game.actions(view)) > 1 else _("carry on")
        if verb in wording.CARD_VERBS:
            return wording.card_label(self.appearance, action)
        if verb in (DEAL, TAKE):
            return self.appearance.tile_name(words[0])
        if verb == SWAP:
            return _(
                "{rival} gets {tile}", rival=self.name(words[1]), tile=self.appearance.tile_name(words[0])
            )
        if verb in (LAY, ERODE):
            return self.halves(*self.game.placements(view)[action])
        return super().label(view, action)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if view.phase == EVOLVE:
            return wording.ask_to_evolve(name, full=len(view.cards[view.turn]) == MOST_CARDS)
        if picks and view.phase in (LAY, ERODE):
            return self._ask_where(Picking.of(self.game, view, picks))
        if picks and view.phase == SWAP:
            return _("{name}, who will swap with you?", name=name)
        if view.phase in (DEAL, DRAW_CARD, TAKE) and self.game.actor(view) not in self.game.setup.people:
            return self._ask_to_draw(view)
        questions = {
            DEAL: _("{name}, tap each of your tiles.", name=name),
            MOVE: _("{name}, that field is taken. Stop before it, or after it?", name=name),
            LAY: _("{name}, which tile will you lay?", name=name),
            ERODE: _("{name}, which tile will the wind move?", name=name),
            MIGRATE: _("{name}, where does your dinosaur go?", name=name),
            SWAP: _("{name}, which tile will you give away?", name=name),
            DRAW_CARD: wording.ask_for_card(name),
            TAKE: _("{name}, draw a tile without looking. Which is it?", name=name),
        }
        return questions[view.phase]

    def _ask_to_draw(self, view: State) -> str:
        """With real cards and tiles, people draw for a computer."""
        if view.phase == DEAL:
            return _("Tap each of my tiles, please.")
        if view.phase == DRAW_CARD:
            return _("Draw a card for me, please. Which is it?")
        return _("Draw a tile for me, without looking. Which is it?")

    def _ask_where(self, picking: Picking) -> str:
        if picking.copying and picking.offers:
            (half,) = {offer.environment for offer in picking.offers.values()}
            return _("Where does the half with {picture} lie?", picture=self.appearance.with_picture(half))
        if picking.cell is None:
            return _("Tap a lit cell.")
        return _("Like this?") if picking.action else _("Which way does the tile lie?")

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        match event:
            case Moved(piece=piece, path=(*_passed, end)) if piece.kind != PAWN or end == piece.field:
                return addressed(name, f"{self.way(event)}.")
            case Placed():
                return self._tell_placed(event, name)
            case Gave() | Took() | TileCorrected():
                return self._tell_of_tiles(event, self.name(self.subject(event) or event.seat))
            case Declined():
                return _("{name}, you leave things as they are.", name=name)
            case LostThrow(reason=reason):
                return addressed(name, self.explain(reason))
        return wording.tell_of_cards(self.appearance, event, name) or super().tell(event)

    def _tell_placed(self, event: Placed, name: str) -> str:
        """The cells come in the order of the pictures."""
        pictures = self.appearance.with_pictures(event.laid.tile)
        facts = {"name": name, "pictures": pictures, "cells": self._cells(event.laid.site)}
        if not event.lifted:
            return _("{name}, you lay the tile with {pictures} on {cells}.", **facts)
        origin = self._cells(event.lifted.site)
        return _(
            "{name}, you move the tile with {pictures} from {origin} to {cells}.", origin=origin, **facts
        )

    def _cells(self, site: Site) -> str:
        return all_of(self.game.desert.cells[cell] for cell in site)

    def _tell_of_tiles(self, event: Gave | Took | TileCorrected, name: str) -> str:
        facts = {"name": name, "pictures": self.appearance.with_pictures(event.tile)}
        if isinstance(event, Gave):
            return _("{name}, you get the tile with {pictures}.", **facts)
        if isinstance(event, Took):
            return _("{name}, you draw the tile with {pictures}.", **facts)
        if event.held:
            return _("{name}, you now have the tile with {pictures}.", **facts)
        return _("{name}, you no longer have the tile with {pictures}.", **facts)

    def brief(self, event: Event) -> str:
        name = self.name(event.seat)
        if isinstance(event, Placed):
            pictures = self.appearance.with_pictures(event.laid.tile)
            if event.lifted:
                return _("{name}, the wind moves the tile with {pictures}.", name=name, pictures=pictures)
            return _("{name}, you put down the tile with {pictures}.", name=name, pictures=pictures)
        if isinstance(event, Moved) and self.game.board[event.path[-1]].kind == WASTELAND:
            return _("{name}, your dinosaur takes a step.", name=name)
        return super().brief(event)

    def please(self, event: Event) -> str:
        match event:
            case Placed(laid=laid, lifted=lifted):
                pictures = self.appearance.with_pictures(laid.tile)
                if lifted:
                    return _("Move the tile with {pictures} like this, please.", pictures=pictures)
                return _("Lay my tile with {pictures} like this, please.", pictures=pictures)
            case Gave(tile=tile, rival=rival):
                facts = {"name": self.name(rival), "pictures": self.appearance.with_pictures(tile)}
                return _("{name}, take my tile with {pictures}, please.", **facts)
            case Moved(piece=piece, path=(*_passed, end)) if piece.kind != PAWN:
                if self.game.board[end].kind == OASIS:
                    return _("Move my dinosaur into the oasis, please!")
                return _("Move my dinosaur one step, to the lit cell, please.")
            case Moved(piece=piece, path=path) if path[-1] == piece.field:
                return _("Leave my pawn where it is, please.")
        return super().please(event)

    def my_piece(self, move: Moved) -> str:
        return _("my pawn")

    def sequel(self, asker: str, event: Event) -> str:
        if isinstance(event, Took):
            return _(
                "And give me the one with {pictures}.", pictures=self.appearance.with_pictures(event.tile)
            )
        return super().sequel(asker, event)

    def explain(self, refusal: Refusal) -> str:
        pictures = refusal.facts.get("pictures")
        if isinstance(pictures, tuple):
            refusal = refusal.given(pictures=one_of(map(self.appearance.with_picture, pictures)))
        return explain(refusal)

    def subject(self, event: Event) -> str | None:
        return event.rival if isinstance(event, Gave) else super().subject(event)

    def whereabouts(self, view: State) -> list[str]:
        appearance = self.appearance
        players = [
            f"{pieces} {appearance.cards_in_words(cards)} {appearance.tiles_in_words(tiles)}"
            for pieces, cards, tiles in zip(super().whereabouts(view), view.cards, view.tiles, strict=True)
        ]
        oasis = _("The oasis is cell {cell}.", cell=self.game.desert.cells[self.game.desert.oasis])
        entries = [
            _("{name} enters the map at {cell}.", name=self.name(seat), cell=self.game.desert.cells[entry])
            for seat, entry in zip(self.game.seats, self.game.desert.entries, strict=True)
        ]
        return [
            *players,
            bank_in_words(len(bank(view.cards))),
            " ".join([oasis, *entries]),
            *self._rows(view),
        ]

    def _rows(self, view: State) -> list[str]:
        """The map's top pictures, a row at a time."""
        desert, surface, appearance = self.game.desert, self.game.surface(view.land), self.appearance
        rows: dict[int, list[str]] = {}
        for cell, (top, height) in enumerate(zip(surface.tops, surface.heights, strict=True)):
            if top != BARE:
                words = f"{desert.cells[cell]} {appearance.name(top)}"
                stacked = _("{cell} (height {height})", cell=words, height=height)
                rows.setdefault(cell // desert.width, []).append(stacked if height > 1 else words)
        return [", ".join(row) + "." for row in rows.values()]
