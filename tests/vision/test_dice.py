"""Reading a die in our drawn scenes, which the network was not trained on."""

from random import Random

import numpy as np
import pytest
from PIL import Image

from prehistoric.core.boardfile import our_board
from prehistoric.vision.dice import read_die
from prehistoric.vision.pixels import Pyramid
from tests.support.drawn_dice import DieStyle, draw_die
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


@pytest.mark.parametrize("style", [DieStyle(numerals=True), DieStyle((0.8, 0.1, 0.1), corner=1, gloss=0.8)])
def test_a_die_with_numerals_and_a_gleaming_ball_are_not_read(style):
    for face in range(1, 7):
        colours, solid, _marks = draw_die(64, face, style, Random(face), slant=35)
        picture = np.where(solid[..., None], colours.clip(0, 1), (0.45, 0.3, 0.2))
        seen = read_die(Pyramid(pixels_of(Image.fromarray(np.uint8(picture * 255)))), 32 + 32j, 25)
        assert not (seen and seen.face)
