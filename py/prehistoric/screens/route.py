"""An address, taken apart."""

from typing import NamedTuple
from urllib.parse import parse_qsl, unquote


class Route(NamedTuple):
    """An address, taken apart.

    `#/new/clovece?seed=1` has the name "new", the parts ("clovece",) and the query {"seed": "1"}.
    """

    name: str
    parts: tuple[str, ...]
    query: dict[str, str]

    @property
    def subject(self) -> str:
        """The first part, or "" if there is none."""
        return self.parts[0] if self.parts else ""


def parse_route(address: str) -> Route:
    path, _, query = address.removeprefix("#").partition("?")
    name, *parts = [unquote(part) for part in path.split("/") if part] or [""]
    return Route(name, tuple(parts), dict(parse_qsl(query, keep_blank_values=True)))
