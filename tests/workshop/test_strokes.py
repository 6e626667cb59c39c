"""Teaching a board by strokes, on the fake device: mending a line, doubts, pieces, the ways in and out."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from math import cos, sin
from random import Random

import pytest
from PIL import Image

from prehistoric.core.boardfile import board_text, our_board
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.core.events import Piece
from prehistoric.core.picturefile import content_of
from prehistoric.games.nocni_souboj.layout import lay_out
from prehistoric.screens.workshop import scan
from tests.support.camera import with_pawns
from tests.support.scenes import plain_print
from tests.support.teacher import BoardPhoto, TabHands, Teacher, differences, most_for
from tests.support.workshop import GAMES, agree, go_on, lopsided, usual_colours

NIGHT, RING = lay_out([*DIE_COLOURS] * 4), our_board("trex-na-lovu")
TRACK = NIGHT.walk("start")


@pytest.fixture(autouse=True)
def _not_our_board(monkeypatch):
    """Only a browser can draw our board, so here the search for it would be a waste of time."""

    async def never(_screen, _photo):
        return False

    monkeypatch.setattr(scan.ScanScreen, "_recognise", never)


@cache
def photo_of(board):
    return BoardPhoto.of(board, plain_print(board))


def teacher_on(tab, photo):
    tab.pick("photo", "board.png", photo.content)
    return Teacher(TabHands(tab), photo)


@pytest.fixture
def night(open_tab):
    """A parent who is about to draw along the track."""
    return teacher_on(open_tab("#/photo/nocni-souboj"), photo_of(NIGHT)).teach(until="start")


def laid(teacher, step="track"):
    """The board's own names for the fields that a step has, in order."""
    tracing = teacher.tracing
    return [teacher.true_field(tracing.place(name)) for name in tracing.taps[step]]


def saved(teacher):
    tab = teacher.hands.tab
    (board,) = tab.run(tab.app.boards.own(teacher.board.game)).values()
    return board


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_board_is_a_few_strokes_and_taps(open_tab, print_board, game):
    photo = BoardPhoto.of(lopsided(game), print_board(lopsided(game)))
    teacher = teacher_on(open_tab(f"#/photo/{game}"), photo).teach()
    assert not differences(saved(teacher), photo.board)
    assert len(teacher.log) <= most_for(game), teacher.log


def test_a_line_is_carried_on_and_redrawn_in_part_either_way_and_survives_a_reload(night, open_tab):
    night.draw(TRACK[:10])
    night.draw(TRACK[9:17])
    night.draw(TRACK[17:])
    assert laid(night) == TRACK[1:]
    for stretch in (TRACK[3:9], TRACK[8:2:-1]):
        night.press("tool", "remove")
        night.press("field", night.tracing.taps["track"][5])
        assert len(laid(night)) == len(TRACK) - 2
        night.draw(stretch)
        assert laid(night) == TRACK[1:]
    device = night.hands.tab.device
    fields = open_tab(device.address, storage=device.storage).app.screen.sketch().of_kind("track")
    assert [field.colour for field in fields] == [field.colour for field in NIGHT.of_kind("track")]


def test_a_ring_is_open_until_a_line_closes_it_and_keeps_its_start(open_tab):
    teacher = teacher_on(open_tab("#/photo/trex-na-lovu"), photo_of(RING)).teach(until="loop")
    loop = RING.walk("1")
    teacher.draw(loop[:25])
    assert "disabled" in teacher.hands.find("id", "onward")
    teacher.draw([*loop[24:], *loop[:3]])
    assert laid(teacher, "loop") == loop
    assert "disabled" not in teacher.hands.find("id", "onward")


