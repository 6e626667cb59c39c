"""A board as data: fields, the links between them, and where to draw them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from prehistoric.core.fault import N_, Fault

Point: TypeAlias = tuple[float, float]


class Field(NamedTuple):
    """A place for pieces. A field that only its owner uses has an id such as "red:goal1"."""

    id: str
    kind: str
    at: Point
    radius: float
    owner: str | None = None
    colour: str | None = None


class Link(NamedTuple):
    """A step between two fields, perhaps for one owner or one number of the die alone."""

    origin: str
    target: str
    kind: str = "path"
    owner: str | None = None
    number: int | None = None


@dataclass(frozen=True)
class Board:
    """A board as data: its fields and the links between them.

    `picture` is a photo to draw instead of scenery; `recipe` holds the answers that described it.
    """

    game: str
    name: str
    size: Point
    fields: tuple[Field, ...]
    links: tuple[Link, ...]
    picture: str | None = None
    recipe: Mapping[str, object] = field(default_factory=dict, hash=False)
    shown_as: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The seats whose pieces have another colour on this board, such as blue that is really black."""

    def __getitem__(self, field_id: str) -> Field:
        return self._fields[field_id]

    def __contains__(self, field_id: object) -> bool:
        return field_id in self._fields

    def of_kind(self, *kinds: str, owner: str | None = None) -> list[Field]:
        return [each for each in self.fields if each.kind in kinds and owner in (None, each.owner)]

    def only(self, kind: str, owner: str | None = None) -> Field:
        """The one field of this kind, or a fault that says how many there are."""
        found = self.of_kind(kind, owner=owner)
        if len(found) == 1:
            return found[0]
        facts = {"kind": kind, "found": len(found)} | ({"field": found[-1].id} if found else {})
        if owner:
            template = N_("The board needs one field of the kind “{kind}” ({colour}), but has {found}.")
            raise Fault(template, colour=owner, **facts)
        raise Fault(N_("The board needs one field of the kind “{kind}”, but has {found}."), **facts)

    def links_from(self, field_id: str) -> list[Link]:
        return self._links.get(field_id, [])

    def onward(self, field_id: str, kind: str = "path", owner: str | None = None) -> list[str]:
        """Where links of this kind lead. An owner's own links, if any, replace the common ones."""
        links = [link for link in self.links_from(field_id) if link.kind == kind]
        own = [link.target for link in links if link.owner == owner]
        return own or [link.target for link in links if link.owner is None]

    def walk(self, field_id: str, kind: str = "path", owner: str | None = None) -> list[str]:
        """The fields of a path without forks, from this one until it ends or meets itself."""
        path = {field_id: None}
        while onward := self.onward(field_id, kind, owner):
            if len(onward) > 1:
                raise Fault(N_("The path must not fork at field {field}."), field=field_id)
            field_id = onward[0]
            if field_id in path:
                break
            path[field_id] = None
        return list(path)

    @cached_property
    def _fields(self) -> dict[str, Field]:
        return {each.id: each for each in self.fields}

    @cached_property
    def _links(self) -> dict[str, list[Link]]:
        links = defaultdict(list)
        for link in self.links:
            links[link.origin].append(link)
        return dict(links)
