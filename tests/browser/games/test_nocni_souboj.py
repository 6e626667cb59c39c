def test_the_die_keeps_its_place_while_helper_walks_through_a_chain(tablet):
    tablet.open_game("nocni-souboj", players="red,blue", mode="helper", first="red")
    controls = tablet.page.locator(".controls")
    place = controls.bounding_box()
    tablet.tap('[data-value="toggle red nobody-out"]')
    tablet.act("throw")
    tablet.tap('[data-value="there blue"]')
    tablet.tap('[data-value="there red"]')
    assert tablet.page.locator(".push").count() == 2
    assert tablet.page.locator(".push.backwards").count() == 1
    assert controls.bounding_box() == place
