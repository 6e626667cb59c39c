"""Faults as the command words them."""

from prehistoric.core.fault import Fault


def with_place(fault: Fault) -> str:
    """A terminal has no picture to point at, so the field at fault is always named."""
    unnamed = "field" in fault.facts and "{field}" not in fault.template
    return f"{fault} See field {fault.facts['field']}." if unnamed else str(fault)


def with_cause(fault: Fault) -> str:
    return " ".join(with_place(each) for each in (fault, fault.__cause__) if isinstance(each, Fault))


def printable(text: str) -> str:
    """A file's text must not steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
