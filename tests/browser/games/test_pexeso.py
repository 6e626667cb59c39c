from tests.games.pexeso.tables import pictures_of

FACE_UP = '[id^="card-"] use:not([href="#pexeso-back"])'


def test_a_miss_stays_up_and_a_third_card_does_nothing(tablet):
    pictures = pictures_of(1, 20)
    one, other, third = (pictures.index(picture) + 1 for picture in (1, 2, 3))
    tablet.open_game("pexeso", seed=1)
    tablet.act(f"flip {one}")
    tablet.act(f"flip {other}")
    step, card = tablet.step, tablet.page.locator(f"#card-{third}").bounding_box()
    tablet.page.touchscreen.tap(card["x"] + card["width"] / 2, card["y"] + card["height"] / 2)
    tablet.settle()
    assert (tablet.step, tablet.page.locator(FACE_UP).count()) == (step, 2)
    tablet.tap('.scene [data-action="turn-back"]')
    assert tablet.page.locator(FACE_UP).count() == 0
