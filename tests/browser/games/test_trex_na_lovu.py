LIT_FIELDS = '.scene [data-action^="hunt"]'


def test_the_hunter_is_agreed_on_and_moves_by_a_tap_on_a_lit_field(tablet):
    tablet.open_game("trex-na-lovu", players="red,green", seed=1)
    tablet.tap('.casting [data-value="hunter green"]')
    assert tablet.page.locator(".casting").count() == 0
    while tablet.actions == ["throw"]:
        tablet.act()
    lit = tablet.page.locator(LIT_FIELDS).count()
    assert tablet.page.locator(".scene .halo").count() == lit + 1, "each field, and the hunter himself"

    step = tablet.step
    tablet.tap(LIT_FIELDS)
    assert (tablet.step, tablet.page.locator(LIT_FIELDS).count()) == (step + 1, 0)
