"""Setting a table of Evoluce up by hand."""

from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from tests.support.games import make_game, make_setup, throw

# From red's start, the throw that reaches each kind of field.
THROWS = {"evolve": 1, "lay": 2, "migrate": 3, "erode": 4}
BEFORE_SWAP = "8"


def position(*laid, red=None, green=None):
    """Tiles are written as on the map: {"d1": 2, "d2": 5}, on the first level unless told."""
    bare = {"dinosaur": "start", "cards": [], "tiles": []}
    return {
        "red": {**bare, "pawn": "1", **(red or {})},
        "green": {**bare, "pawn": "21", **(green or {})},
        "map": [{"level": 1, **tile} for tile in laid],
    }


def landed(face, table, **options):
    """The game, and the state once red's pawn has gone so far, or to the first field of this kind."""
    game = make_game("evoluce", **options)
    state = throw(game, game.state_from(table, "red"), THROWS.get(face, face))
    (move,) = game.actions(state)
    return game, game.apply(state, move)


def open_table(open_tab, table, face=None, mode="screen", **options):
    """The app, with red on turn in this position, after a throw if one is given."""
    match = Match(make_setup("evoluce", mode=mode, first="red", **options), 1)
    while match.state.phase == "deal":
        match.play(match.by_chance())
    match.play(Correction(table, "red").entry)
    if face:
        match.play(f"throw {THROWS.get(face, face)}")
    return open_match(open_tab, match)


def open_match(open_tab, match):
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    return tab


def shown(tab):
    match = tab.app.screen.match
    return match.game.position(match.state)
