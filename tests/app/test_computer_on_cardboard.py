"""The computer as one more player at a printed board, with no camera."""

from prehistoric.core.match import Match
from tests.support.games import make_setup
from tests.support.shelved import open_page


def at_table(open_tab, game, players, position, turn, *log, **options):
    match = Match(make_setup(game, players, mode="referee", first=turn, **options), 1)
    if position:
        match.play(match.correction({**match.game.position(match.state), **position}, turn))
    for entry in log:
        match.play(entry)
    return open_page(open_tab, match, "#/game/{key}")


def clovece(open_tab, red, green, turn, *log):
    position = {"red": [*red, *["yard"] * (4 - len(red))], "green": [*green, *["yard"] * (4 - len(green))]}
    return at_table(open_tab, "clovece", "red,green:normal", position, turn, *log, die="number")


def test_it_says_which_piece_waits_for_one_tap_and_thanks(open_tab):
    tab = clovece(open_tab, ["31"], ["22", "28"], "green", "throw 3")
    match = tab.app.screen.match
    assert "Move my front piece 3 fields on" in tab.text
    assert "you are knocked out!" in tab.text
    assert "Move my front piece" in tab.device.announced[-1]
    assert (match.log[-1], len(tab.actions)) == ("throw 3", 1)

    tab.act()
    assert match.game.position(match.state)["red"] == ["yard"] * 4
    assert (tab.actions, tab.main["data-actor"]) == (["throw"], "red")
    assert "says thank you" in tab.text
    assert "3 fields on" not in tab.text

    tab.tap("undo")
    assert "Move my front piece 3 fields on" in tab.text


def test_it_does_not_throw_until_the_child_has_moved(open_tab):
    tab = clovece(open_tab, ["3"], ["24"], "red", "throw 2")
    match = tab.app.screen.match
    assert "Tap when it is done." in tab.text
    assert (match.log[-1], tab.main["data-actor"]) == ("throw 2", "red")
    tab.act()
    assert match.log[-1].startswith("throw ")
    assert tab.main["data-actor"] == "green"
    assert "please" in tab.text


def test_nobody_gets_a_hint_for_the_computer(open_tab):
    tab = clovece(open_tab, ["31"], ["22", "28"], "green", "throw 3")
    tab.tap("open", "more")
    assert not tab.find(data_command="hint") or tab.find(data_command="hint", disabled=True)


def evoluce_on(open_tab, kind):
    """The computer's pawn has just come to a field of this kind."""
    match = Match(make_setup("evoluce", "red,green:random", mode="referee", first="green"), 1)
    while match.state.phase == "deal":
        match.play(match.by_chance())
    desert = match.game.desert
    position = match.game.position(match.state)
    position["green"]["pawn"] = desert.ring[desert.kinds.index(kind) - 1]
    for entry in (match.correction(position), "throw 1", f"move {desert.ring[desert.kinds.index(kind)]}"):
        match.play(entry)
    return open_page(open_tab, match, "#/game/{key}")


def test_it_asks_for_its_evoluce_tile_to_be_laid(open_tab):
    tab = evoluce_on(open_tab, "lay")
    match = tab.app.screen.match
    assert "Lay my tile with the swamp and the meadow like this, please" in tab.text
    assert (len(tab.actions), len(match.state.land)) == (1, 0)
    tab.act()
    assert len(match.state.land) == 1


def test_a_swap_and_the_tile_that_it_draws_take_one_tap(open_tab):
    tab = evoluce_on(open_tab, "swap")
    assert "take my tile with the mountains and the meadow, please" in tab.text
    assert "And give me the one with the sea" in tab.text
    tab.act()
    assert tab.actions == ["throw"]
    assert "says thank you" in tab.text


def test_in_evoluce_one_tap_declines_and_makes_the_next_throw(open_tab):
    tab = open_tab("#/new/evoluce?players=red,green&mode=referee&first=red&seed=1")
    match = tab.app.screen.match
    while "no, next throw" not in tab.text:
        tab.act()
    cursor = match.cursor
    tab.act("pass")
    assert [entry.split()[0] for entry in match.log[cursor : cursor + 2]] == ["pass", "throw"]
