"""Domino on a beach: one hand lies on the mat in front, and the others float on rafts."""

from collections import defaultdict
from collections.abc import Iterator

from prehistoric.core.board import Point
from prehistoric.core.device import ROOMY_STAGE
from prehistoric.core.events import Event
from prehistoric.core.game import PASS
from prehistoric.core.strategy import offered
from prehistoric.core.tiles import HALVES, tile_of
from prehistoric.drawing import marks
from prehistoric.drawing.controls import hotspot
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.overlay import FINGER
from prehistoric.drawing.pictures import INK, box, icon, inset, picture, travelling
from prehistoric.drawing.scene import DRAW, Scene
from prehistoric.drawing.terrain import between
from prehistoric.drawing.tiles import blank_tile, environment_picture, tile_name, tile_picture
from prehistoric.drawing.words import _
from prehistoric.games.domino import scenery
from prehistoric.games.domino.events import HIDDEN, Drew, Laid, Opens, Passed, WasDealt
from prehistoric.games.domino.narrator import count_tiles
from prehistoric.games.domino.pictures import line_icon, stock_icon, tally
from prehistoric.games.domino.rules import Domino, State, read_lay
from prehistoric.games.domino.scenery import HAND, SIDE, STOCK, STOCK_SIDE, Rack, slot, tile_back, upright

PICK = "pick"
STOCK_SHOWN = 4


