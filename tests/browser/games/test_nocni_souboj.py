def test_the_notes_keep_their_place_while_helper_walks_through_a_chain(tablet):
    tablet.open_game("nocni-souboj", players="red,blue", mode="helper", first="red")
    notes = tablet.page.locator(".helper-notes")
    place = notes.bounding_box()
    tablet.tap('[data-value="toggle red nobody-out"]')
    tablet.act("throw")
    tablet.tap('[data-value="there blue"]')
    tablet.tap('[data-value="there red"]')
    assert tablet.page.locator(".push").count() == 2
    assert tablet.page.locator(".push.backwards").count() == 1
    assert notes.bounding_box() == place
