"""A game's options, and reading their values from text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from prehistoric.core.fault import N_, Fault

Mode: TypeAlias = Literal["screen", "helper", "referee"]
MODES: tuple[Mode, ...] = ("screen", "helper", "referee")
TRACKED: tuple[Mode, ...] = ("screen", "referee")

Value: TypeAlias = str | int | bool
Options: TypeAlias = Mapping[str, Value]

OFF_OR_ON: Mapping[Value, str] = {False: N_("No"), True: N_("Yes")}


def spelling(value: object) -> str:
    """One spelling for a value, whether it came from JSON, an address or a command line."""
    return str(value).strip().lower()


@dataclass(frozen=True)
class Option:
    """A rule that people choose. `values` gives each value's words ("" for a number), the default first."""

    name: str
    label: str
    values: Mapping[Value, str]
    pictures: Mapping[Value, str] = field(default_factory=dict)
    prominent: bool = False
    modes: tuple[Mode, ...] = MODES
    only_with: tuple[str, Value] | None = None

    @property
    def default(self) -> Value:
        return next(iter(self.values))

    def read(self, given: object) -> Value:
        for value in self.values:
            if spelling(value) == spelling(given):
                return value
        raise Fault(
            N_("The option {option} cannot be “{value}”. It can be: {values}."),
            option=self.name,
            value=given,
            values=", ".join(map(spelling, self.values)),
        )

    def matters(self, mode: Mode, chosen: Options) -> bool:
        """Whether to offer this option beside those already chosen."""
        return mode in self.modes and (not self.only_with or chosen[self.only_with[0]] == self.only_with[1])


DIE = Option(
    "die",
    N_("The die"),
    {"number": N_("Numbers"), "colour": N_("Colours")},
    pictures={"number": "ui-die", "colour": "emoji-artist-palette"},
    prominent=True,
)


def read_options(known: Iterable[Option], given: Mapping[str, object]) -> Options:
    """Every option's value: the given one, else its default."""
    options = {option.name: option for option in known}
    chosen = {name: option.default for name, option in options.items()}
    for name, value in given.items():
        if spelling(name) not in options:
            raise Fault(
                N_("This game has no option “{option}”. Its options: {options}."),
                option=name,
                options=", ".join(options) or "–",
            )
        chosen[spelling(name)] = options[spelling(name)].read(value)
    return chosen
