"""The hunt's tables, in every mode: the throw for the hunter, the series' score, and what a throw allows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Event, Threw
from prehistoric.drawing.controls import button
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.markup import Markup, classes, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, one_of
from prehistoric.games.trex_na_lovu import roles
from prehistoric.games.trex_na_lovu.events import HuntEnded, Hunts, Undecided
from prehistoric.games.trex_na_lovu.roles import Casting, Record, Roles


def cue_of_roles(event: Event) -> Cue | None:
    match event:
        case Hunts():
            return Cue(1.8, "roar", spoken=True)
        case Undecided():
            return Cue(1.0, spoken=True)
        case HuntEnded():
            return Cue(1.0, "chime", spoken=True)
    return None


def casting_on_view(moment: Moment[Any]) -> Casting | None:
    """A throw joins the table once the dice lie still, and the table stays while the hunter is named."""
    casting: Casting | None = (moment.before or moment.view).casting
    if casting and len(moment.shown) > 1 and isinstance(moment.shown[0], Threw):
        return casting.after(moment.shown[0].faces)
    return casting


def casting_table(narrator: Narrator[Any, Any], casting: Casting) -> Markup:
    """Everyone's dice, each with a way to take the T-Rex by agreement."""
    rows = (
        _contender(narrator.name(seat), seat, faces, index, casting)
        for index, (seat, faces) in enumerate(zip(narrator.game.seats, casting.faces, strict=True))
    )
    return tag(
        "div",
        tag("h2", _("Who will be the T-Rex?")),
        tag("p", _("The highest double hunts. Or agree, and tap a T-Rex.")),
        tag("ul", rows),
        class_="casting",
    )


def _contender(name: str, seat: str, faces: Sequence[int], index: int, casting: Casting) -> Markup:
    roll_off = casting.roll_off
    dice = [die_face("number", face) for face in faces] or [die_face("number", None)] * 2
    said = " + ".join(map(str, faces)) or _("not thrown yet")
    return tag(
        "li",
        icon("dino-hunter" if roll_off.contenders == (index,) else f"dino-{seat}", "mascot"),
        tag("bdi", name),
        tag("span", dice, class_=classes("pair", double=roles.is_double(faces)), role="img", aria_label=said),
        button(
            "enter",
            _("{name}, you are the T-Rex!", name=name),
            "dino-hunter",
            value=f"hunter {seat}",
            look="round",
            disabled=roll_off.decided,
        ),
        class_=classes(
            f"seat-{seat}", on_turn=index == roll_off.turn, beaten=index not in roll_off.contenders
        ),
    )


class Score(NamedTuple):
    """A series as it stands. `roles` are those of the hunt numbered `current`, from 0."""

    narrator: Narrator[Any, Any]
    roles: Roles
    current: int
    results: Record

    def table(self, toggling: Callable[[int, int], str] | None = None) -> Markup:
        """A row a player and a column a hunt. `toggling` gives the entry that puts a point right."""
        hunts = range(len(self.roles))
        numbers = (
            tag("th", number + 1, scope="col", aria_label=_("Hunt {number}", number=number + 1))
            for number in hunts
        )
        head = tag("tr", tag("th", _("Hunt"), scope="col"), numbers, tag("th", _("Points"), scope="col"))
        rows = (
            tag(
                "tr",
                tag("th", icon(f"dino-{role}"), tag("bdi", self._name(seat)), scope="row"),
                (self._cell(hunt, seat, toggling) for hunt in hunts),
                tag("td", roles.points(self.results, seat), class_="total"),
            )
            for seat, role in enumerate(self.roles)
        )
        return tag("table", tag("thead", head), tag("tbody", rows), class_="series")

    def _name(self, seat: int) -> str:
        return self.narrator.name(self.narrator.game.seats[seat])

    def _cell(self, hunt: int, seat: int, toggling: Callable[[int, int], str] | None) -> Markup:
        won = hunt < len(self.results) and seat in self.results[hunt]
        hunter = (self.roles.index(HUNTER) + hunt - self.current) % len(self.roles)
        art = icon("star") if won else icon("dino-hunter" if seat == hunter else "ui-minus", "icon spent")
        if toggling and hunt < self.current:
            label = _("{name}: a point for hunt {number}", name=self._name(seat), number=hunt + 1)
            entry, key = toggling(hunt, seat), f"point-{hunt}-{seat}"
            return tag("td", button("enter", label, art, value=entry, look="round", id=key, aria_pressed=won))
        if hunt >= len(self.results):
            return tag("td", art if seat == hunter else None)
        return tag("td", tag("span", art, role="img", aria_label=str(int(won))))


def points_badge(results: Record, seat: int) -> Markup:
    points = roles.points(results, seat)
    label = _("Points: {count}", count=points)
    return tag("span", icon("star"), points, class_="points", role="img", aria_label=label)


def reckoning(faces: Sequence[int], hunting: bool) -> Markup:
    """A prey's sum, or the hunter's lengths."""
    text = one_of(roles.lengths(faces)) if hunting else f"{faces[0]} + {faces[1]} = {sum(faces)}"
    return tag("p", text, class_="sum")
