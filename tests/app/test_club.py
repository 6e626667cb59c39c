import codecs
import csv
import io

import pytest

from prehistoric.core.boardfile import write_board
from prehistoric.screens.club.spreadsheet import write_csv
from tests.support.workshop import lopsided


def add_table(tab, name, mode="helper", **names):
    tab.tap("new")
    tab.enter("table", name)
    for colour, player in names.items():
        tab.enter(colour, player)
    tab.tap("mode", mode)
    tab.tap("start")


def tables(tab):
    return [link["href"] for link in tab.find(href=True) if link["href"].startswith("#/game/")]


def exported(tab, what):
    tab.tap("export", what)
    _name, content, _media_type = tab.device.downloads[-1]
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))


def test_tables_are_kept_side_by_side_in_counting_order(open_tab):
    tab = open_tab("#/club")
    add_table(tab, "Table 10", "screen")
    add_table(tab, "Table 2", "referee", red="<b>Eva</b>")
    tab.tap("same-board")
    two, ten = tables(tab)
    tab.go(two)
    tab.act()
    tab.go("#/new/clovece-turnaj?players=red,green")
    tab.go("#/club")
    assert tables(tab) == [two, ten]
    assert "<b>Eva</b>" in tab.text
    tab.go(two)
    tab.tap("open", "more")
    assert (tab.step, bool(tab.find(data_command="fix"))) == (1, True)


def test_a_table_needs_a_name_and_two_players_and_keeps_what_was_typed(open_tab):
    tab = open_tab("#/club")
    add_table(tab, " ", red="Eva")
    assert "Give the table a name." in tab.text
    tab.enter("table", "Final")
    for colour in ("blue", "green", "yellow"):
        tab.tap("seat", colour)
    tab.tap("start")
    assert "The number of players cannot be 1." in tab.text
    tab.enter("green", "Jan")
    tab.tap("start")
    assert [row[1:3] for row in exported(tab, "placings")[1:]] == [["Final", "Eva"], ["Final", "Jan"]]


def test_a_table_sits_as_the_club_says_and_its_names_can_be_corrected(open_tab):
    tab = open_tab("#/club")
    tab.tap("new")
    tab.tap("sit-earlier", "green")
    add_table(tab, "Final", red="Eav", green="Jan")
    (table,) = tab.app.screen.tables
    tab.tap("edit")
    tab.enter(f"{table.key}-red", "Eva")
    tab.tap("rename")
    assert [row[2] for row in exported(tab, "placings")[1:]] == ["Eva", "Jan", "Blue Dino", "Yellow Dino"]
    tab.go(f"#/game/{table.key}")
    assert tab.app.screen.match.setup.seats == ("red", "green", "blue", "yellow")


def test_referee_asks_about_the_board_until_it_is_known(open_tab):
    tab = open_tab("#/club")
    add_table(tab, "A", "referee")
    assert not tables(tab)
    tab.tap("close")
    tab.tap("start")
    tab.tap("use-helper")
    add_table(tab, "B", "referee")
    tab.tap("same-board")
    add_table(tab, "C", "referee")
    assert [table.mode for table in tab.app.screen.tables] == ["helper", "referee", "referee"]


def test_a_dispute_is_on_the_tables_board_or_else_the_familys(open_tab):
    tab, own = open_tab("#/club"), lopsided("clovece")
    add_table(tab, "A", "screen")
    tab.run(tab.app.boards.documents.put("own", write_board(own)))
    tab.run(tab.app.boards.put_on_table("clovece", "own"))
    add_table(tab, "B", "helper")
    add_table(tab, "C", "referee")
    on_own = []
    for address in (*tables(tab), "#/game"):
        tab.go(address.replace("game", "dispute"))
        on_own.append(tab.app.screen.game.board == own)
    assert on_own == [False, True, True, True]


def test_a_damaged_table_is_named_and_the_others_stay(open_tab):
    tab = open_tab("#/club")
    add_table(tab, "A")
    add_table(tab, "B")
    tab.device.storage.texts[tables(tab)[0].replace("#/game", "head")] = "{"
    tab = open_tab("#/club", storage=tab.device.storage)
    assert {row[1] for row in exported(tab, "placings")[1:]} == {"B"}
    assert "“A” cannot be read" in tab.text


