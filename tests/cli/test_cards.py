"""`scan --cards` and `watch --cards`, on our drawn tables."""

import json
from random import Random

import av
import pytest

from benchmarks.cards import deal, two_cards
from prehistoric.cli.main import main
from prehistoric.computer.search import at_once
from prehistoric.vision.cards.photo import read_cards
from prehistoric.vision.pixels import Pyramid
from tests.support.card_scenes import CardClip, CardScene
from tests.support.tabletop import pixels_of

SEED = 1_000_001  # The network was trained on lower seeds.


def scan(picture, tmp_path, capsys):
    picture.save(path := tmp_path / "cards.jpg", quality=90)
    assert main(["scan", str(path), "--cards"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    "table",
    [
        pytest.param({"slant": 0, "size": (2400, 1800)}, marks=pytest.mark.long),
        {"slant": 35, "rows": False},
        {"slant": 50, "cloth": "checks"},
    ],
    ids=["large", "scattered", "slanted"],
)
def test_scan_finds_the_cards_and_judges_two_that_are_up(table, tmp_path, capsys):
    scene = CardScene(8, seed=SEED, **table)
    stranger = next(n for n in range(1, 16) if n != scene.twin_of(0))
    for up, pair in (((0,), None), ((0, scene.twin_of(0)), True), ((0, stranger), False)):
        found = scan(scene.frame(scene.turned(*up)), tmp_path, capsys)
        true = [scene.view.pixel(card.at) for card in scene.cards]
        nearest = [min(range(16), key=lambda n: abs(true[n] - complex(*at))) for at in found["cards"]]
        assert sorted(nearest) == list(range(16))
        assert ({nearest[index] for index in found["up"]}, found["pair"]) == (set(up), pair)


def test_a_back_whose_outline_is_off_is_not_judged_as_a_face():
    scene = deal(2_035_012, 35)
    *up, _pair = two_cards(scene, list(range(12)), Random(scene.seed))
    found = at_once(read_cards(Pyramid(pixels_of(scene.frame(scene.turned(*up))))))
    true = [scene.view.pixel(scene.cards[n].at) for n in up]
    assert all(min(abs(found.cards[n].at - at) for at in true) < found.cards[n].side / 2 for n in found.up)
    assert found.pair is not False


def test_scan_does_not_judge_where_a_card_must_have_been_overlooked(tmp_path, capsys):
    scene = CardScene(4, seed=SEED)
    stranger, missing, *_ = (n for n in range(1, 8) if n != scene.twin_of(0))
    cards = [None if n == missing else card for n, card in enumerate(scene.turned(0, stranger))]
    found = scan(scene.frame(cards), tmp_path, capsys)
    assert (len(found["cards"]), len(found["up"]), found["pair"]) == (7, 2, None)


def test_scan_finds_no_cards_on_a_bare_table(tmp_path, capsys):
    assert scan(CardScene(seed=SEED).frame([]), tmp_path, capsys) == {"cards": [], "up": [], "pair": None}


def test_watch_tells_the_score_and_a_mistake_and_goes_on(tmp_path, capsys):
    scene = CardScene(3, seed=SEED, slant=35, size=(640, 360))
    clip, (first, second, third) = CardClip(scene), (n for n in range(6) if n < scene.twin_of(n))
    clip.wait().turn(first, second).wait(0.6).turn(third).wait(2.4).turn(third, first, second).wait(0.6)
    clip.turn(first, scene.twin_of(first)).wait(0.6)
    with av.open(path := tmp_path / "cards.mp4", "w") as video:
        stream = video.add_stream("mpeg4", rate=clip.fps, width=640, height=360, bit_rate=4_000_000)
        for _at, picture in clip.frames():
            video.mux(stream.encode(av.VideoFrame.from_image(picture)))
        video.mux(stream.encode())
    assert main(["watch", str(path), "--cards", "Red, green"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [line["cards"] for line in lines if "mistake" in line] == [[third + 1]]
    left = [n + 1 for n in range(6) if n not in (first, scene.twin_of(first))]
    assert lines[-1]["position"] == {"left": left, "up": [], "pairs": {"red": 0, "green": 1}, "turn": "green"}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--cards", "red,lilac"], "“lilac” does not play"),
        (["--board", "b.json"], "needs --position and --turn"),
    ],
)
def test_watch_refuses_what_cannot_be_followed(arguments, reason, capsys):
    assert main(["watch", "game.mp4", *arguments]) != 0
    assert reason in capsys.readouterr().err
