"""The watcher and `prehistoric watch`, on drawn clips of a table with tall pieces and hands."""

import json
from dataclasses import replace
from fractions import Fraction

import av
import pytest

from prehistoric.cli.main import main
from prehistoric.computer.search import at_once
from prehistoric.core.boardfile import board_text, our_board
from prehistoric.core.events import Piece
from prehistoric.core.match import Match
from prehistoric.games.catalogue import find_title
from prehistoric.screens.pictures.masking import masked
from prehistoric.watching.news import Lost, Played, Thrown
from prehistoric.watching.photo import read_photo
from prehistoric.watching.position import table_of
from prehistoric.watching.watcher import Watcher
from tests.support.clips import BoardClip
from tests.support.following import RACES, follow_clip, real_match, take
from tests.support.scenes import Scene, with_picture
from tests.support.tabletop import DUSK, LAMP, Hand, jpeg_of, pixels_of

BOARD = our_board("clovece")
POSITION = {"red": ["3", "12", "yard", "yard"], "green": ["7", "25", "yard", "yard"]}
SMALL = (800, 450)


@pytest.fixture
def match():
    return Match.at(real_match("clovece", "red,green").setup, POSITION, "red")


def clip_of(match, **scene):
    return BoardClip(Scene(BOARD, **{"size": SMALL} | scene), table_of(match.game, match.state)).wait(0.4)


def watched(match, clip, picture=None):
    watcher = Watcher(match, [picture or pixels_of(clip.scene.picture)])
    watcher.confirm(table_of(match.game, match.state))
    looks = (at_once(watcher.look(pixels_of(frame), at)) for at, frame in clip.frames())
    return [take(match, news) for look in looks for news in look]


@pytest.mark.long
@pytest.mark.parametrize("name", RACES)
def test_each_race_is_followed_through_a_bump_and_a_change_of_light(name):
    scene = Scene(our_board(find_title(name).board), seed=1, slant=40, turn=100, light=LAMP)
    assert +follow_clip(name, scene, seed=1, moves=6) == {"moves": 6, "followed": 6}


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "seed", "shape", "view"),
    [
        ("ostrov", 12, "pawn", {"slant": 35}),
        ("clovece-turnaj", 6, "coin", {"slant": 20, "light": DUSK}),
        ("nocni-souboj", 23, "dinosaur", {"slant": 40}),
    ],
)
def test_no_printed_ornament_or_spot_of_the_cloth_is_taken_for_a_die(print_board, name, seed, shape, view):
    board = our_board(find_title(name).board)
    scene = Scene(board, print_board(board), seed=seed, turn=90 * seed + 8, shapes={"piece": shape}, **view)
    assert +follow_clip(name, scene, seed, 12, dice=shape != "coin") == {"moves": 12, "followed": 12}


def thrown(*throws, light=None):
    """The throws that are told of these, which fall on one spot in Tyrannosaurus Rex with no move made."""
    match = real_match("tyrannosaurus")
    scene = Scene(match.game.board, slant=30)
    clip = BoardClip(scene, table_of(match.game, match.state)).wait(0.4)
    for faces in throws:
        clip.throw(*faces, at=0.74 - 0.1j).wait(0.8)
    if light:
        clip.change_light(light).wait(1).rest_hand(clip.dice[1].at, 0.4)
    return [sorted(news.faces) for news in watched(match, clip.wait(1.2)) if isinstance(news, Thrown)]


def test_each_throw_before_a_move_is_told_with_its_own_number_of_dice():
    throws = [[1, 5, 6], [2, 3, 5], [3, 4], [1, 2, 6]]
    assert thrown(*throws) == throws


def test_the_black_die_is_told_first_wherever_it_falls():
    match = real_match("tyrannosaurus")
    clip = BoardClip(Scene(match.game.board, slant=30), table_of(match.game, match.state)).wait(0.4)
    clip.throw(2, 5, 2, kinds=("number", "black", "number"), at=0.74 - 0.1j).wait(0.8)
    assert watched(match, clip) == [Thrown((5, 2, 2))]


def test_dice_that_lie_through_a_change_of_light_and_under_a_hand_are_told_once():
    assert thrown([2, 3, 5], light=LAMP) == [[2, 3, 5]]


def test_two_dice_are_no_throw_when_the_rules_call_for_three():
    assert thrown([3, 4]) == []


def test_pieces_of_any_colour_are_learnt_and_followed_past_a_hand_and_a_bump(match):
    clip = clip_of(match, slant=45, paints={"red": "#7030a0"}, shapes={"green": "dinosaur"})
    clip.rest_hand(seconds=0.8).bump_camera().wait(0.6)
    clip.move(Piece("red", "12"), "17", pause_on="14").wait(0.6)
    assert [news.entries for news in watched(match, clip)] == [("throw 5", "move 12 17")]