def test_placings_and_throws_are_exported(open_tab):
    tab = open_tab("#/club?lang=cs")
    add_table(tab, "U okna; vlevo", red="=Žofie", blue='Jan "Rex"')
    tab.go(tables(tab)[0])
    tab.act()
    tab.tap_and_confirm("winner", "blue")
    tab.go("#/club")
    _heading, (*who, face) = exported(tab, "throws")
    assert who == ["1", "U okna; vlevo", "'=Žofie", "červená", "1"]
    heading, first, second, *others = exported(tab, "placings")
    assert heading[:6] == ["Partie", "Stůl", "Hráč", "Barva", "Pořadí", "Počet hodů"]
    assert first[2:6] == ['Jan "Rex"', "modrá", "1", "0"]
    assert (second[4:6], second[5 + int(face)], len(others)) == (["", "1"], "1", 2)


def edit(tab, number, command, name=None):
    key = tables(tab)[number].rpartition("/")[2]
    tab.tap("edit", key)
    if name is not None:
        tab.enter(key, name)
    tab.tap(command)


def numbered(tab):
    return {table: int(number) for number, table, *_ in exported(tab, "placings")[1:]}


def test_an_export_has_what_another_tab_has_played(open_tab):
    tab = open_tab("#/club")
    add_table(tab, "A")
    other = open_tab(tables(tab)[0], storage=tab.device.storage)
    other.act()
    assert len(exported(tab, "throws")) == 2
    other.go("#/club")
    add_table(other, "B")
    tab.call(tab.app.stored_elsewhere)
    assert len(tables(tab)) == 2


def test_a_table_keeps_its_number_whatever_is_added_renamed_or_removed(open_tab):
    tab = open_tab("#/club")
    other = open_tab("#/club", storage=tab.device.storage)
    add_table(tab, "C")
    add_table(tab, "B")
    assert numbered(tab) == {"B": 1, "C": 2}
    edit(tab, 1, "remove")
    assert numbered(tab) == {"B": 1}
    tab.tap("notice-undo")
    assert numbered(tab) == {"B": 1, "C": 2}
    edit(tab, 1, "remove")
    edit(tab, 0, "rename", " Final ")
    add_table(tab, "A")
    assert numbered(other) == numbered(tab) == {"Final": 1, "A": 3}


def test_no_two_tables_get_one_name(open_tab):
    tab = open_tab("#/club")
    other = open_tab("#/club", storage=tab.device.storage)
    add_table(tab, "Final")
    add_table(other, "FINAL")
    assert "called “FINAL” already" in other.text
    add_table(tab, "Semifinal")
    edit(tab, 1, "rename", "final")
    assert "called “final” already" in tab.text
    assert list(numbered(tab)) == ["Final", "Semifinal"]


def test_a_table_that_another_tab_is_playing_is_left_alone(open_tab):
    tab = open_tab("#/club")
    add_table(tab, "A")
    open_tab(tables(tab)[0], storage=tab.device.storage)
    edit(tab, 0, "remove")
    assert "open in another tab" in tab.text
    edit(tab, 0, "rename", "B")
    assert list(numbered(tab)) == ["A"]


def test_names_outlive_a_stray_tap_on_the_seat_and_a_closed_app(open_tab):
    tab = open_tab("#/club")
    tab.tap("new")
    tab.enter("table", "Final")
    tab.enter("red", "Eva")
    tab.tap("seat", "red")
    tab.tap("seat", "red")
    assert tab.find(value="Eva")
    tab = open_tab("#/club", storage=tab.device.storage)
    tab.tap("new")
    tab.tap("start")
    assert exported(tab, "placings")[1][1:3] == ["Final", "Eva"]
    tab.tap("new")
    assert not tab.find(value="Eva")


def test_the_file_is_what_a_czech_excel_expects():
    assert write_csv([["Žofie", 3], ["a;b", ""]]) == codecs.BOM_UTF8 + 'Žofie;3\r\n"a;b";\r\n'.encode()


@pytest.mark.parametrize("name", ["=1+1", "+420", "-Eva", "@Eva", " =1", "\tEva", "1/4", "1. 2."])
def test_a_name_that_looks_like_a_formula_or_a_date_stays_text(name):
    assert write_csv([[name]]).decode("utf-8-sig") == f"'{name}\r\n"


@pytest.mark.parametrize("name", ["Marie-Anne", "1. stůl", "7"])
def test_any_other_name_is_left_alone(name):
    assert write_csv([[name]]).decode("utf-8-sig") == f"{name}\r\n"
