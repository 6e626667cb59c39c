"""Domino in words. What is said aloud comes from an onlooker's view, so it never names a hidden tile."""

from prehistoric.core.events import Event
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.tiles import HALVES
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.scene import DRAW
from prehistoric.drawing.tiles import environment_name, has_usual_name, tile_name, with_picture, with_pictures
from prehistoric.drawing.words import _, ngettext, one_of
from prehistoric.games.domino.events import HIDDEN, Drew, Laid, Opens, Passed, WasDealt
from prehistoric.games.domino.refusals import NOTHING_FITS
from prehistoric.games.domino.rules import Domino, State, read_lay


def count_tiles(count: int) -> str:
    return ngettext("{count} tile", "{count} tiles", count)


def tiles_left(count: int) -> str:
    return ngettext("{count} tile left", "{count} tiles left", count)


def _to_end(environment: int) -> str:
    """Each is a text of its own, since Czech declines the environment."""
    if not has_usual_name(environment):
        return _("to “{name}”", name=environment_name(environment))
    ends = (
        _("to the forest"),
        _("to the sea"),
        _("to the mountains"),
        _("to the volcano"),
        _("to the swamp"),
        _("to the ice"),
        _("to the meadow"),
    )
    return ends[environment - 1]


def tell_play(event: Event, name: str) -> str:
    """The words for Domino's own events, on the tablet and on the table."""
    match event:
        case Opens(with_double=True):
            return _("{name}, you have a double, so you open.", name=name)
        case Opens():
            return _("{name}, nobody has a double, and the lot says that you open.", name=name)
        case Laid(tile=tile) if tile != HIDDEN:
            return _(
                "{name}, you lay the tile with {pictures}.", name=name, pictures=with_pictures(HALVES[tile])
            )
        case Laid():
            return _("{name}, you lay a tile.", name=name)
        case Drew() if not isinstance(event, WasDealt):
            return _("{name}, you draw a tile.", name=name)
        case Passed():
            return _("{name}, nothing of yours fits, so you pass.", name=name)
    return ""


def ask_to_open(with_double: bool, drawn: int, name: str) -> str:
    if with_double:
        return _("{name}, open with a double!", name=name)
    return _("{name}, open with any tile!", name=name) if drawn else _("{name}, draw a tile!", name=name)


class DominoNarrator(Narrator[Domino, State]):
    def label(self, view: State, action: str) -> str:
        if action == DRAW:
            return _("draw a tile")
        if action == PASS:
            return _("pass")
        tile, end = read_lay(action)
        if end is None:
            return tile_name(tile)
        return _("{tile}, {to_end}", tile=tile_name(tile), to_end=_to_end(end))

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if not view.line:
            return ask_to_open(view.phase == "double", view.drawn, name)
        if HIDDEN in view.hand:
            return _("{name}, it is your turn!", name=name)
        if self.game.chance(view):
            return _("{name}, nothing fits. Draw a tile!", name=name)
        return _("{name}, at which end?", name=name) if picks else _("{name}, lay a tile!", name=name)

    def tell(self, event: Event) -> str:
        return tell_play(event, self.name(event.seat)) or super().tell(event)

    def lost_by(self, event: Event) -> Refusal | None:
        return NOTHING_FITS if isinstance(event, Passed) else None

    def explain(self, refusal: Refusal) -> str:
        ends = refusal.facts.get("ends")
        pictures = one_of(map(with_picture, ends)) if isinstance(ends, tuple) else ""
        return _(refusal.template, ends=pictures)

    def verdict(self, view: State, outcome: Outcome) -> str:
        verdict = super().verdict(view, outcome)
        blocked = self.game.outcome(view) and all(view.hands)
        return _("Nothing fits any more. {verdict}", verdict=verdict) if blocked else verdict

    def score(self, view: State, seat: str) -> str:
        return tiles_left(len(view.hands[self.game.seats.index(seat)]))

    def whereabouts(self, view: State) -> list[str]:
        lines = [self._hand(seat, hand) for seat, hand in zip(self.game.seats, view.hands, strict=True)]
        if view.line:
            one, other = map(environment_name, view.ends)
            laid = ", ".join("–".join(map(environment_name, halves)) for halves in view.line)
            lines.insert(0, _("The ends: {one} and {other}.", one=one, other=other))
            lines.append(_("The line: {tiles}.", tiles=laid))
        return [*lines, _("In the stock: {tiles}", tiles=count_tiles(len(view.stock)))]

    def _hand(self, seat: str, hand: tuple[str, ...]) -> str:
        tiles = ", ".join(map(tile_name, hand)) if hand and HIDDEN not in hand else count_tiles(len(hand))
        return _("{name}: {tiles}.", name=self.name(seat), tiles=tiles)
