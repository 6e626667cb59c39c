"""The menu, set-up, and a set-up as an address."""

import pytest

from prehistoric.core.step import game_for
from prehistoric.games.catalogue import GAMES, find_title, titles
from tests.support.people import add_person, give_seat


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_on_set_up_starts_a_game_against_the_computer(open_tab, game):
    tab = open_tab(f"#/setup/{game}")
    tab.tap("start")
    assert tab.main["data-game"] == game
    assert [player.level for player in tab.app.screen.match.setup.players] == [None, "easy"]


@pytest.mark.parametrize("game", GAMES)
def test_two_taps_on_set_up_reach_the_helper(open_tab, game):
    tab = open_tab(f"#/setup/{game}")
    tab.tap("mode", "helper")
    tab.tap("start")
    assert tab.app.screen.match.setup.mode == "helper"
    assert tab.actions


@pytest.mark.parametrize("game", GAMES)
def test_every_option_can_be_chosen(open_tab, game):
    tab, offered = open_tab(f"#/setup/{game}"), set()
    for mode in find_title(game).modes:
        tab.tap("mode", mode)
        tab.tap("open", "options")
        for setting in [control["data-value"] for control in tab.find(data_command="option")]:
            if tab.find(data_value=setting):
                tab.tap("option", setting)
                offered |= {
                    control["data-value"].split("=")[0] for control in tab.find(data_command="option")
                }
    lengths = find_title(game).lengths
    offered |= {name for options in lengths.choices.values() for name in options} if lengths else set()
    assert offered == {option.name for option in find_title(game).options}


def test_set_up_is_remembered(open_tab):
    tab = open_tab("#/setup/clovece")
    tab.tap("seat", "blue")
    give_seat(tab, "green", "level", "hard")
    add_person(tab, "  Anička ")
    tab.tap("open", "options")
    tab.tap("option", "three_tries=when-stuck")
    tab.tap("start")
    first = tab.app.screen.match.setup
    again = open_tab("#/setup/clovece", storage=tab.device.storage)
    again.tap("start")
    second = again.app.screen.match.setup
    assert (second.players, second.options) == (first.players, first.options)
    assert (second.player("red").name, second.options["three_tries"]) == ("Anička", "when-stuck")


@pytest.mark.parametrize(
    "kept", [7, {"players": [{"colour": "pink"}]}, {"mode": "x", "players": [], "options": {"a": 1}}]
)
def test_a_damaged_memory_falls_back_to_the_usual_set_up(open_tab, kept):
    tab = open_tab("#/")
    tab.run(tab.app.settings.remember("setup/clovece", kept))
    tab.go("#/setup/clovece")
    tab.tap("start")
    assert tab.app.screen.match.setup.seats == ("red", "green")


def test_too_few_players_cannot_start(open_tab):
    tab = open_tab("#/setup/clovece")
    give_seat(tab, "green", "nobody")
    assert tab.find(data_command="start", disabled=True)
    assert "2, 3" in tab.text


@pytest.mark.parametrize(
    ("answer", "mode", "asks_again"), [("same-board", "referee", False), ("use-helper", "helper", True)]
)
def test_referee_first_asks_whether_the_board_is_the_same(open_tab, answer, mode, asks_again):
    tab = open_tab("#/setup/clovece?mode=referee")
    tab.tap("start")
    tab.tap(answer)
    assert tab.app.screen.match.setup.mode == mode
    tab.go("#/setup/clovece?mode=referee")
    tab.tap("start")
    assert bool(tab.find(data_command="same-board")) == asks_again


@pytest.mark.parametrize("taps", [[("open", "options"), ("start", "under-way")], [("lay-out",)]])
def test_every_way_to_begin_with_too_few_players_says_why_not(open_tab, taps):
    tab = open_tab("#/setup/clovece?mode=referee")
    give_seat(tab, "green", "nobody")
    for tap in taps:
        tab.tap(*tap)
    assert tab.main["id"] == "setup"
    assert "cannot be 1" in tab.text
    assert not tab.find(tag="dialog")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("chess?players=red,green", "no game “chess”"),
        ("clovece", "names no players"),
        ("clovece?players=red", "cannot be 1"),
        ("clovece?players=red,red", "same colour"),
        ("clovece?players=red,pink", "“pink” does not play"),
        ("clovece?players=red,green:genius", "level “genius”"),
        ("clovece?players=red,green&mode=dream", "no mode “dream”"),
        ("clovece?players=red,green&pieces=9", "pieces cannot be “9”"),
        ("clovece?players=red,green&colour=1", "no option “colour”"),
        ("clovece?players=red,green&pace=warp", "pace cannot be “warp”"),
        ("clovece?players=red,green&seed=x", "whole number"),
        ("domino?players=red,green&mode=referee", "no mode “referee”"),
    ],
)
def test_a_bad_address_names_its_cause_and_leads_back(open_tab, address, words):
    tab = open_tab(f"#/new/{address}")
    assert words in tab.text
    tab.tap("menu")
    assert tab.find(id="menu")


