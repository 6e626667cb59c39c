"""The play screen, on Člověče."""

from dataclasses import replace

import pytest

from prehistoric.core.device import Tap
from prehistoric.core.match import Match
from tests.support.games import make_setup


@pytest.fixture
def sit(open_tab):
    """Red is on turn with these pieces out, and has thrown `face` if one is given."""

    def sit(red, green="", face=None, *, players="red,green", mode="screen", real_dice=False):
        setup = make_setup("clovece", players, mode=mode, first="red")
        setup = replace(setup, players=tuple(replace(p, real_dice=real_dice) for p in setup.players))
        match, named = Match(setup, 1), {"red": red.split(), "green": green.split()}
        match.play(
            match.correction({c: fields + ["yard"] * (4 - len(fields)) for c, fields in named.items()})
        )
        if face:
            match.play(f"throw {face}")
        tab = open_tab("#/")
        tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
        return tab

    return sit


def out(tab, seat="red"):
    match = tab.app.screen.match
    return [field for field in match.game.position(match.state)[seat] if field != "yard"]


def test_a_piece_and_its_destination_make_the_same_move(sit):
    tab = sit("2 9", face=3)
    assert tab.actions == ["move 2 5", "move 9 12"]
    assert len(tab.find(data_action="move 2 5", class_="hotspot")) == 2


def test_a_piece_that_cannot_move_says_why_and_links_to_its_rule(sit):
    tab = sit("2 5 9", face=3)
    tab.tap("try", "try red 2 piece")
    assert "Your own piece is already on that field." in tab.text
    assert any("rule=CL-4&" in link["href"] for link in tab.find(tag="a"))
    assert not tab.find(data_command="allow")


def test_one_legal_move_needs_no_choosing(sit):
    assert out(sit("2", face=3)) == ["5"]


def test_a_lost_throw_stays_on_view_with_its_reason(sit):
    tab = sit("40", face=5)
    assert "for the goal this piece needs exactly" in tab.text
    assert tab.actions == ["throw"]


def test_a_tap_from_an_earlier_step_is_dropped(sit):
    tab = sit("2 9", "21 30")
    step = tab.step

    def flurry():
        for _ in range(5):
            tab.app.tapped(Tap("action", "throw", step))

    tab.call(flurry)
    assert tab.step == step + 1


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_a_throw_takes_half_a_second_at_any_pace_but_instant(sit, pace):
    tab = sit("2 9")
    tab.run(tab.app.settings.change(pace=pace))
    tab.act("throw")
    assert tab.device.pauses[0] >= 0.5


def test_undo_never_throws_again(sit):
    tab = sit("2 9")
    tab.act("throw")
    offered = tab.actions
    tab.tap("undo")
    tab.act("throw")
    assert tab.actions == offered


def test_each_event_is_announced_once(sit):
    tab = sit("2 9", "5", face=3)
    tab.device.announced.clear()
    tab.act("move 2 5")
    assert tab.device.announced == [
        "Red Dino, you go 3 fields on.",
        "Green Dino, you are knocked out!",
        "Green Dino, throw the die!",
    ]


def test_muting_silences_sounds_and_speech(sit):
    tab = sit("2 9")
    tab.tap("mute")
    tab.device.speaker.said.clear()
    tab.act("throw")
    assert (tab.device.speaker.played, tab.device.speaker.said) == ([], [])


def test_the_language_changes_in_mid_game(sit):
    tab = sit("2 9")
    tab.tap("open", "more")
    tab.tap("language", "cs")
    tab.pass_door()
    assert "Hoď kostkou!" in tab.text


def test_referee_names_a_forced_move_and_the_next_throw_confirms_it(sit):
    tab = sit("5", "21 30", face=3, mode="referee")
    assert "Red Dino, you go 3 fields on, to brown." in tab.text
    assert out(tab) == ["5"]
    tab.act("throw")
    assert out(tab) == ["8"]
    assert tab.app.screen.match.log[-1].startswith("throw")


def test_referee_refuses_a_wrong_move_and_allows_it_anyway(sit):
    tab = sit("5 20", face=3, mode="referee")
    tab.tap("fix")
    tab.tap("hold", "try red 5 piece")
    tab.tap("put", "9")
    assert "The throw does not lead to that field." in tab.text
    assert out(tab) == ["5", "20"]
    tab.tap("allow")
    assert out(tab) == ["9", "20"]
    assert "Green Dino, throw the die!" in tab.text


def test_referee_allows_a_refused_piece_in_one_more_tap(sit):
    tab = sit("20", face=3, mode="referee")
    tab.tap("try", "try red red:yard piece")
    tab.tap("allow")
    assert out(tab) == ["1", "20"]


