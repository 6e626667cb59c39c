def test_a_fight_lays_out_five_dice_and_the_loser_taps_the_riverbed(tablet):
    tablet.open_game("tyrannosaurus", players="red,blue,green,yellow")
    for seed in range(400):
        tablet.play(1, seed)
        if tablet.actions[0].startswith("retreat"):
            break
    card = tablet.page.locator('.scene [aria-label^="The fight"]')
    assert card.locator("g[transform] > rect[rx='21']").count() == 5

    step = tablet.step
    tablet.tap('.scene [data-action^="retreat"]')
    assert (tablet.step, card.count(), tablet.actions) == (step + 1, 0, ["throw"])
