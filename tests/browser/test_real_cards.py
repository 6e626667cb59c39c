"""Pexeso with a family's own cards: before the camera, and as a deck on the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.access import audit
from tests.support.browser import CONTEXT, Tablet
from tests.support.card_scenes import CardClip, CardScene
from tests.support.live_camera import LiveCamera
from tests.support.tabletop import jpeg_of


@pytest.fixture
def table(browser_type, host, tmp_path):
    """A tablet whose camera sees a deal of six cards."""
    scene = CardScene(3, seed=1_000_001, slant=35, size=(640, 360))
    camera = LiveCamera(tmp_path / "camera.y4m", scene.frame())
    with camera.launch(browser_type) as browser:
        tablet = Tablet(browser.new_context(**CONTEXT, service_workers="block").new_page(), host.url).start()
        yield tablet, camera, scene
    assert not tablet.problems


def pointed_card(tablet):
    """The card under the pointing finger on the map."""
    finger = tablet.page.locator("[data-wished]")
    finger.wait_for()
    return int(finger.get_attribute("data-wished")) - 1


@pytest.mark.long
def test_a_child_plays_the_computer_to_a_winner_with_no_tap(table):
    tablet, camera, scene = table
    clip = CardClip(scene)
    tablet.open_game("pexeso", "red,green:hard", mode="referee", first="red", watch="true")
    expect(tablet.main).to_have_attribute("data-watching", "steady")
    assert not audit(tablet, "axe")
    seat, won = "red", {"red": 0, "green": 0}
    while left := [n for n, card in enumerate(clip.cards) if card]:
        expect(tablet.main).to_have_attribute("data-actor", seat)
        two = []
        for own in (left[0], left[-1]):
            two.append(own if seat == "red" else pointed_card(tablet))
            step = tablet.step
            camera.play(clip.turn(two[-1]).wait(0.2))
            expect(tablet.main).not_to_have_attribute("data-step", str(step))
            tablet.settle()
        if scene.twin_of(two[0]) == two[1]:
            won[seat] += 1
            clip.collect(*two)
        else:
            seat = "green" if seat == "red" else "red"
            clip.turn(*two)
        camera.play(clip.wait(0.4))
    expect(tablet.page.locator(".celebration h2")).to_contain_text(max(won, key=won.get).title())
    expect(tablet.page.locator("main[data-watching]")).to_have_count(0)


def test_a_photographed_deck_is_dealt_on_the_screen(tablet):
    scene = CardScene(3, seed=1_000_001, slant=10)
    tablet.go("#/deck/ours?back=setup/pexeso").command("viewfinder", "cards")
    photo = {
        "name": "cards.jpg",
        "mimeType": "image/jpeg",
        "buffer": jpeg_of(scene.frame(scene.turned(*range(6)))),
    }
    tablet.page.locator("input[type=file]").set_input_files(photo)
    expect(tablet.page.locator(".deck-pairs li")).to_have_count(3)
    assert not audit(tablet, "axe")
    for command in ("keep", "play", "start"):
        tablet.command(command)
    tablet.page.wait_for_selector("main[data-status=waiting], main[data-status=over]")
    if tablet.step == 0:  # Unless the lot has let the computer begin, and its cards lie face up.
        tablet.act("flip 6")
    symbol = tablet.page.locator("use[href^='#own-card-']").first.get_attribute("href")
    assert tablet.page.locator(f"{symbol} image").get_attribute("href").startswith("data:image/jpeg")
