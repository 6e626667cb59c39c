"""The album: a bone for every finished game, and never two."""

from dataclasses import replace
from random import Random

import pytest

from prehistoric.games.catalogue import GAMES
from prehistoric.screens.album.dinosaurs import DINOSAURS
from prehistoric.screens.album.skeletons import BONES, dig_of
from prehistoric.storage.albums import Albums
from prehistoric.storage.people import GUESTS
from tests.support.games import make_setup, played_match
from tests.support.people import add_person


def album_of(tab, owner):
    return Albums(tab.app.settings).get(owner)


def finish(tab):
    tab.tap("last-rounds")
    if tab.find(data_command="confirm"):
        tab.tap("confirm")
    random = Random(1)
    while tab.main["data-status"] != "over":
        tab.act(random.choice(tab.actions))


def play(tab, game="ostrov", mode="screen"):
    tab.go(f"#/setup/{game}?mode={mode}")
    tab.tap("start")
    finish(tab)
    return tab.app.screen.match


def backup_of(tab):
    tab.go("#/settings")
    tab.tap("export")
    return tab.device.downloads[-1][1]


def load(tab, backup):
    tab.go("#/settings")
    tab.pick("backup", "backup.json", backup)
    tab.go("#/album")


@pytest.mark.parametrize("mode", ["screen", "helper"])
@pytest.mark.parametrize("game", [game for game in GAMES if game != "clovece-turnaj"])
def test_every_finished_game_digs_up_one_bone_won_or_lost(open_tab, game, mode):
    tab = open_tab("#/album")
    tab.run(tab.app.settings.change(pace="instant"))
    tab.go(f"#/setup/{game}")
    anna = add_person(tab, "Anna")
    match = play(tab, game, mode)
    winners, address = match.step.outcome.winners, tab.device.address
    (bone,) = (link["href"] for link in tab.find(href=True) if link["href"].startswith("#/album"))
    for place in (bone, address, bone):
        tab.go(place)
    beaten = ("easy",) * (mode == "screen" and winners == ("red",))
    assert album_of(tab, anna.key).results == ((game, "red" in winners, beaten),)
    assert len(album_of(tab, GUESTS).results) == (mode == "helper")
    assert len(tab.find(class_="newest")) == 1
    assert tab.find(href=address)


def test_undo_takes_a_mistaken_result_back_and_a_game_that_was_not_played_has_none(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green&mode=helper&pace=instant")
    finish(tab)
    assert len(album_of(tab, GUESTS).results) == 1
    tab.tap("undo")
    assert not album_of(tab, GUESTS).results
    tab.go("#/new/ostrov?players=red,green&mode=helper")
    tab.tap("open", "more")
    tab.tap("enter", "end")
    assert tab.main["data-status"] == "over"
    assert not album_of(tab, GUESTS).results


def test_backups_merge_people_and_albums_without_counting_a_game_twice(open_tab):
    home, cottage = open_tab("#/setup/ostrov"), open_tab("#/setup/ostrov")
    anna = add_person(home, "Anna")
    add_person(cottage, "anna")
    for tab in (home, home, cottage):
        play(tab)
    for _ in range(2):
        load(home, backup_of(cottage))
        load(cottage, backup_of(home))
    for tab in (home, cottage):
        assert len(tab.app.people.all()) == 1
        assert len(album_of(tab, anna.key).results) == 3


def test_an_album_outlives_its_games_and_a_backup_brings_a_deleted_person_back(open_tab):
    tab = open_tab("#/setup/ostrov")
    anna = add_person(tab, "Anna")
    play(tab)
    tab.go("#/")
    (game,) = tab.run(tab.app.games.summaries())
    tab.run(tab.app.games.remove(game.key))
    backup = backup_of(tab)
    tab.run(tab.app.people.remove(anna.key, tab.app.store))
    assert not album_of(tab, anna.key).results
    load(tab, backup)
    assert tab.app.people.all() == [anna]
    assert len(album_of(tab, anna.key).results) == 1


def test_games_that_were_finished_before_there_were_albums_count_by_name(open_tab):
    tab = open_tab("#/album")
    anna, setup = add_person(tab, "Anna"), make_setup("ostrov", "red,green:easy")
    named = replace(setup, players=(replace(setup.players[0], name="ANNA"), setup.players[1]))
    for seed in range(BONES + 1):
        tab.run(tab.app.games.add(played_match(named, seed), over=True))
    for _ in range(2):
        tab.go("#/album")
        assert len(album_of(tab, anna.key).results) == BONES + 1
    tab.tap("dinosaur")
    assert tab.device.speaker.said[-1] == (DINOSAURS[0].fact, "en")
    assert DINOSAURS[0].fact in tab.text


def test_bones_build_each_skeleton_in_turn_and_then_begin_again():
    assert dig_of(0) == ({}, DINOSAURS[0], 0)
    assert dig_of(BONES + 2) == ({DINOSAURS[0]: 1}, DINOSAURS[1], 2)
    again = dig_of(BONES * (len(DINOSAURS) + 1))
    assert (again.current, list(again.finished.values())) == (DINOSAURS[1], [2] + [1] * (len(DINOSAURS) - 1))


def test_a_lesson_is_offered_until_everyone_who_plays_has_done_it(open_tab):
    tab = open_tab("#/setup/ostrov")
    anna = add_person(tab, "Anna")
    tab.go("#/lesson/ostrov?pace=instant")
    while tab.main["data-status"] != "over":
        assert not album_of(tab, anna.key).lessons
        tab.act()
    assert album_of(tab, anna.key).lessons == {"ostrov"}
    tab.go("#/setup/ostrov")
    assert not tab.find(href="#/lesson/ostrov")
    add_person(tab, "Tom")
    assert tab.find(href="#/lesson/ostrov")


def test_the_menus_cup_opens_the_album_and_the_club_is_inside_the_tournament(open_tab):
    assert open_tab().find(href="#/album")
    with_club = [game for game in GAMES if open_tab(f"#/setup/{game}").find(href="#/club")]
    assert (with_club, open_tab().find(href="#/club")) == (["clovece-turnaj"], [])
