def test_the_arrows_are_quiet_and_the_thrown_one_lights_up(tablet):
    tablet.open_game("ostrov", mode="referee")
    quiet, lit = tablet.page.locator(".scenery .arrows"), tablet.page.locator(".lit-arrow")
    assert quiet.locator("path").count() == 162
    assert float(quiet.evaluate("arrows => getComputedStyle(arrows).opacity")) <= 0.5
    assert lit.count() == 0

    tablet.act("throw")
    assert lit.count() == 1
