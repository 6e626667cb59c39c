"""Reading a die in our drawn scenes, which the network was not trained on."""

import pytest

from prehistoric.core.boardfile import our_board
from prehistoric.vision.dice import read_die
from prehistoric.vision.pixels import Pyramid
from tests.support.scenes import LyingDie, Scene
from tests.support.tabletop import pixels_of

PLACES = [complex(side * 0.65, row * 0.25) for side in (-1, 1) for row in (-1, 0, 1)]


def read(scene, photo, at, kind="number"):
    return read_die(photo, scene.view.pixel(at), 0.05 * scene.view.scale(at), kind)


@pytest.mark.parametrize(("kind", "slant"), [("number", 10), ("number", 35), ("colour", 35)])
def test_it_reads_the_top_face(kind, slant):
    scene = Scene(our_board("clovece"), seed=1_000_000, slant=slant)
    dice = [LyingDie(face, at, kind) for face, at in enumerate(PLACES, 1)]
    photo = Pyramid(pixels_of(scene.frame(dice=dice)))
    assert [read(scene, photo, die.at, kind).face for die in dice] == [1, 2, 3, 4, 5, 6]


def test_the_bare_table_and_the_board_are_no_die():
    scene = Scene(our_board("clovece"), seed=1_000_000, slant=35)
    photo = Pyramid(pixels_of(scene.frame()))
    assert [read(scene, photo, at) for at in (*PLACES, 0j)] == [None] * 7
