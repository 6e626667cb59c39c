"""Referee's fingers on the tiles: take up any tile, then put it in a hand or on two cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from prehistoric.core.boardgame import Attempt
from prehistoric.core.tiles import HALVES, TILES
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, hand_photo_button, hotspot
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.pictures import CREAM, INK, circle, icon, picture
from prehistoric.drawing.words import _
from prehistoric.games.evoluce.board_tables import LAY
from prehistoric.games.evoluce.choosing import tray_place
from prehistoric.games.evoluce.held import TILE, Held
from prehistoric.games.evoluce.map_scene import MapScene
from prehistoric.games.evoluce.state import MOVE, State


def at_rest(moment: Moment[State]) -> Moment[State]:
    """The board as it looks while a tile is held: no piece can be taken up as well."""
    return replace(moment, live=False, tool=None, held=None)


def tiles(scene: MapScene, moment: Moment[State]) -> Iterator[Markup]:
    """Each uncovered tile on the map, and while one is to be laid, the player's own."""
    view, tableau = moment.view, scene.tableau
    for laid in view.land:
        if not scene.game.surface(view.land).is_buried(laid.tile):
            middle = tableau.middle(laid.site)
            yield marks.outline(middle, tableau.side * 0.36)
            yield _hold(
                circle(middle, tableau.side * 0.38),
                Held(HALVES[laid.tile]),
                scene.appearance.tile_name(laid.tile),
            )
    hand = view.tiles[view.turn]
    if hand and _is_to_lay(scene, view):
        pawn = scene.board[scene.game.desert.ring[view.pawns[view.turn]]]
        board, centres, side = tableau.tray(hand, low=pawn.at[1] < scene.size[1] / 2)
        yield board
        for tile, at in zip(hand, centres, strict=True):
            yield tableau.lying(tile, at, side)
            yield _hold(tray_place(at, side), Held(HALVES[tile]), scene.appearance.tile_name(tile))


def _is_to_lay(scene: MapScene, view: State) -> bool:
    """Whether the pawn is on a field for laying, or on its way there, even if no tile seems to fit."""
    game = scene.game
    moves = game.actions(view) if view.phase == MOVE else ()
    arrivals = (game.apply(view, move).pawns[view.turn] for move in moves)
    return view.phase == LAY or any(game.desert.kinds[at] == LAY for at in arrivals)


def destinations(scene: MapScene, moment: Moment[State], held: Held) -> Iterator[Markup]:
    tableau, desert, appearance = scene.tableau, scene.game.desert, scene.appearance
    first, second = held.halves
    cell = desert.numbers.get(held.cell)
    if cell is None:
        for each, name in enumerate(desert.cells):
            label = _("{environment} on {cell}", environment=appearance.name(first), cell=name)
            yield marks.outline(tableau.centres[each], tableau.side * 0.4)
            yield _hold(tableau.square(each), held._replace(cell=name), label)
        if moment.tool == "fix":
            yield from _owners(scene)
        return
    yield tableau.half(cell, first)
    x, y = tableau.centres[cell]
    corner = (x + tableau.side * 0.28, y + tableau.side * 0.28)
    yield circle(corner, tableau.side * 0.2, fill=CREAM, stroke=INK, stroke_width=2)
    yield picture("ui-repeat", corner, tableau.side * 0.3, color=INK)
    yield _hold(tableau.square(cell), held.turned(), _("turn it round"))
    for other in desert.sides[cell]:
        label = _("{environment} on {cell}", environment=appearance.name(second), cell=desert.cells[other])
        yield join(tableau.ghost(other, second, moment.view.land), tableau.light((other, other)))
        yield _put(tableau.square(other), desert.cells[other], label)


def _owners(scene: MapScene) -> Iterator[Markup]:
    """A dinosaur's start stands for its player's hand."""
    for seat, home in zip(scene.game.seats, scene.game.desert.homes, strict=True):
        at, radius = scene.board[home].at, scene.board[home].radius
        yield join(
            circle(at, radius, fill=CREAM),
            picture("ui-hand", at, radius * 1.3),
            marks.outline(at, radius),
        )
        yield _put(circle(at, radius), seat, _("{name} holds it", name=scene.narrator.name(seat)))


def _hold(shape: Markup, held: Held, label: str) -> Markup:
    value = str(Attempt(held.piece))
    return hotspot(shape, label, f"hold-{value}", data_command="hold", data_value=value)


def _put(shape: Markup, target: str, label: str) -> Markup:
    return hotspot(shape, label, f"put-{target}", data_command="put", data_value=target)


def hands(scene: MapScene, view: State) -> Markup:
    """For Fix's sheet: each hand, to be read from a photo or put right tile by tile."""
    appearance = scene.appearance
    free = [tile for tile in TILES if not scene.game.surface(view.land).is_buried(tile)]
    laid = {each.tile for each in view.land}

    def toggle(seat: str, tile: str, held: bool) -> Markup:
        look = "round evoluce-laid" if tile in laid else "round"
        value, name = f"{TILE} {seat} {tile}", appearance.tile_name(tile)
        return button("enter", name, appearance.tile_icon(tile), value=value, look=look, aria_pressed=held)

    def player(seat: str, hand: Sequence[str]) -> Markup:
        name, toggles = scene.narrator.name(seat), (toggle(seat, tile, tile in hand) for tile in free)
        return tag(
            "div",
            tag("h4", icon(f"dino-{seat}"), tag("bdi", name), f" ({len(hand)})"),
            hand_photo_button(seat, _("Photograph the tiles")),
            appearance.hand_of_tiles(hand),
            tag(
                "details",
                tag("summary", icon("ui-pencil"), _("Put right by tapping")),
                tag("div", toggles, class_="evoluce-toggles"),
                id=f"tiles-of-{seat}",
            ),
            class_="evoluce-hand",
            role="group",
            aria_label=name,
        )

    advice = tag("p", _("One photo of a hand tells the app its tiles."))
    players = map(player, scene.game.seats, view.tiles)
    return tag("section", tag("h3", _("Tiles")), advice, players, class_="evoluce-sheet")
