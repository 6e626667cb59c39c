"""Picking a tile and its place: the choices, and their controls on the stage."""

from collections.abc import Iterator, Sequence

from prehistoric.core.board import Point
from prehistoric.core.boardgame import Attempt
from prehistoric.core.game import PASS
from prehistoric.core.strategy import offered
from prehistoric.core.tiles import HALVES, TILES
from prehistoric.drawing import marks, terrain
from prehistoric.drawing.controls import hotspot
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.pictures import box, icon, inset, picture
from prehistoric.drawing.words import _
from prehistoric.games.evoluce.board_tables import ERODE, LAY, SWAP
from prehistoric.games.evoluce.held import Held
from prehistoric.games.evoluce.map_scene import MapScene
from prehistoric.games.evoluce.picking import PICK, TURN_ROUND, Picking, actions_by_tile
from prehistoric.games.evoluce.state import DEAL, TAKE, State
from prehistoric.games.evoluce.surface import LaidTile, find, without


def tile_choices(scene: MapScene, view: State, picks: tuple[str, ...]) -> list[Choice]:
    """The next step of a laying, an erosion or a swap."""
    appearance, game = scene.appearance, scene.game
    by_tile = actions_by_tile([action for action in offered(game, view) if action != PASS])
    picking = Picking.of(game, view, picks)
    if picking.tile is None:
        return [
            Choice(
                f"{PICK} {tile}",
                appearance.tile_name(tile),
                appearance.tile_icon(tile),
                actions,
                view.phase != ERODE,
            )
            for tile, actions in by_tile.items()
        ]
    if view.phase == SWAP:
        swaps = (scene.choice(view, action) for action in sorted(by_tile[picking.tile]))
        return [swap._replace(label=scene.narrator.name(swap.value.split()[-1])) for swap in swaps]
    if picking.action:
        turned = frozenset([picking.turned] if picking.turned else [])
        turn_round = [Choice(TURN_ROUND, _("turn it round"), icon("ui-repeat"), turned)] if turned else []
        return [scene.choice(view, picking.action), *turn_round]
    return [_cell_choice(scene, picking, cell) for cell in picking.offers]


def _cell_choice(scene: MapScene, picking: Picking, cell: int) -> Choice:
    (environment, actions), name = picking.offers[cell], scene.game.desert.cells[cell]
    label = _("{environment} on {cell}", environment=scene.appearance.name(environment), cell=name)
    if picking.cell is None:
        art = _locator(scene, cell)
    else:
        (x, y), (far_x, far_y) = (scene.tableau.centres[each] for each in (picking.cell, cell))
        art = terrain.arrowhead((50, 50), (50 + far_x - x, 50 + far_y - y), 84, "currentColor")
    return Choice(picking.tap_on(cell, name), label, inset(art), actions)


def _locator(scene: MapScene, cell: int) -> Markup:
    """A little map with the oasis and one cell marked."""
    width = scene.game.desert.width
    row, column = divmod(cell, width)
    at = (12 + 76 * column / (width - 1), 12 + 76 * row / (width - 1))
    return join(
        box((50, 50), (100, 100), 12, fill="#fbe0a0"),
        box((50, 50), (16, 16), 8, fill="#3fb4e8"),
        box(at, (24, 24), 5, fill="#3b2a20"),
    )


def controls(scene: MapScene, moment: Moment[State]) -> Iterator[Markup]:
    view, choices = moment.view, _by_value(moment)
    picking = Picking.of(scene.game, view, moment.picks)
    if view.phase == DEAL:
        yield from _tray(scene, moment, TILES, DEAL)
    elif view.phase == TAKE:
        yield from _tray(scene, moment, view.tiles[view.rival], TAKE)
    elif picking.tile is None and view.phase == ERODE:
        yield from _liftable(scene, moment)
    elif picking.tile and view.phase != SWAP:
        if lifted := find(view.land, picking.tile):
            yield tag("g", scene.tableau.outline(lifted.site), stroke_dasharray="10 9")
        if picking.action:
            yield from _preview(scene, moment, choices[picking.action])
        else:
            yield from _cells(scene, moment, picking, picking.tile)


def shows_hand(scene: MapScene, moment: Moment[State]) -> bool:
    return moment.view.phase in (LAY, SWAP) and any(each.value.startswith(PICK) for each in moment.choices)