def test_an_arm_that_lay_beside_the_board_at_first_leaves_no_ghost(match):
    clip = BoardClip(Scene(BOARD, size=SMALL, slant=40), table_of(match.game, match.state))
    clip.wait(0.6, hands=[Hand(-0.3 - 0.55j)]).wait(0.6).move(Piece("red", "3"), "9").wait(7)
    watcher = Watcher(match, [pixels_of(clip.scene.picture)])
    watcher.confirm(table_of(match.game, match.state))
    for at, frame in clip.frames():
        for news in at_once(watcher.look(pixels_of(frame), at)):
            take(match, news)
    assert (match.log[-1:], watcher.state) == (["move 3 9"], "steady")


def test_a_piece_is_seen_to_leave_its_own_colour(match):
    match = Match.at(match.setup, POSITION | {"red": ["1", "yard", "yard", "yard"]}, "red")
    clip = clip_of(match, slant=5, paints={"red": "#d84a46"}).move(Piece("red", "1"), "4").wait(0.6)
    assert [news.entries for news in watched(match, clip)] == [("throw 3", "move 1 4")]


def test_a_board_from_a_shared_box_file_is_read_and_followed(match):
    clip = clip_of(match, slant=40, turn=20).move(Piece("red", "12"), "17").wait(0.6)
    shared = masked(pixels_of(clip.scene.picture), BOARD)
    seen = at_once(read_photo(match.game, match.state, pixels_of(next(clip.frames())[1]), [shared]))
    assert (sorted(seen.pieces), seen.unsure) == (list(table_of(match.game, match.state)), set())
    assert [news.entries for news in watched(match, clip, shared)] == [("throw 5", "move 12 17")]


def test_in_a_photo_a_thing_that_is_unlike_its_fellows_is_doubted(match):
    pieces = [
        each._replace(kind="die") if each.field == "12" else each
        for each in table_of(match.game, match.state)
    ]
    scene = Scene(BOARD, size=SMALL, slant=10, paints={"die": "#e09088"}, shapes={"die": "coin"})
    seen = at_once(
        read_photo(match.game, match.state, pixels_of(scene.frame(pieces)), [pixels_of(scene.picture)])
    )
    assert seen.unsure == {"12"}


def test_a_board_that_is_gone_is_told_once_and_taken_up_again(match):
    clip = clip_of(match).change_light((0.05,) * 3).wait(5.4).change_light(LAMP).wait(0.6)
    lost, played = watched(match, clip.move(Piece("red", "3"), "5").wait(0.6))
    assert isinstance(lost, Lost)
    assert "dark" in str(lost.reason)
    assert isinstance(played, Played)


@pytest.fixture
def watch(tmp_path, capsys):
    """The lines that are printed, or the message of a failure."""

    def run(video, board):
        (tmp_path / "board.json").write_text(board_text(board), "utf-8")
        (tmp_path / "position.json").write_text(json.dumps(POSITION), "utf-16")
        files = ["--board", str(tmp_path / "board.json"), "--position", str(tmp_path / "position.json")]
        failed = main(["watch", str(video), *files, "--turn", " Red"])
        out, error = capsys.readouterr()
        return error if failed else list(map(json.loads, out.splitlines()))

    return run


def filmed(clip, path):
    with av.open(path, "w") as container:
        stream = container.add_stream("mpeg4", Fraction(clip.fps), {"b": "8M"})
        stream.width, stream.height = clip.scene.view.size
        for _at, frame in clip.frames():
            container.mux(stream.encode(av.VideoFrame.from_image(frame)))
        container.mux(stream.encode())
    return path


def test_the_command_tells_a_throw_a_miscount_and_its_putting_right(watch, match, tmp_path):
    clip = clip_of(match, size=(1280, 720)).throw(5).wait(1)
    clip.move(Piece("red", "12"), "16").wait(2.8).move(Piece("red", "16"), "17").wait(0.6)
    throw, wrong, right = watch(filmed(clip, tmp_path / "game.mp4"), with_picture(BOARD, clip.scene.picture))
    assert throw["throw"] == [5]
    assert (wrong["legal"], sorted(wrong["position"]["red"])) == (False, ["16", "3", "yard", "yard"])
    assert (right["legal"], sorted(right["position"]["red"])) == (True, ["17", "3", "yard", "yard"])
    assert throw["at"] < wrong["at"] < right["at"] <= clip.seconds


def test_the_command_refuses_what_it_cannot_watch_with_the_reason(watch, tmp_path):
    picture = Scene(BOARD).picture
    (tmp_path / "list.mp4").write_text("a shopping list", "utf-8")
    (tmp_path / "photo.jpg").write_bytes(jpeg_of(picture))
    assert "cannot be read as a video" in watch(tmp_path / "list.mp4", with_picture(BOARD, picture))
    assert "is no video" in watch(tmp_path / "photo.jpg", with_picture(BOARD, picture))
    assert "no picture" in watch(tmp_path / "photo.jpg", replace(BOARD, picture=None))
