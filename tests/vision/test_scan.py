"""`prehistoric scan`, on our boards drawn with pieces and then photographed badly."""

import json
from base64 import b64encode
from collections import Counter
from dataclasses import replace
from io import BytesIO
from math import dist

import pytest
from PIL import ExifTags, Image, ImageOps

from prehistoric.cli import scan as command
from prehistoric.cli.main import main
from prehistoric.cli.photos import decode
from prehistoric.core.boardfile import board_text, our_board
from prehistoric.core.events import Piece
from prehistoric.games.checking import engine_on
from prehistoric.games.clovece.board_builder import lay_out
from tests.support.access import cases
from tests.support.camera import Shot, jpeg, mid_game, with_pawns
from tests.support.workshop import GAMES, photo

CROSS = our_board("clovece")


@pytest.fixture
def scan(tmp_path, capsys, print_board):
    """The answer, or the message of a failure."""

    def run(content, *taps, board=None):
        (tmp_path / "photo.jpg").write_bytes(content)
        flags = [f"--tap={x:.0f},{y:.0f}" for x, y in taps]
        if board:
            picture = "data:image/jpeg;base64," + b64encode(jpeg(print_board(board))).decode()
            (tmp_path / "board.json").write_text(board_text(replace(board, picture=picture)), "utf-8")
            flags = ["--board", str(tmp_path / "board.json")]
        failed = main(["scan", str(tmp_path / "photo.jpg"), *flags])
        out, error = capsys.readouterr()
        return error if failed else json.loads(out)

    return run


def named(answer, board, shot):
    """The field that each find lies on, or None."""
    nearest = (min(board.fields, key=lambda f: dist(shot.place(f.at), at)) for at in answer["fields"])
    return [
        f.id if dist(shot.place(f.at), at) < 15 else None
        for f, at in zip(nearest, answer["fields"], strict=True)
    ]


@pytest.mark.parametrize(
    ("board", "seed"),
    cases(((b, n) for b in (CROSS, lay_out([12] * 4, depth=5)) for n in range(5)), lambda _, n: n == 3),
)
def test_one_tap_finds_a_cross_and_its_ring_in_order(scan, print_board, board, seed):
    shot = Shot(print_board(board), turn=seed * 50, slant=seed * 0.06, seed=seed)
    answer = scan(shot.content, shot.place(board[str(3 + seed * 7)].at))
    names, length = named(answer, board, shot), len(board.of_kind("ring"))
    assert set(names) >= {field.id for field in board.of_kind("ring", "goal")}
    assert names.count(None) <= 3
    ring = [int(names[index]) for index in answer["path"]]
    assert len(ring) == length
    assert {(field - ring[n - 1]) % length for n, field in enumerate(ring)} in ({1}, {length - 1})


def test_a_photo_turned_by_exif_reads_like_an_upright_one(scan, print_board):
    shot, exif = Shot(print_board(CROSS)), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = jpeg(Image.open(BytesIO(shot.content)).rotate(90, expand=True), exif=exif)
    assert set(named(scan(sideways, shot.place(CROSS["5"].at)), CROSS, shot)) >= set(map(str, range(1, 41)))


def standing(game, position):
    return sorted(piece[:2] for piece in game.pieces_in(position) if piece.kind not in game.unseen_kinds)


@pytest.mark.parametrize(
    ("name", "seed"), cases(((g, n) for g in GAMES for n in range(6)), lambda _, n: n == 4)
)
def test_a_position_is_read_at_any_turning_and_is_never_wrong_in_silence(scan, print_board, name, seed):
    board = our_board(name)
    game = engine_on(board)
    position = game.position(mid_game(game, seed, 12 if name == "trex-na-lovu" else 150))
    pawns = [piece for piece in game.pieces_in(position) if piece.kind not in game.unseen_kinds]
    shot = Shot(
        with_pawns(print_board(board), board, pawns, seed), turn=seed * 70, slant=seed * 0.05, seed=seed
    )
    answer = scan(shot.content, board=board)
    seen, true = Counter(standing(game, answer["position"])), Counter(standing(game, position))
    wrong = {field for _, field in (seen - true) + (true - seen) if field in board}
    assert wrong <= set(answer["unsure"])
    hard_to_see = name == "stehovani" or any(piece.field not in board for piece in pawns)
    assert len(wrong) <= (2 if hard_to_see else 0)


def test_a_piece_that_is_missing_casts_doubt(scan, print_board):
    pieces = engine_on(CROSS).pieces(engine_on(CROSS).start())
    answer = scan(Shot(with_pawns(print_board(CROSS), CROSS, pieces[1:])).content, board=CROSS)
    assert answer["unsure"] == ["red:yard"]


def test_a_piece_too_many_is_doubted_where_it_stands(scan, print_board):
    pieces = [*engine_on(CROSS).pieces(engine_on(CROSS).start()), Piece("red", "17")]
    answer = scan(Shot(with_pawns(print_board(CROSS), CROSS, pieces)).content, board=CROSS)
    assert "17" in answer["unsure"]


def test_a_mirrored_photo_is_sent_back(scan, print_board):
    pieces = engine_on(CROSS).pieces(mid_game(engine_on(CROSS), 1))
    mirrored = ImageOps.mirror(with_pawns(print_board(CROSS), CROSS, pieces))
    assert "retake" in scan(Shot(mirrored).content, board=CROSS)


def test_sixteen_bits_of_grey_read_like_eight():
    content = BytesIO()
    Image.new("I;16", (2000, 20), 100 * 257).save(content, "PNG")
    assert decode(content.getvalue())[0].content[:4] == bytes([100, 100, 100, 255])


def test_a_photo_from_a_camera_of_64_megapixels_is_taken():
    assert decode(jpeg(Image.new("L", (9248, 6936))))[0][1:] == (1600, 1200)


@pytest.mark.parametrize(
    ("flaw", "reason"),
    [
        ({"light": 0.1}, "dark"),
        ({"blur": 9}, "blurred"),
        ({"shift": 420}, "cut off"),
        ({"slant": 1.1}, "slanted"),
    ],
)
def test_a_poor_photo_is_sent_back_with_the_reason(scan, print_board, flaw, reason):
    assert reason in scan(Shot(print_board(CROSS), **flaw).content, board=CROSS)["retake"]


@pytest.mark.parametrize("other", [our_board("ostrov"), lay_out([12] * 4)], ids=["game", "length"])
def test_another_board_is_sent_back(scan, print_board, other):
    assert "not in view" in scan(Shot(print_board(other)).content, board=CROSS)["retake"]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (300, 200)])
def test_a_blank_picture_has_neither_fields_nor_a_board(scan, size):
    assert scan(photo(size), (0, 0)) == {"fields": [], "path": []}
    assert "retake" in scan(photo(size), board=CROSS)


def test_bad_input_is_refused_with_its_cause(scan, monkeypatch):
    huge = BytesIO()
    Image.new("1", (9000, 8000)).save(huge, "PNG")
    assert "too large" in scan(huge.getvalue(), (1, 1))
    assert "cannot be opened" in scan(b"a shopping list", (1, 1))
    assert "cannot be opened" in scan(photo((400, 400), "JPEG")[:700], (1, 1))
    assert "outside the photo" in scan(photo(), (50, 2))
    monkeypatch.setattr(command, "find_spec", lambda _name: None)
    assert "prehistoric[scan]" in scan(photo(), (1, 1))