class DominoScene(Scene[Domino, State]):
    def scenery(self) -> Markup:
        return scenery.backdrop()

    def cue(self, event: Event) -> Cue:
        match event:
            case WasDealt():
                return Cue(0.12, "flip")
            case Drew():
                return Cue(0.8, "flip")
            case Laid():
                return Cue(0.8, "tile")
            case Opens():
                return Cue(1.2, "chime", spoken=True, pose="cheering")
            case Passed():
                return Cue(1.6, "oops", spoken=True, pose="sulking")
        return super().cue(event)

    # Choices: a tile that fits one end is one tap, and one that fits both is picked first.

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        if self.game.chance(view) or PASS in self.game.actions(view):
            return super().choices(view, picks)
        by_tile: dict[str, list[str]] = defaultdict(list)
        for action in offered(self.game, view):
            by_tile[_tile_in(action)].append(action)
        if picks:
            return [self.choice(view, action) for action in by_tile[_tile_in(picks[-1])]]
        return [self._tile_choice(view, tile, actions) for tile, actions in by_tile.items()]

    def on_the_board(self, view: State, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        if HAND.side(len(view.hand)) * scenery.HAND_PITCH < FINGER * self.size[0] / ROOMY_STAGE:
            return choices
        return tuple(each._replace(on_stage_only=each.value not in (DRAW, PASS)) for each in choices)

    def _tile_choice(self, view: State, tile: str, actions: list[str]) -> Choice:
        if len(actions) == 1:
            return self.choice(view, actions[0])
        return Choice(f"{PICK} {tile}", tile_name(tile), line_icon(HALVES[tile]), frozenset(actions))

    def illustrate(self, view: State, action: str) -> Markup:
        if action in (DRAW, PASS):
            return stock_icon() if action == DRAW else icon("emoji-zzz")
        tile, end = read_lay(action)
        if end is None:
            return line_icon(HALVES[tile])
        joined = environment_picture(end, (40, 51), 76)
        laid = tile_picture((end, sum(HALVES[tile]) - end), (135, 51), (235, 51), 100)
        return inset(joined, laid, size=(286, 102), css_class="icon domino-join")

    # Drawing

    def draw(self, moment: Moment[State]) -> Markup:
        front, *others = self._from_the_front(moment)
        rafts = [scenery.raft(index, len(others)) for index in range(len(others))]
        racks = {front: HAND} | {seat: rack for seat, (_deck, _at, rack) in zip(others, rafts, strict=True)}
        return join(
            tag("g", (deck for deck, _at, _rack in rafts)),
            tag("g", self._dinosaur(moment, front, scenery.HAND_OWNER, 98)),
            tag("g", (self._dinosaur(moment, s, raft[1], 84) for s, raft in zip(others, rafts, strict=True))),
            tag("g", self._ends(moment), aria_hidden=True),
            tag("g", self._stock(moment)),
            tag("g", (self._hand(moment, seat, rack) for seat, rack in racks.items()), aria_hidden=True),
            tag("g", self._line(moment, racks), aria_hidden=True),
            tag("g", self._controls(moment) if moment.live else None),
        )

    def _from_the_front(self, moment: Moment[State]) -> list[str]:
        """The seats clockwise from the one whose hand lies on the mat."""
        seats, people = self.game.seats, self.game.setup.people
        front = (
            people[0] if len(people) == 1 else moment.viewer or self.game.actor(moment.before or moment.view)
        )
        index = seats.index(front)
        return [*seats[index:], *seats[:index]]

    def _dinosaur(self, moment: Moment[State], seat: str, at: Point, size: float) -> Markup:
        event = moment.event if moment.event and moment.event.seat == seat else None
        art = tag("g", picture(self.mascot(moment.view, seat), at, size), class_="lively" if event else None)
        asleep = picture("emoji-zzz", (at[0] + size * 0.2, at[1] - size * 0.65), size * 0.6)
        return join(art, asleep if isinstance(event, Passed) else None)

    def _hand(self, moment: Moment[State], seat: str, rack: Rack) -> Iterator[Markup]:
        hand, event = moment.view.hands[self.game.seats.index(seat)], moment.event
        side = rack.side(len(hand))
        offers = _offers(moment) if rack is HAND else {}
        for index, tile in enumerate(hand):
            at = rack.spot(index, len(hand))
            art = (
                tile_back(at, side)
                if tile == HIDDEN
                else tile_picture(HALVES[tile], *upright(at, side), side)
            )
            if isinstance(event, Drew) and event.seat == seat and index == len(hand) - 1:
                yield travelling(art, [STOCK, at], moment.seconds * 0.7)
            elif tile in offers:
                pointed = any(map(moment.points_at, offers[tile]))
                lit = join(_glow(*upright(at, side), side), art, _from_above(at, side) if pointed else None)
                yield tag("g", lit, class_="picked" if moment.picks else "offered")
            else:
                yield tag("g", art, class_="idle" if offers else None)

    def _line(self, moment: Moment[State], racks: dict[str, Rack]) -> Iterator[Markup]:
        view, event, arriving = moment.view, moment.event, NOTHING
        for index, halves in enumerate(view.line):
            one, other = slot(index - view.opening)
            art = tile_picture(halves, one, other, SIDE)
            if isinstance(event, Laid) and moment.before and event.tile == tile_of(*halves):
                hand, rack = moment.before.hand, racks[event.seat]
                start = rack.spot(hand.index(event.tile), len(hand)) if event.tile in hand else rack.centre
                arriving = travelling(art, [start, between(one, other)], moment.seconds * 0.7)
            else:
                yield art
        yield arriving

    def _ends(self, moment: Moment[State]) -> Iterator[Markup]:
        """Beyond each end lies a pale copy of the picture that is wanted there, or the picked tile itself."""
        view = moment.view
        if not view.line or moment.before or self.game.outcome(view):
            return
        lays = {read_lay(choice.value)[1]: choice for choice in moment.choices if moment.picks}
        for end, (near, far) in zip(view.ends, _free_slots(view), strict=True):
            if choice := lays.get(end):
                free = sum(HALVES[_tile_in(choice.value)]) - end
                preview = tag("g", tile_picture((end, free), near, far, SIDE), opacity=0.75)
                pointer = (
                    _from_above(min(near, far, key=lambda half: half[1]), SIDE / 2)
                    if moment.points_at(choice)
                    else None
                )
                yield join(tag("g", _glow(near, far, SIDE * 1.12), class_="glow"), preview, pointer)
            else:
                wanted = environment_picture(end, near, SIDE * 0.6)
                yield tag("g", blank_tile(near, far, SIDE * 0.94, "#fff"), wanted, class_="free-end")

    def _stock(self, moment: Moment[State]) -> Markup:
        count, (x, y) = len(moment.view.stock), STOCK
        offered = any(choice.value == DRAW for choice in moment.choices)
        pile = [
            tile_back((x - 15 + 10 * n, y + 9 - 6 * n), STOCK_SIDE) for n in range(min(count, STOCK_SHOWN))
        ]
        glow = box(STOCK, (132, 182), 26, fill=marks.GLOW, stroke=INK, stroke_width=4) if offered else None
        number = marks.number((x + 44, y + 68), count, 24) if count else None
        look = classes(offered=offered)
        return tag("g", glow, pile, number, class_=look, role="img", aria_label=_stock_label(count))

    def _controls(self, moment: Moment[State]) -> Iterator[Markup]:
        """A tile that does not fit says why, and so does the stock while one fits."""
        view, offers = moment.view, _offers(moment)
        side, fitting = HAND.side(len(view.hand)), self.game.fitting(view, view.hand)
        for index, tile in enumerate(view.hand):
            shape = box(
                HAND.spot(index, len(view.hand)), (side * scenery.HAND_PITCH, max(side * 2.2, 150)), 10
            )
            if tile in offers and not moment.picks:
                choice = offers[tile][0]
                if moment.points_at(choice):
                    choice = choice._replace(label=_("Hint: {move}", move=choice.label))
                yield self.control(choice, shape)
            else:
                command, value = (PICK, f"{PICK} {tile}") if tile in fitting else ("try", f"lay {tile}")
                yield hotspot(shape, tile_name(tile), f"held-{index}", data_command=command, data_value=value)
        stock = box(STOCK, (140, 190), 26)
        for choice in moment.choices:
            if choice.value == DRAW:
                yield self.control(choice, stock)
            elif moment.picks:
                near, far = _free_slots(view)[read_lay(choice.value)[1] != view.ends[0]]
                size = (abs(near[0] - far[0]) + SIDE * 1.4, abs(near[1] - far[1]) + SIDE * 1.4)
                yield self.control(choice, box(between(near, far), size, 16))
        if fitting and view.stock and not self.game.chance(view):
            label = _stock_label(len(view.stock))
            yield hotspot(stock, label, "stock", focusable=False, data_command="try", data_value=DRAW)

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        return tally(len(moment.view.hands[self.game.seats.index(seat)]))


def _tile_in(value: str) -> str:
    """The tile of an action or a pick."""
    return value.split()[1]


def _offers(moment: Moment[State]) -> dict[str, list[Choice]]:
    offers: dict[str, list[Choice]] = defaultdict(list)
    for choice in moment.choices:
        if choice.value not in (DRAW, PASS):
            offers[_tile_in(choice.value)].append(choice)
    return offers


def _free_slots(view: State) -> tuple[tuple[Point, Point], tuple[Point, Point]]:
    """The place beyond each end of the line, the half that touches the line first."""
    far, near = slot(-view.opening - 1)
    return (near, far), slot(len(view.line) - view.opening)


def _from_above(at: Point, height: float) -> Markup:
    """The hint's finger, on the edge so high above a point, where it covers no picture."""
    x, y = at[0], at[1] - height
    return tag("g", marks.pointer((x, y - 8), 32), transform=f"rotate(180 {x:g} {y:g})")


def _glow(one: Point, other: Point, side: float) -> Markup:
    return blank_tile(one, other, side * 1.17, marks.GLOW)


def _stock_label(count: int) -> str:
    return _("In the stock: {tiles}", tiles=count_tiles(count))
