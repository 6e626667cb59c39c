"""HTML and SVG as strings, escaped by default."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias


class Markup(str):
    """Text that is already safe to put in a page. Any other string is escaped on the way in."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"
Attribute: TypeAlias = str | float | bool | None

NOTHING = Markup()
_ID_OR_REFERENCE = re.compile(r'( id="|="url\(#)(?=[^<>]*>)')  # Only within a tag.
_VOID = frozenset({"br", "hr", "img", "input"})


def tag(name: str, /, *children: Content, **attributes: Attribute) -> Markup:
    """One element. `class_` is written `class` and `data_step` `data-step`; None and False are left out."""
    opening = _opening(name, **attributes)
    if name in _VOID:
        return Markup(opening)
    return Markup(f"{opening}{_text(children) if children else ''}</{name}>")


def join(*children: Content) -> Markup:
    return Markup(_text(children))


def with_own_ids(markup: Markup, prefix: str) -> Markup:
    """A copy that can share a page with the original. Morphing mixes up elements that have one id."""
    return Markup(_ID_OR_REFERENCE.sub(rf"\1{prefix}-", markup))


def classes(*always: str, **when: object) -> str:
    """A class list: `classes("piece", movable=True)`."""
    return " ".join([*always, *(_spelling(name) for name, wanted in when.items() if wanted)])


def _text(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, (str, int)):
        return content if isinstance(content, Markup) else escape(str(content), quote=False)
    return "".join(
        [child if type(child) is Markup else _text(child) for child in content if child is not None]
    )


@lru_cache(maxsize=4096, typed=True)  # Most of a page is as it was at the last paint.
def _opening(name: str, /, **attributes: Attribute) -> str:
    written = "".join([_attribute(key, value) for key, value in attributes.items() if value is not None])
    return f"<{name}{written}>"


@lru_cache(maxsize=4096, typed=True)
def _attribute(key: str, value: str | float | bool) -> str:
    name = _spelling(key)
    if isinstance(value, str):
        return f' {name}="{escape(value)}"'
    if isinstance(value, bool):
        if name.startswith("aria-"):
            return f' {name}="{str(value).lower()}"'
        return f" {name}" if value else ""
    return f' {name}="{round(value, 2)}"'


@cache
def _spelling(key: str) -> str:
    return key.rstrip("_").replace("_", "-")
