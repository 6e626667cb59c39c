"""Buttons, links and tappable shapes. Each has a label and a stable id, so focus survives redrawing."""

from collections.abc import Mapping
from functools import lru_cache

from prehistoric.drawing.markup import Attribute, Content, Markup, classes, tag
from prehistoric.drawing.pictures import icon

HAND_PHOTO = "hand-"
"""With a seat after it, the name of a photo of that seat's tiles."""


@lru_cache(maxsize=2048)
def control_id(*parts: str) -> str:
    text = "-".join(filter(None, parts))
    return "".join(letter if letter.isalnum() or letter == "-" else "_" for letter in text)


@lru_cache(maxsize=1024, typed=True)
def button(
    command: str,
    label: str,
    symbol: str | None = None,
    *,
    value: str = "",
    look: str = "",
    **attributes: Attribute,
) -> Markup:
    """A button for a `data-command`. Looks: "primary", "round" (picture alone), "tile" (picture above)."""
    attributes = {"id": control_id("button", command, value), **_dress(label, look), **attributes}
    content = _content(label, symbol, look)
    return tag("button", content, type="button", data_command=command, data_value=value or None, **attributes)


def link(
    address: str, label: str, symbol: str | None = None, *, look: str = "", **attributes: Attribute
) -> Markup:
    """A link that looks like a button."""
    attributes = {"id": control_id("to", address), **_dress(label, look), **attributes}
    return tag("a", _content(label, symbol, look), href=address, **attributes)


def file_button(name: str, accept: str, *content: Content, look: str = "") -> Markup:
    """A button that opens the device's own chooser. The file goes to the screen's `on_file`."""
    field = tag("input", type="file", id=f"pick-{name}", name=name, accept=accept, class_="unseen")
    return tag("label", field, content, class_=classes("button", "picker", *look.split()))


def hand_photo_button(seat: str, label: str) -> Markup:
    """The button for a photo of a seat's tiles."""
    return camera_button(HAND_PHOTO + seat, icon("ui-camera"), tag("span", label))


def camera_button(name: str, *content: Content, look: str = "", id: str = "") -> Markup:
    """A button for the screen's `on_viewfinder`. The photo goes to its `on_file`, under this name."""
    return tag(
        "button",
        content,
        type="button",
        id=id or control_id("photograph", name),
        class_=classes("button", "picker", *look.split()),
        data_command="viewfinder",
        data_value=name,
        data_opens_camera="photo",
    )


def switch(label: str, *alternatives: Content, name: str) -> Markup:
    """A labelled row of buttons, of which those in force have `aria_pressed`."""
    heading = tag("span", label, id=control_id("label", name), class_="switch-label")
    row = tag("div", alternatives, class_="switch-row")
    return tag("div", heading, row, class_="switch", role="group", aria_labelledby=control_id("label", name))


def choice(
    label: str, command: str, alternatives: Mapping[str, tuple[str, str | None]], chosen: str
) -> Markup:
    """A switch of which one alternative is in force. Each value has its words, and a picture or None."""
    buttons = (button(command, *face, value=v, aria_pressed=v == chosen) for v, face in alternatives.items())
    return switch(label, buttons, name=command)


def sheet(title: str, *content: Content, close_label: str) -> Markup:
    """A modal page over the screen. Leaving it sends the command `close`."""
    head = tag(
        "header", tag("h2", title, id="sheet-title"), button("close", close_label, "ui-close", look="round")
    )
    body = tag("div", content, class_="sheet-body")
    return tag(
        "dialog", head, body, id="sheet", class_="sheet", data_modal=True, aria_labelledby="sheet-title"
    )


def hotspot(shape: Markup, label: str, key: str, *, focusable: bool = True, **input_: Attribute) -> Markup:
    """An unpainted, motionless shape that takes taps for whatever is drawn, or bouncing, beneath it.

    `input_` is `data_action`, or `data_command` and `data_value`. A second spot for the same thing is
    not `focusable`, which keeps it from keyboards and screen readers.
    """
    access: dict[str, Attribute] = {"role": "button", "tabindex": 0, "aria_label": label}
    reach = access if focusable else {"aria_hidden": True}
    return tag("g", shape, id=control_id("spot", key), class_="hotspot", **reach, **input_)


def _dress(label: str, look: str) -> dict[str, Attribute]:
    wordless = label if "round" in look else None
    return {"class_": classes("button", *look.split()), "aria_label": wordless, "title": wordless}


def _content(label: str, symbol: str | None, look: str) -> Content:
    art = symbol if symbol is None or isinstance(symbol, Markup) else icon(symbol)
    return art if "round" in look else (art, tag("span", label))