def test_every_number_of_pairs_is_within_reach(open_tab):
    tab = open_tab("#/setup/pexeso")
    tab.tap("length", "5")
    for symbol, reached in (("minus", [4, 3, 2, 2]), ("plus", [*range(3, 21), 20])):
        for pairs in reached:
            (step,) = tab.find(id=f"length-ui-{symbol}")
            tab.tap("length", step["data-value"])
            assert game_for(tab.app.screen.plan.setup()).pairs == pairs


@pytest.mark.parametrize("game", [t.id for t in titles() if t.lengths and t.lengths.unit == "pieces"])
def test_each_length_names_the_pieces_that_the_game_begins_with(open_tab, game):
    tab = open_tab(f"#/setup/{game}")
    counts = [int(control["data-value"]) for control in tab.find(data_command="length")]
    assert len(counts) >= 2
    for count in counts:
        tab.tap("length", str(count))
        assert [each["data-value"] for each in tab.find(data_command="length", aria_pressed="true")] == [
            str(count)
        ]
        rules = game_for(tab.app.screen.plan.setup())
        assert sum(piece.owner == "red" for piece in rules.pieces(rules.start())) == count


def test_the_time_limit_outlasts_a_look_at_the_rules(open_tab):
    tab = open_tab("#/setup/clovece")
    tab.tap("open", "time")
    tab.tap("minutes", "20")
    for address in ("#/rules/clovece", "#/setup/clovece"):
        tab.go(address)
    assert "20 min" in tab.text
    tab.tap("start")
    assert tab.app.screen.match.setup.minutes == 20


def test_referee_can_seat_the_computer_but_not_from_a_set_up_of_the_first_release(open_tab):
    tab = open_tab("#/setup/ostrov?mode=referee")
    tab.tap("dice", "real")
    assert [(p.level, p.real_dice) for p in tab.app.screen.plan.setup().players] == [
        (None, True),
        ("easy", False),
    ]
    players = [{"colour": "red", "level": None}, {"colour": "green", "level": "easy"}]
    kept = {"mode": "referee", "players": players, "options": {}, "first": None, "board": ""}
    tab.run(tab.app.settings.remember("setup/clovece", kept))
    tab.go("#/setup/clovece")
    assert tab.app.screen.plan.setup().people == ("red", "green")


def test_an_address_can_start_the_remembered_set_up(open_tab):
    assert open_tab("#/setup/ostrov?mode=helper&start").app.screen.match.setup.mode == "helper"


def test_choices_survive_a_reload(open_tab):
    tab = open_tab("#/setup/clovece")
    tab.tap("seat", "blue")
    tab.tap("option", "die=colour")
    tab.tap("mode", "helper")
    give_seat(tab, "blue", "own-dice", "real")
    assert open_tab("#/setup/clovece", storage=tab.device.storage).app.screen.plan == tab.app.screen.plan


ODDITIES = [
    [],
    {},
    7,
    None,
    "x",
    [[]],
    [{"colour": "pink"}],
    [{"colour": []}],
    [{"colour": "red", "level": []}],
]


@pytest.mark.parametrize("part", ["mode", "players", "options", "first", "board"])
def test_a_remembered_setup_of_any_shape_opens(open_tab, part):
    tab = open_tab()
    players = [{"colour": "red"}, {"colour": "green"}]
    kept = {"mode": "screen", "players": players, "options": {}, "first": None, "board": ""}
    for oddity in ODDITIES:
        tab.run(tab.app.settings.remember("setup/clovece", kept | {part: oddity}))
        for address in ("#/rules/clovece", "#/setup/clovece"):
            tab.go(address)
        assert list(tab.app.screen.plan.players) in (["red", "green"], [])
        tab.go("#/")


@pytest.mark.parametrize("oddity", [[], {"a": []}, 7])
def test_nothing_else_that_is_remembered_blocks_a_game(open_tab, oddity):
    tab = open_tab()
    for topic in (
        "name/red",
        "little",
        "seats",
        "present",
        "person/x",
        "album/guests",
        "board/clovece",
        "game/clovece",
        "told-offline",
    ):
        tab.run(tab.app.settings.remember(topic, oddity))
    tab.go("#/setup/clovece")
    tab.tap("start")
    assert tab.app.screen.match.setup.player("red").name == ""
