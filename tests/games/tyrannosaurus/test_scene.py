from prehistoric.core.position import Correction

START = ["start"] * 3


def enter(tab, entry):
    tab.call(tab.app.screen.taps.enter, entry)
    tab.call(tab.app.paint)


def at_the_table(open_tab, red, green, *entries, players="red,green"):
    tab = open_tab(f"#/new/tyrannosaurus?players={players}&first=red&seed=1&pace=instant")
    position = {"t-rex": "30", "red": [red, "den", "den", "home4"], "green": [green, *START]}
    for entry in (Correction(position, "red").entry, *entries):
        enter(tab, entry)
    return tab


def test_the_t_rex_is_offered_each_way_with_its_fork(open_tab):
    tab = at_the_table(open_tab, "13", "14", "throw 4 1 2")
    assert set(tab.actions) == {"t-rex 34", "t-rex 18", "t-rex 23"}
    assert "4 fields anticlockwise, the long way" in tab.text


def test_the_loser_chooses_out_of_turn_with_the_fight_on_view(open_tab):
    fight = ("throw 1 1 2", "t-rex 31", "move 13 14 by 1", "throw 6 5 4", "throw 1 2")
    tab = at_the_table(open_tab, "13", "14", *fight)
    assert "1 and 2. Red Dino, it is 15 to 3! You keep the field. Green Dino, choose a field" in tab.text
    assert tab.find(aria_label="The fight: 15 to 3")
    assert set(tab.actions) == {f"retreat {field}" for field in range(7, 13)}


def test_a_computer_that_loses_retreats_by_itself(open_tab):
    fight = ("throw 1 1 2", "t-rex 31", "move 13 14 by 1")
    tab = at_the_table(open_tab, "13", "14", *fight, players="red,green:normal")
    enter(tab, "throw 6 6 6")
    assert not any(action.startswith("retreat") for action in tab.actions)
    assert any("Green Dino, you back off" in sentence for sentence in tab.device.announced)