def test_a_legal_move_that_is_tried_is_simply_made(sit):
    tab = sit("5 20", face=3, mode="referee")
    tab.tap("fix")
    tab.tap("hold", "try red 5 piece")
    tab.tap("put", "8")
    assert tab.app.screen.match.log[-1] == "move 5 8"


def test_fix_refuses_a_position_that_cannot_be_held_and_offers_helper(sit):
    tab = sit("5", "9", mode="referee")
    tab.tap("fix")
    tab.tap("hold", "try red 5 piece")
    tab.tap("put", "9")
    assert "Two pieces cannot share" in tab.text
    tab.tap_and_confirm("enter", "stop-tracking")
    assert "helping" in tab.main["class"]
    assert not tab.find(class_="scenery")


def test_fix_changes_the_turn(sit):
    tab = sit("5", mode="referee")
    tab.tap("fix")
    tab.tap("give-turn", "green")
    assert "Green Dino, the turn goes to you. Throw the die!" in tab.text


def test_referee_takes_a_real_die_in_one_tap(sit):
    tab = sit("5 20", mode="referee", real_dice=True)
    assert tab.actions == [f"throw {face}" for face in range(1, 7)]
    tab.act("throw 4")
    assert tab.actions == ["move 5 9", "move 20 24"]


def test_helper_needs_no_entry_for_a_real_die_and_marks_a_winner(open_tab):
    tab = open_tab("#/new/clovece?players=red,green&mode=helper&first=red")
    assert tab.device.awake
    tab.tap("open", "more")
    tab.tap("real-dice", "red")
    tab.tap("close")
    tab.act("by-hand")
    assert tab.actions == ["throw"]
    tab.tap_and_confirm("winner", "green")
    assert tab.main["data-status"] == "over"
    assert "Green Dino wins!" in tab.text


def test_a_real_die_in_helper_holds_the_table_like_any_throw(open_tab):
    tab = open_tab("#/new/clovece?players=red,green&mode=helper&first=red&pace=fast")
    tab.tap("open", "more")
    tab.tap("real-dice", "red")
    tab.tap("close")
    tab.act("by-hand")
    assert sum(tab.device.pauses) >= 0.5


def test_stopping_tracking_confirms_the_move_that_was_called(sit):
    tab = sit("5", "21", face=3, mode="referee")
    tab.tap("open", "more")
    tab.tap_and_confirm("enter", "stop-tracking")
    assert "Green Dino, throw the die!" in tab.text


def test_giving_the_turn_confirms_the_move_that_was_called(sit):
    tab = sit("5", "21", face=3, mode="referee")
    tab.tap("fix")
    tab.tap("give-turn", "red")
    assert out(tab) == ["8"]
    assert "Red Dino, the turn goes to you. Throw the die!" in tab.text


def test_fixing_a_piece_to_where_the_throw_takes_it_spends_the_throw(sit):
    tab = sit("5", "21 30", face=3, mode="referee")
    tab.tap("fix")
    tab.tap("hold", "try red 5 piece")
    tab.tap("put", "8")
    tab.act("throw")
    assert out(tab) == ["8"]


def test_two_taps_on_play_again_make_one_game(sit):
    tab = sit("40 goal2 goal3 goal4", face=1)
    tab.call(lambda: [tab.app.tapped(Tap("rematch")) for _ in range(2)])
    assert len(tab.run(tab.app.games.summaries())) == 2


def test_in_helper_a_throw_keeps_its_thrower_s_colour_while_the_next_is_called(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green&first=red&mode=helper&seed=1&pace=instant")
    tab.act("throw")
    (call,) = tab.find(data_action="throw")
    assert "seat-green" in call["class"]
    assert 'class="tray seat-red"' in tab.device.markup


def test_a_tap_with_no_animation_is_drawn_once(open_tab):
    tab = open_tab("#/new/clovece?players=red,green&pace=instant")
    before = tab.device.paints
    tab.act()
    assert tab.device.paints == before + 1


@pytest.mark.parametrize("game", ["clovece", "clovece-turnaj", "evoluce", "ostrov"])
def test_referees_sheet_has_six_controls_at_most_with_those_that_programs_look_for(open_tab, game):
    tab = open_tab(f"#/new/{game}?players=red,green&mode=referee")
    outside = len(tab.find(tag="button") + tab.find(tag="a"))
    tab.tap("open", "more")
    assert len(tab.find(tag="button") + tab.find(tag="a")) - outside <= 6
    assert all(tab.find(data_command=command) for command in ("fix", "redo", "menu"))


def test_a_piece_that_stood_elsewhere_before_the_throw_is_fixed_and_the_throw_still_counts(sit):
    tab = sit("5 20", face=3, mode="referee")
    tab.tap("fix")
    tab.tap("hold", "try red 5 piece")
    tab.tap("put", "9")
    tab.tap("stood-before")
    assert tab.actions == ["move 9 12", "move 20 23"]
