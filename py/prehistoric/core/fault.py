"""Reasons as data: an English template and its facts, which a view translates."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from zlib import crc32


def N_(template: str) -> str:  # noqa: N802 - gettext's own name for this mark
    """Mark a text for the catalogues, to be translated when it is shown."""
    return template


def _filled(template: str, facts: Mapping[str, object]) -> str:
    """In English, for the command. A tuple is a list of alternatives."""
    listed = {name: " or ".join(map(str, fact)) for name, fact in facts.items() if type(fact) is tuple}
    return template.format(**{**facts, **listed})


class Fault(ValueError):  # noqa: N818
    """Input that cannot be used: a file, a set-up, a position.

    A `field` fact points at the board, and a `mend` fact names the workshop's step that can put it right.
    """

    def __init__(self, template: str, /, **facts: object) -> None:
        super().__init__(_filled(template, facts))
        self.template = template
        self.facts: Mapping[str, object] = facts


@dataclass(frozen=True)
class Refusal:
    """Why the rules forbid a move. `target` is the field where the piece would have ended, if known."""

    rule: str
    template: str
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    target: str | None = None

    @property
    def key(self) -> str:
        """A short name for an address. One rule can refuse for several reasons, and each has its own."""
        return f"{crc32(self.template.encode()):08x}"

    def at(self, target: str) -> "Refusal":
        return replace(self, target=target)

    def given(self, **facts: object) -> "Refusal":
        return replace(self, facts=facts)

    def __str__(self) -> str:
        return f"{self.rule}: {_filled(self.template, self.facts)}"


class Illegal(Fault):
    """A well-formed move that the rules forbid."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.template, **refusal.facts)
        self.refusal = refusal