def test_more_and_fewer_change_the_spacing_and_a_made_up_field_is_asked_about(night):
    night.draw(TRACK)
    night.press("spacing", "-1")
    assert len(laid(night)) < len(TRACK) - 1
    night.press("spacing", "1")
    assert laid(night) == TRACK[1:]
    night.press("spacing", "1")
    assert len(laid(night)) > len(TRACK) - 1
    night.go_on()
    assert night.hands.find("id", "close-up")
    night.teach(until="red goal")
    assert laid(night) == TRACK[1:]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ([(20 + 8 * n, 40) for n in range(90)], "fields were found under that line"),
        ([(500 + 30 * cos(n / 3), 500 + 30 * sin(n / 3)) for n in range(150)], "scribble"),
        ([(500, 500), (503, 502)], "only a dot"),
    ],
    ids=["the table", "scribble", "dot"],
)
def test_a_line_over_no_fields_says_so_and_changes_nothing(night, line, cause):
    before = dict(night.hands.stored())
    night.hands.draw(line)
    assert cause in night.hands.tab.text
    assert night.hands.stored() == before


def test_pieces_in_the_photo_are_painted_out_and_the_colours_under_them_are_asked_for(open_tab):
    covered = [field.id for field in NIGHT.of_kind("track") if field.colour == "white"][:2]
    picture = with_pawns(plain_print(NIGHT), NIGHT, [Piece("red", field) for field in covered])
    teacher = teacher_on(open_tab("#/photo/nocni-souboj"), BoardPhoto.of(NIGHT, picture))
    teacher.pieces = [*covered]
    board = saved(teacher.teach())
    assert not differences(board, NIGHT)
    kept = Image.open(BytesIO(content_of(board.picture))).convert("RGB")  # The fake device does not crop it.
    for field in covered:
        red, green, _blue = kept.getpixel(tuple(v * max(kept.size) / 1000 for v in teacher.places[field]))
        assert green > 0.8 * red


def test_referee_leads_to_the_viewfinder_and_back_into_the_game(open_tab):
    tab = open_tab("#/setup/nocni-souboj?mode=referee")
    tab.tap("start")
    tab.go(tab.find(id="teach")[0]["href"])
    assert tab.find(id="viewfinder")
    teacher = teacher_on(tab, photo_of(NIGHT)).teach(until="pieces")
    go_on(tab)
    agree(tab)
    setup = tab.app.screen.match.setup
    assert (setup.mode, setup.board.fields) == ("referee", saved(teacher).fields)
    assert "for" not in saved(teacher).recipe


def test_a_described_board_is_given_its_photo_later(open_tab):
    tab = open_tab("#/boards/nocni-souboj")
    tab.tap("describe")
    usual_colours(tab)
    assert tab.find(id="night-sky")
    for colour in DIE_COLOURS * 4:
        tab.tap("swatch", colour)
    go_on(tab)
    agree(tab)
    tab.enter("name", "Grandma's")
    tab.go(tab.find(id="add-photo")[0]["href"])
    board = saved(teacher_on(tab, photo_of(NIGHT)).teach())
    assert (board.name, bool(board.picture), differences(board, NIGHT)) == ("Grandma's", True, [])


def test_one_page_shows_the_known_boards_and_shares_them_with_another_family(open_tab):
    giver, taker = open_tab("#/boards"), open_tab("#/boards")
    giver.pick("board", "ours.json", board_text(replace(NIGHT, name="Ours")).encode())
    giver.go("#/boards")
    assert ("1 of 7" in giver.text, "0 of 7" in taker.text) == (True, True)
    giver.tap("share-box")
    taker.pick("board", *giver.device.downloads[0][:2])
    assert "1 board was added" in taker.text
    assert "1 of 7" in taker.text


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_no_drawing_breaks_the_tracing(open_tab, game):
    teacher, random = teacher_on(tab := open_tab(f"#/photo/{game}"), photo_of(lopsided(game))), Random(1)
    names = list(teacher.places)
    usual_colours(tab)
    for _ in range(120):
        first, chance = random.randrange(len(names) - 1), random.random()
        controls = [each for each in tab.find(data_command=True, tag="button") if "disabled" not in each]
        if teacher.asked and chance < 0.4:
            teacher.draw(names[first : first + random.randint(2, 20)][:: random.choice((1, -1))])
        elif teacher.asked and chance < 0.6:
            teacher.touch(names[first])
        else:
            control = controls[-1] if chance < 0.8 else random.choice(controls)
            if control["data-command"] == "agree":
                break
            tab.tap(control["data-command"], control.get("data-value"))
    assert (
        open_tab(tab.device.address, storage=tab.device.storage).app.screen.tracing == tab.app.screen.tracing
    )