def hand(scene: MapScene, moment: Moment[State]) -> Iterator[Markup]:
    """The player's tiles as buttons. One that fits nowhere is pale, and says why."""
    choices, appearance = _by_value(moment), scene.appearance
    for tile in moment.view.tiles[moment.view.turn]:
        choice = choices.get(f"{PICK} {tile}")
        pointed, attempt = choice and moment.points_at(choice), str(Attempt(Held(HALVES[tile]).piece))
        yield tag(
            "button",
            appearance.tile_icon(tile),
            icon("emoji-index-pointing-up", "hand") if pointed else None,
            type="button",
            id=f"hand-{tile}",
            class_=classes("button", choice=choice, pointed=pointed),
            aria_label=appearance.tile_name(tile),
            **({"data_action": choice.value} if choice else {"data_command": "try", "data_value": attempt}),
        )


def _by_value(moment: Moment[State]) -> dict[str, Choice]:
    return {choice.value: choice for choice in moment.choices}


def wrong_spot(shape: Markup, attempt: Attempt) -> Markup:
    """A tap that gets a reason. Keyboards are spared these, since they are offered the choices."""
    return hotspot(shape, "", str(attempt), focusable=False, data_command="try", data_value=str(attempt))


def _tray(scene: MapScene, moment: Moment[State], tiles: Sequence[str], verb: str) -> Iterator[Markup]:
    choices = _by_value(moment)
    board, centres, side = scene.tableau.tray(tiles, low=scene.tray_is_low(moment.view))
    yield board
    for tile, at in zip(tiles, centres, strict=True):
        art, shape = scene.tableau.lying(tile, at, side), tray_place(at, side)
        if choice := choices.get(f"{verb} {tile}"):
            yield box(at, (side * 2.1, side * 1.14), side * 0.16, fill=marks.GLOW, class_="evoluce-light")
            yield join(art, marks.pointer(at, side / 2) if moment.points_at(choice) else None)
            yield scene.control(choice, shape)
        else:
            yield tag("g", art, opacity=0.3)


def tray_place(at: Point, side: float) -> Markup:
    return box(at, (side * 2.16, side * 1.25))


def _liftable(scene: MapScene, moment: Moment[State]) -> Iterator[Markup]:
    choices, tableau = _by_value(moment), scene.tableau
    for laid in moment.view.land:
        if choice := choices.get(f"{PICK} {laid.tile}"):
            yield tableau.light(laid.site, moment.points_at(choice))
            yield scene.control(choice, tableau.area(laid.site))
        else:
            yield wrong_spot(tableau.area(laid.site), Attempt(Held(HALVES[laid.tile]).piece))


def _cells(scene: MapScene, moment: Moment[State], picking: Picking, tile: str) -> Iterator[Markup]:
    choices, tableau, desert = _by_value(moment), scene.tableau, scene.game.desert
    held = Held(HALVES[tile])
    if picking.cell is None:
        tries = {cell: Attempt(held._replace(cell=name).piece) for cell, name in enumerate(desert.cells)}
    else:
        held = (held if held.halves[0] == picking.half else held.turned())._replace(
            cell=desert.cells[picking.cell]
        )
        tries = {cell: Attempt(held.piece, desert.cells[cell]) for cell in desert.sides[picking.cell]}
        yield tableau.half(picking.cell, picking.half)
    yield join(
        wrong_spot(tableau.square(cell), tried) for cell, tried in tries.items() if cell not in picking.offers
    )
    land = without(moment.view.land, tile)
    yield join(tableau.ghost(cell, offer.environment, land) for cell, offer in picking.offers.items())
    for cell in picking.offers:
        choice = choices[picking.tap_on(cell, desert.cells[cell])]
        yield tableau.light((cell, cell), moment.points_at(choice))
        yield scene.control(choice, tableau.square(cell))


def _preview(scene: MapScene, moment: Moment[State], choice: Choice) -> Iterator[Markup]:
    tableau, (tile, site) = scene.tableau, scene.game.placements(moment.view)[choice.value]
    level = scene.game.surface(without(moment.view.land, tile)).heights[site[0]] + 1
    yield join(tableau.tile(LaidTile(level, tile, site)), tableau.light(site))
    yield tag("g", picture("evoluce-confirm", tableau.middle(site), tableau.side * 0.56), class_="lively")
    if moment.points_at(choice):
        yield marks.pointer(tableau.middle(site), tableau.side / 2)
    yield scene.control(choice, tableau.area(site))
