"""What people and things are called in sentences, whatever has been typed for them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from prehistoric.core.colours import HUNTER
from prehistoric.core.setup import Player
from prehistoric.drawing.seats import shown
from prehistoric.drawing.spoken import note_typed
from prehistoric.drawing.words import colour_name, default_name

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def player_names(players: Iterable[Player]) -> dict[str, str]:
    """By colour. Two who are both called Jan become "Jan (red)" and "Jan (green)"."""
    typed = {player.colour: player.name for player in players}
    marks = [default_name(seat) if seat == HUNTER else colour_name(shown(seat)) for seat in typed]
    return dict(
        zip(typed, told_apart(list(typed.values()), list(map(default_name, typed)), marks), strict=True)
    )


def told_apart(typed: Sequence[str], usual: Sequence[str], marks: Sequence[str]) -> list[str]:
    """Each typed name, or else the usual one. A typed name that is shared gets its mark."""
    uses = Counter(_spelling(own or other) for own, other in zip(typed, usual, strict=True))
    names = [
        _isolated(own) + (f" ({mark})" if uses[_spelling(own)] > 1 else "") if own else other
        for own, other, mark in zip(typed, usual, marks, strict=True)
    ]
    for own, name, other in zip(typed, names, usual, strict=True):
        if own:
            note_typed(own, other)
            note_typed(name, other)
    return names


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _isolated(name: str) -> str:
    """A name in Arabic or Hebrew would turn the numbers and punctuation beside it round."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return _ISOLATE + name + _END_ISOLATE if right_to_left else name
