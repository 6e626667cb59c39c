"""Faults as the command words them."""

from prehistoric.core.fault import Fault


def with_place(fault: Fault) -> str:
    """A terminal has no picture to point at, so the field at fault is always named."""
    unnamed = "field" in fault.facts and "{field}" not in fault.template
    return f"{fault} See field {fault.facts['field']}." if unnamed else str(fault)
