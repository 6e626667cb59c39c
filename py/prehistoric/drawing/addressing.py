"""Sentences speak to a player, and open with their name. A run of them says it only once."""

from collections.abc import Iterable

from prehistoric.drawing.words import _


def without_name(sentence: str, name: str) -> str:
    """A typed name cannot be put into Czech's vocative, so it may be a label, or a sentence of its own."""
    for opening in (f"{name}, ", f"{name}: ", f"{name}\u00a0: ", _("{name} is playing.", name=name) + " "):
        if sentence.startswith(opening):
            rest = sentence.removeprefix(opening)
            return rest[:1].upper() + rest[1:]
    return sentence


def named_once(sentences: Iterable[str], names: Iterable[str]) -> list[str]:
    """A name that has been said is left out, until somebody else is spoken to."""
    said, names, addressee = [], sorted(names, key=len, reverse=True), None
    for sentence in sentences:
        opener = next((name for name in names if without_name(sentence, name) != sentence), None)
        said.append(without_name(sentence, opener) if opener and opener == addressee else sentence)
        addressee = opener or addressee
    return said
