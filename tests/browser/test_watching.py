"""Referee watching a table through Chromium's fake camera."""

from contextlib import ExitStack
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from prehistoric.core.boardfile import our_board
from prehistoric.core.events import Piece
from prehistoric.games.checking import engine_on
from prehistoric.storage.games import read_game
from tests.support.access import audit, resize
from tests.support.browser import CONTEXT, Tablet
from tests.support.clips import BoardClip
from tests.support.live_camera import LiveCamera
from tests.support.scenes import Scene

BOARD = our_board("clovece")
STEADY = "main[data-watching=steady]"
KEEP_TRACKS = """{
  const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  if (ask) navigator.mediaDevices.getUserMedia = (wanted) => ask(wanted).then((stream) => {
    tracks.push(...stream.getTracks());
    return stream;
  });
}"""
IS_ON = "() => tracks.some(track => track.readyState === 'live')"
NEXT_MOVE = """() => document.querySelector("main[data-status=over]") ? "over"
  : document.querySelector("main[data-status=waiting] [data-action^=move]")?.dataset.action"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Family:
    """People at our printed Člověče board, with a tablet propped beside it."""

    def __init__(self, tablet, camera, clip):
        self.tablet, self.page, self.camera, self.clip = tablet, tablet.page, camera, clip

    @property
    def match(self):
        return read_game(self.tablet.address.rpartition("/")[2], self.tablet.stored())

    def move(self, piece, field):
        self.camera.play(self.clip.move(piece, field).wait(0.2))

    def make(self, entries):
        """Do on the table what these entries do, and wait until the app has seen it."""
        match = self.match
        for entry in entries:
            match.play(entry)
        self.camera.play(self.clip.arrange(match.game.pieces(match.state)).wait(0.2))
        self.page.wait_for_function(
            "step => document.querySelector('main').dataset.step >= step", arg=match.cursor
        )
        assert self.match.log[: match.cursor] == match.log


@pytest.fixture
def family_at(browser_type, host, print_board, tmp_path):
    def sit_down(position, *, offline=False):
        clip = BoardClip(
            Scene(BOARD, print_board(BOARD), slant=40, turn=15), engine_on(BOARD).pieces_in(position)
        )
        camera = LiveCamera(tmp_path / "camera.y4m", *clip.wait(0.2).take())
        browser = stack.enter_context(camera.launch(browser_type))
        context = browser.new_context(**CONTEXT, service_workers="allow" if offline else "block")
        context.add_init_script(KEEP_TRACKS)
        tablet = Tablet(context.new_page(), host.url).start()
        tablets.append(tablet)
        if offline:
            tablet.wait_until_camera_is_offline_ready()
            host.stop()
        return Family(tablet, camera, clip)

    tablets = []
    with ExitStack() as stack:
        yield sit_down
    assert not tablets[0].problems


def test_offline_a_mistake_is_called_and_put_right_and_the_camera_stops_when_it_should(family_at):
    family = family_at({"red": ["3", "12"], "green": ["22", "yard"]}, offline=True)
    tablet, page = family.tablet, family.page
    tablet.open_game("clovece", mode="referee", first="red", pieces=2).command("watch")
    page.wait_for_selector("[data-command=stand-so]")
    assert not audit(tablet, "axe")
    tablet.command("stand-so")
    page.wait_for_selector('[data-action="move 12 16"]')  # The app has thrown a four by itself.

    family.move(Piece("red", "12"), "17")
    page.wait_for_selector('#arrows [data-from="17"][data-to="16"]', state="attached")
    expect(tablet.main).to_contain_text("1 field too far")
    assert not audit(tablet, "axe")
    for size in ("740x360", "390x844", "768x1024", "1024x768"):
        resize(tablet, size)
        assert not audit(tablet, "play"), size
    family.move(Piece("red", "17"), "16")
    page.wait_for_selector("#arrows", state="detached")
    page.wait_for_selector("main:not([data-step='2'])")
    assert family.match.log[2] == "move 12 16"
    assert not [key for key, text in tablet.stored().items() if "data:image" in text]

    page.evaluate(HIDE, True)
    page.wait_for_selector("main:not([data-watching])")
    assert not page.evaluate(IS_ON)
    page.evaluate(HIDE, False)
    page.wait_for_function(IS_ON)
    page.wait_for_selector(STEADY)
    tablet.go("#/")
    assert not page.evaluate(IS_ON)


@pytest.mark.long
def test_a_whole_short_game_is_followed_to_its_winner_with_no_tap(family_at):
    """No die is in view, so every throw is inferred. Red is knocked out once, and Green brings both home."""
    family = family_at({"red": ["yard", "yard"], "green": ["yard", "yard"]})
    family.tablet.open_game("clovece", mode="referee", first="red", pieces=2, watch="true")
    family.page.wait_for_selector(STEADY)
    round_the_board = ["yard", "21", "27", "33", "39", "5", "11", "17"]
    for face, origin, target in [
        (6, "yard", "1"),
        (4, "1", "5"),
        *((6, *step) for step in pairwise([*round_the_board, "goal3"])),
        *((6, *step) for step in pairwise(round_the_board)),
        (5, "17", "goal2"),
    ]:
        family.make([f"throw {face}", f"move {origin} {target}"])
    family.page.wait_for_selector("main[data-status=over]:not([data-watching])")
    expect(family.tablet.main).to_contain_text("Green Dino wins!")
    assert not family.page.evaluate(IS_ON)


@pytest.mark.long
def test_a_child_plays_the_computer_to_a_winner_and_only_confirms_the_pieces(family_at):
    family = family_at({"red": ["30", "36"], "green": ["10", "16"]})
    tablet, page = family.tablet, family.page
    tablet.open_game("clovece", "red,green:easy", mode="referee", first="red", pieces=2).command("watch")
    page.wait_for_selector("[data-command=stand-so]")
    tablet.command("stand-so")
    movers = set()
    while (found := page.wait_for_function(NEXT_MOVE).json_value()) != "over":
        match = family.match
        movers.add(match.game.actor(match.state))
        family.make([found])
    assert (movers, len(family.match.step.outcome.winners)) == ({"red", "green"}, 1)
