TILE_HALVES = '#app use[href^="#environment-"]'


def test_no_hand_is_in_the_page_until_its_curtain_is_lifted(tablet):
    tablet.open_game("domino", seed=1)
    halves = tablet.page.locator(TILE_HALVES)
    assert halves.count() == 0
    tablet.act("lift")
    assert halves.count() >= 14
    tablet.act()
    assert tablet.page.locator(".curtain").is_visible()
    shown = halves.evaluate_all("halves => halves.map(half => half.getAttribute('href'))")
    assert len(set(shown)) == 1, "only the opening double, and its free ends"
