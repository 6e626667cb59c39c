"""A state in the public notation, and back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from prehistoric.core.fault import N_, Fault, Illegal
from prehistoric.core.pieces import CANNOT_SHARE
from prehistoric.core.position import Position
from prehistoric.core.tiles import ENVIRONMENTS, HALVES, tile_of
from prehistoric.games.evoluce import refusals
from prehistoric.games.evoluce.board_tables import OUTSIDE, START, Desert
from prehistoric.games.evoluce.cards import COPIES, MOST_CARDS, Cards
from prehistoric.games.evoluce.state import State
from prehistoric.games.evoluce.surface import LaidTile, Land, site_of

PAWN, DINOSAUR, MAP = "pawn", "dinosaur", "map"


def write(desert: Desert, seats: Sequence[str], state: State) -> Position:
    players = {
        name: {
            PAWN: desert.ring[state.pawns[seat]],
            DINOSAUR: START if state.dinosaurs[seat] == OUTSIDE else desert.cells[state.dinosaurs[seat]],
            "cards": list(state.cards[seat]),
            "tiles": list(state.tiles[seat]),
        }
        for seat, name in enumerate(seats)
    }
    laid = [
        {"level": level, **{desert.cells[cell]: half for cell, half in zip(site, HALVES[tile], strict=True)}}
        for level, tile, site in state.land
    ]
    return {**players, MAP: laid}


def read(desert: Desert, seats: Sequence[str], position: Position, turn: str, must_lie_flat: bool) -> State:
    """The start of a turn, or a `Fault`. Tiles that are named nowhere are set aside."""
    players = [position[seat] for seat in seats]
    pawns, dinosaurs = ([player[kind] for player in players] for kind in (PAWN, DINOSAUR))
    if shared := _repeated(field for field in (*pawns, *dinosaurs) if field != START):
        raise Fault(CANNOT_SHARE, field=shared)
    tiles = tuple(tuple(sorted(map(_tile, _list(player["tiles"])))) for player in players)
    land = _land(desert, _list(position[MAP]), must_lie_flat)
    if twice := _repeated([*(tile for hand in tiles for tile in hand), *(laid.tile for laid in land)]):
        raise Fault(N_("There is only one tile {tile}."), tile=twice)
    return State(
        tuple(map(desert.ring.index, pawns)),
        tuple(OUTSIDE if cell == START else desert.numbers[cell] for cell in dinosaurs),
        _cards([_list(player["cards"]) for player in players]),
        tiles,
        land,
        seats.index(turn),
    )


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError(value)
    return value


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def _environment(value: object) -> int:
    if type(value) is not int or value not in ENVIRONMENTS:
        raise Fault(N_("There is no environment “{value}”. They go from 1 to 7."), value=value)
    return value


def _tile(name: str) -> str:
    if name not in HALVES:
        raise Fault(N_("There is no tile “{tile}”."), tile=name)
    return name


def _cards(hands: list[list[Any]]) -> Cards:
    cards = tuple(tuple(sorted(map(_environment, hand))) for hand in hands)
    if any(len(hand) > MOST_CARDS or len(set(hand)) < len(hand) for hand in cards):
        raise Fault(N_("A player holds at most three cards, all different."))
    if any(sum(card in hand for hand in cards) > COPIES for card in ENVIRONMENTS):
        raise Fault(N_("There are only two cards of each environment."))
    return cards


def _land(desert: Desert, entries: list[Any], must_lie_flat: bool) -> Land:
    """At a real table, people may let a tile rest on one half."""
    land = tuple(sorted(_laid(desert, entry) for entry in entries))
    heights = Counter[int]()
    for laid in land:
        if laid.site[1] not in desert.sides[laid.site[0]]:
            raise Illegal(refusals.APART)
        low, high = sorted(heights[cell] for cell in laid.site)
        if high != laid.level - 1 or (must_lie_flat and low != high):
            raise Illegal(refusals.UNEVEN)
        heights |= Counter(dict.fromkeys(laid.site, laid.level))
    return land


def _laid(desert: Desert, entry: dict[str, Any]) -> LaidTile:
    halves = {cell: _environment(half) for cell, half in entry.items() if cell != "level"}
    if unknown := halves.keys() - desert.numbers.keys():
        raise Fault(N_("The map has no cell {field}."), field=min(unknown))
    if type(entry["level"]) is not int:
        raise TypeError(entry)
    one, other = sorted(halves, key=lambda cell: halves[cell])
    tile = tile_of(halves[one], halves[other])
    return LaidTile(entry["level"], tile, site_of(tile, desert.numbers[one], desert.numbers[other]))
