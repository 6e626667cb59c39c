"""Setting up for a family's own board, order, pieces and pictures."""

import json
from dataclasses import replace

import pytest

from prehistoric.boardmaking.layout import reseated
from prehistoric.core.boardfile import board_text, our_board
from tests.games.evoluce.table import open_table, position, shown
from tests.support.workshop import photo

WOOD = replace(
    reseated(our_board("clovece"), ("red", "blue", "yellow", "green")),
    name="Děda's",
    shown_as={"blue": "black"},
)


@pytest.fixture
def tab(open_tab):
    tab = open_tab("#/boards/clovece")
    tab.pick("board", "wood.json", board_text(WOOD).encode())
    return tab


def actors(tab, taps):
    seen = []
    for _ in range(taps):
        seen.append(tab.main["data-actor"])
        tab.act()
    return list(dict.fromkeys(seen))


def test_a_stored_board_gives_its_order_and_its_colours(tab):
    tab.go("#/new/clovece?players=green,red,yellow,blue&first=red&seed=1&mode=referee&board= DĚDA'S&lang=cs")
    assert actors(tab, 20) == ["red", "blue", "yellow", "green"]
    assert ("Černý dino" in tab.text, "Modrý dino" in tab.text, tab.device.seats) == (
        True,
        False,
        "blue-black",
    )
    assert tab.find(href="#symbol-black")
    tab.go("#/")
    assert ("Černý dino" in tab.text, tab.device.seats) == (True, "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("mode=helper&order=red,green", "leaves out “blue”"),
        ("mode=helper&order=red,green,blue,green", "names “green” twice"),
        ("mode=helper&order=red,green,blue,teal", "“teal”"),
        ("order=red,green,blue", "the board says who sits where"),
        ("board=Attic", "no board called “Attic” on this device. Its boards: Děda's."),
    ],
)
def test_a_bad_order_or_board_is_named(tab, query, cause):
    tab.go(f"#/new/clovece?players=red,green,blue&{query}")
    assert cause in tab.text


@pytest.mark.parametrize(
    "table", ["pexeso?mode=screen", "domino?mode=helper", "ostrov?mode=helper", "stehovani?mode=helper"]
)
def test_with_no_board_the_address_gives_the_order(tab, table):
    tab.go(f"#/new/{table}&players=red,blue,green,yellow&order=Red, green,yellow,blue")
    assert tab.app.screen.match.setup.seats == ("red", "green", "yellow", "blue")


def test_people_tap_their_order_and_colours_once_for_every_game(tab):
    tab.go("#/setup/pexeso")
    tab.tap("seat", "blue")
    tab.tap("open", "order")
    for seat in ("green", "green", "blue"):
        tab.tap("sit", seat)
    tab.tap("open", "options")
    tab.tap("shown-as", "red pink")
    tab.go("#/setup/clovece?mode=helper")
    tab.tap("seat", "blue")
    tab.tap("start")
    assert tab.app.screen.match.setup.seats == ("green", "blue", "red")
    assert "Pink Dino" in tab.text


def test_an_imported_board_is_referees_only_once_it_is_chosen(tab):
    (key,) = tab.run(tab.app.boards.own("clovece"))
    tab.go("#/setup/clovece?mode=referee")
    chosen = [board.get("data-value", "") for board in tab.find(data_command="board", aria_pressed="true")]
    assert (chosen, "Děda's" in tab.text) == ([""], True)
    tab.tap("board", key)
    assert list(tab.app.screen.plan.players) == ["red", "yellow"]
    tab.tap("open", "options")
    tab.tap("shown-as", "red white")
    tab.pass_door()
    assert tab.app.boards.on_table("clovece") == key
    assert tab.run(tab.app.boards.find("clovece", key)).shown_as == {"blue": "black", "red": "white"}


def test_photos_of_the_box_stand_in_both_games_and_travel_in_a_backup(tab, open_tab):
    tab.go("#/setup/evoluce?mode=referee")
    tab.tap("open", "options")
    tab.go(tab.find(tag="a", href="#/pictures?back=setup/evoluce")[0]["href"])
    tab.pick("photo-1", "notes.txt", b"hello")
    assert "cannot be opened" in tab.text
    for number in range(1, 8):
        tab.pick(f"photo-{number}", "tile.png", photo((number, 9)))
    tab.enter("name-2", "Stego")
    tab.go("#/settings")
    tab.tap("export")
    assert len(json.loads(tab.device.downloads[-1][1])["pictures"]) == 7

    other = open_tab("#/settings")
    other.pick("backup", "backup.json", tab.device.downloads[-1][1])
    other.go("#/new/domino?players=red,green&open_hands=true&seed=1")
    assert list(other.device.photos) == [f"environment-{number}" for number in range(1, 8)]
    assert ("Stego" in other.device.markup, "forest" in other.device.markup) == (True, False)


@pytest.mark.parametrize(("first", "second"), [("d1", "d2"), ("d2", "d1")])
def test_referee_takes_a_tile_either_way_round_in_three_taps(open_tab, first, second):
    tab = open_table(open_tab, position(red={"tiles": ["2-5", "1-3"]}), "lay", mode="referee")
    for tap in ("pick 2-5", f"on {first}", f"lay 2-5 {first} {second}"):
        tab.act(tap)
    assert shown(tab)["map"] == [{"level": 1, first: 2, second: 5}]


def test_every_page_about_a_game_shows_its_seats_in_their_colours(tab):
    tab.go("#/new/clovece-turnaj?players=red,blue&mode=referee&board=Děda's&pace=instant")
    key = tab.app.screen.route.subject
    tab.tap("open", "more")
    tab.tap("enter", "end")
    for page in ("game", "replay", "tally", "dispute"):
        tab.go(f"#/{page}/{key}")
        assert (tab.device.seats, "Blue Dino" in tab.device.markup) == ("blue-black", False), page
