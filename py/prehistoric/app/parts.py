"""The few pieces of markup that the shell's own screens share."""

from prehistoric.drawing.markup import Markup, tag


def picture(symbol: str) -> Markup:
    return tag("svg", tag("use", href=f"#{symbol}"), class_="shell-picture", aria_hidden="true")


def button(command: str, label: str, symbol: str = "", *, value: str = "", primary: bool = False) -> Markup:
    return tag(
        "button",
        picture(symbol) if symbol else "",
        tag("span", label),
        type="button",
        id=f"{command}-{value}" if value else command,
        class_="shell-button primary" if primary else "shell-button",
        data_command=command,
        data_value=value or None,
    )
