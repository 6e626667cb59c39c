"""The camera's flows in the browser's own Python, with no network."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from prehistoric.core.boardfile import our_board
from prehistoric.games.checking import engine_on
from prehistoric.games.clovece.board_builder import lay_out
from tests.support.access import audit, cases
from tests.support.browser import CONTEXT, Host, Tablet
from tests.support.camera import Shot, jpeg, with_pawns
from tests.support.parent import ON, Parent
from tests.support.workshop import GAMES, tracing_taps

CROSS = our_board("clovece")
TO_PICK = 2
"""Taps: the button, and the photo in the device's chooser."""


@pytest.fixture(scope="module")
def offline(browser, site):
    host, context = Host(site), browser.new_context(**CONTEXT, reduced_motion="reduce")
    tablet = Tablet(context.new_page(), host.url).start()
    tablet.wait_until_camera_is_offline_ready()
    host.stop()
    tablet.start().open_game("clovece", mode="referee")
    assert not tablet.python("import sys; answer = 'numpy' in sys.modules")
    yield tablet
    context.close()
    assert not tablet.problems


@pytest.mark.long
def test_a_cross_that_is_not_ours_takes_fifteen_taps_at_most(offline, print_board):
    board, parent = lay_out([11] * 4), Parent(offline)
    shot = Shot(print_board(board), turn=-6, slant=0.2)
    offline.go("#/boards/clovece")
    parent.pick("photo", shot.content, "#tracing")
    assert not audit(offline, "axe")
    for corner in ((250, 250), (750, 250), (750, 750), (250, 750)):
        parent.touch(corner)
    parent.tap(ON)
    parent.agree()
    assert TO_PICK + parent.taps <= 15
    assert set(parent.export().links) == set(board.links)


@pytest.mark.parametrize("game", cases(zip(GAMES), lambda game: game == "ostrov"))
def test_a_board_as_we_print_it_is_recognised(offline, print_board, game):
    board, parent = our_board(game), Parent(offline)
    offline.go(f"#/boards/{game}")
    parent.pick("photo", Shot(print_board(board), turn=95, slant=0.2).content, "[data-command=keep-ours]")
    parent.tap(ON)
    offline.page.wait_for_selector("#length")
    assert TO_PICK + parent.taps <= len(list(tracing_taps(board))) / 3
    learned = parent.export()
    assert (learned.fields, bool(learned.picture)) == (board.fields, True)


@pytest.mark.long
def test_a_game_in_helper_is_taken_up_from_a_photo_turned_by_exif(offline, print_board):
    position = {"red": ["3", "yard", "yard", "goal2"], "green": ["22", "30", "yard", "yard"]}
    shot = Shot(with_pawns(print_board(CROSS), CROSS, engine_on(CROSS).pieces_in(position)), turn=160)
    exif, parent = Image.Exif(), Parent(offline)
    exif[ExifTags.Base.Orientation] = 8
    content = jpeg(Image.open(BytesIO(shot.content)).rotate(-90, expand=True), exif=exif)
    offline.store({"settings/board/clovece": None})
    offline.start()  # The page still remembers a board that another test taught it.
    offline.open_game("clovece", mode="helper").command("open", "more")
    offline.command("take-over")
    offline.command("start-tracking", "photo")
    parent.pick("table", b"no picture", "text=cannot be opened")
    huge = BytesIO()
    Image.new("1", (9000, 8000)).save(huge, "PNG")
    parent.pick("table", huge.getvalue(), "text=too large")
    parent.pick("table", content, "[data-command=stand-so]")
    assert not audit(offline, "axe")
    offline.command("stand-so")
    offline.command("fix")
    parent.pick("table", shot.content, "text=The table and the app agree.")
    assert offline.step == 2


def test_the_first_download_leaves_numpy_out(new_tablet):
    tablet, asked = new_tablet(), []
    tablet.page.on("request", lambda request: asked.append(request.url))
    tablet.start().open_game("clovece", mode="referee")
    assert asked
    assert not [url for url in asked if "numpy" in url]
