"""Evoluce's printed board is found in mid-game, when tiles leave only its rim of like fields in view."""

from contextlib import suppress

import pytest

from prehistoric.computer.search import at_once
from prehistoric.vision.alignment import SWEEPS
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.locating import Retake
from prehistoric.watching.photo import tracker_for
from tests.support.tabletop import pixels_of
from tests.support.tiles import TileScene, match_with_tiles, our_box

NEVER_FOUND = pytest.mark.xfail(strict=True, reason="From so low, a full map leaves too little of the rim.")


@pytest.mark.parametrize(
    ("laid", "turn", "slant"),
    [
        (8, 12, 35),
        (24, 200, 20),
        *(
            pytest.param(*pose, marks=pytest.mark.long)
            for pose in ((16, 320, 40), (16, 263, 26), (8, 234, 46), (0, 200, 20))
        ),
        pytest.param(24, 100, 50, marks=[pytest.mark.long, NEVER_FOUND]),
    ],
)
def test_a_stream_soon_finds_the_board_the_right_way_round(browser, site, print_board, laid, turn, slant):
    match = match_with_tiles(laid)
    game, picture = match.game, print_board(match.game.board)
    scene = TileScene(game, our_box(browser, site), picture, turn=turn, slant=slant)
    frame = Pyramid(pixels_of(scene.frame(game.pieces(match.state), land=match.state.land)))
    tracker = tracker_for(game, match.state, [pixels_of(picture)])
    for _ in SWEEPS:
        with suppress(Retake):
            at_once(tracker.locate(frame))
    for field in game.board.fields:
        x, y, radius = tracker.place(field.id)
        assert abs(complex(x, y) - scene.pixel(field.id)) < radius / 3
