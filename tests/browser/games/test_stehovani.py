def test_each_of_a_full_den_can_be_touched(tablet):
    tablet.open_game("stehovani")
    while tablet.actions == ["throw"]:
        tablet.act()
    on_top = tablet.page.evaluate(
        """[...document.querySelectorAll('.scene [data-action]')].map((spot) => {
            const { x, y, width, height } = spot.getBoundingClientRect();
            return [width >= 44, spot.contains(document.elementFromPoint(x + width / 2, y + height / 2))];
        })"""
    )
    assert len(on_top) >= 4
    assert on_top == [[True, True]] * len(on_top)


def test_the_mother_goes_back_by_two_touches_on_the_board(tablet):
    tablet.open_game("stehovani")
    for seed in range(300):
        tablet.play(1, seed)
        if any(action.startswith("pick") for action in tablet.actions):
            break
    tablet.tap('.scene [data-action^="pick"]')
    step, (_forward, back) = tablet.step, dict.fromkeys(tablet.actions)
    assert "back" in tablet.page.locator(f'[role=button][data-action="{back}"]').get_attribute("aria-label")
    tablet.tap(f'.scene [data-action="{back}"]')
    assert tablet.step == step + 1
