"""Sentences speak to a player, and open with their name. A run of them says it only once."""

import re
from collections.abc import Iterable

from prehistoric.drawing.words import _


def addressed(name: str, sentence: str) -> str:
    """The sentence, spoken to a player: "Anna, not this time."."""
    first_word = sentence.split(" ", 1)[0]
    is_a_name = not first_word[1:].islower() and len(first_word) > 1  # such as T-Rex or START
    lowered = sentence if is_a_name else sentence[:1].lower() + sentence[1:]
    return _("{name}, {sentence}", name=name, sentence=lowered)


def without_name(sentence: str, name: str) -> str:
    rest = sentence.removeprefix(addressed(name, ""))
    return sentence if rest == sentence else rest[:1].upper() + rest[1:]


def speaks_to(sentence: str, name: str) -> bool:
    return without_name(sentence, name) != sentence


def mentions(sentence: str, name: str) -> bool:
    """Whether it speaks to this player or of them. "Jan" is no part of "Jana"."""
    return speaks_to(sentence, name) or bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sentence))


def named_once(sentences: Iterable[str], names: Iterable[str]) -> list[str]:
    """A name that has been said is left out, until somebody else is spoken to."""
    said, names, addressee = [], sorted(names, key=len, reverse=True), None
    for sentence in sentences:
        opener = next((name for name in names if speaks_to(sentence, name)), None)
        said.append(without_name(sentence, opener) if opener and opener == addressee else sentence)
        addressee = opener or addressee
    return said
