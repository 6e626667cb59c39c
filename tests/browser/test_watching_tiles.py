"""Evoluce through Chromium's fake camera, with the board and the tiles that the app prints."""

from random import Random

import pytest
from playwright.sync_api import expect

from prehistoric.computer.levels import decide
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.core.tiles import TILES
from prehistoric.storage.games import read_game
from tests.support.access import audit
from tests.support.browser import CONTEXT, Tablet
from tests.support.games import make_setup
from tests.support.live_camera import LiveCamera
from tests.support.parent import Parent
from tests.support.tabletop import jpeg_of
from tests.support.tiles import TileClip, TileScene, hand_photo, our_box

pytestmark = pytest.mark.long
SHORT_GAME = 99  # A seed.
REACHED = "step => document.querySelector('main:not([data-status=busy])')?.dataset.step >= step"


def stored_match(tablet):
    return read_game(tablet.address.rpartition("/")[2], tablet.stored())


def short_game():
    match = Match(make_setup("evoluce", "red,green", mode="referee", first="red"), SHORT_GAME)
    while not match.step.over:
        is_chance = match.game.chance(match.state)
        match.play(
            match.by_chance()
            if is_chance
            else decide(strategy_for(match.game), match.state, "normal", Random(0))
        )
    return match


def tap_through(tablet, action):
    if action.startswith("swap"):
        tablet.act(f"pick {action.split()[1]}")
    tablet.act(action)


def test_a_game_is_followed_to_the_oasis_with_taps_only_for_what_cannot_be_seen(
    browser_type, browser, site, host, print_board, tmp_path
):
    script = short_game()
    game, pictures = script.game, our_box(browser, site)
    clip = TileClip(TileScene(game, pictures, print_board(game.board), turn=12), game, game.start())
    camera = LiveCamera(tmp_path / "camera.y4m", *clip.wait(0.2).take())
    with camera.launch(browser_type) as watching:
        tablet = Tablet(watching.new_context(**CONTEXT, service_workers="block").new_page(), host.url).start()
        tablet.open_game("evoluce", mode="referee", first="red", seed=SHORT_GAME).command("watch")
        tablet.page.wait_for_selector("[data-command=stand-so]")
        tablet.command("stand-so")
        tapped = set()
        for index, action in enumerate(script.log):
            before, after = (step.state for step in script.steps[index : index + 2])
            verb = action.split()[0]
            if verb in ("deal", "throw", "card", "take"):
                continue
            tablet.page.wait_for_function(REACHED, arg=index)
            if verb in ("move", "lay", "erode", "migrate") and (game.pieces(after), after.land) != (
                clip.pieces,
                clip.land,
            ):
                camera.play(clip.show(game, after).wait(0.2))
            elif len(game.actions(before)) > 1 and action != game.matter_of_course(before):
                tablet.page.wait_for_selector("main[data-watching=steady]")
                tap_through(tablet, action)
                tapped.add(verb)
        tablet.page.wait_for_selector("main[data-status=over]")
        assert stored_match(tablet).log == script.log
        assert tapped <= {"pass", "swap"}
        assert not tablet.problems


def test_a_photo_of_the_printed_tiles_is_a_hand(browser, site, tablet):
    tablet.open_game("evoluce", mode="referee").command("open", "fix")
    Parent(tablet).pick("hand-red", jpeg_of(hand_photo(our_box(browser, site), TILES[1::2], seed=3)), "#note")
    expect(tablet.page.locator("#note")).to_have_text("All the tiles were found.")
    assert stored_match(tablet).state.tiles == (TILES[1::2], TILES[::2])
    assert not audit(tablet, "axe")
