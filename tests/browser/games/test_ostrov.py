def test_quiet_arrows_light_up_round_the_field_in_play(tablet):
    tablet.open_game("ostrov", mode="referee")
    quiet, lit = tablet.page.locator(".scenery .arrows"), tablet.page.locator(".lit-arrow")
    assert quiet.locator("path").count() == 162
    assert float(quiet.evaluate("arrows => getComputedStyle(arrows).opacity")) <= 0.5
    assert lit.count() == 6

    tablet.act("throw")
    assert lit.count() == 1
