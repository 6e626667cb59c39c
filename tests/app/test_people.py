"""People: seating them by their faces, and what follows them from game to game."""

import json
from pathlib import Path

import pytest

from prehistoric.core.family import FULL_HANDICAP, SMALL_HANDICAP
from prehistoric.storage import albums, people
from tests.support.people import add_person, give_seat
from tests.support.workshop import photo

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats"


def table(tab):
    """Each seat's name, or its computer's level, and its help."""
    return {p.colour: (p.level or p.name, p.little) for p in tab.app.screen.plan.setup().players}


def play_pexeso_alone(tab):
    """Two pairs, from the set-up, with whoever has the red seat."""
    if "green" in tab.app.screen.plan.players:
        give_seat(tab, "green", "nobody")
    tab.tap("length", "5")
    for count in "432":
        tab.tap("length", count)
    tab.tap("start")
    for n in range(200):
        if tab.main["data-status"] != "over":
            tab.act(tab.actions[n * n // 3 % len(tab.actions)])
    assert tab.main["data-status"] == "over"


def test_a_face_takes_a_guests_seat_then_the_stand_ins_then_a_free_one(open_tab):
    tab = open_tab("#/setup/clovece")
    anna = add_person(tab, "Anna", FULL_HANDICAP)
    assert table(tab) == {"red": ("Anna", 2), "green": ("easy", 0)}
    tom, dad = add_person(tab, "Tom"), add_person(tab, "Dad")
    assert table(tab) == {"red": ("Anna", 2), "blue": ("Dad", 0), "green": ("Tom", 0)}
    for person in (dad, tom):
        tab.tap("face", person.key)
    assert table(tab) == {"red": ("Anna", 2), "green": ("easy", 0)}
    tab.tap("face", anna.key)
    assert table(tab) == {"red": ("", 0), "green": ("easy", 0)}


def test_help_follows_the_person_through_a_swap_a_computer_and_another_game(open_tab):
    tab = open_tab("#/setup/clovece")
    anna, _dad = add_person(tab, "Anna", FULL_HANDICAP), add_person(tab, "Dad")
    give_seat(tab, "green", "person", anna.key)
    assert table(tab) == {"red": ("Dad", 0), "green": ("Anna", 2)}
    give_seat(tab, "green", "little", "1")
    give_seat(tab, "green", "level", "hard")
    tab.tap("mode", "helper")
    assert table(tab) == {"red": ("Dad", 0), "green": ("", 0)}
    tab = open_tab("#/setup/domino", storage=tab.device.storage)
    tab.tap("face", anna.key)
    assert table(tab) == {"red": ("Dad", 0), "green": ("Anna", SMALL_HANDICAP)}
    assert "the best move" in tab.text
    tab.go("#/setup/clovece-turnaj")
    tab.tap("face", anna.key)
    tab.tap("start")
    assert tab.app.people.get(anna.key).little == SMALL_HANDICAP


def test_a_guest_can_be_little_without_a_name_and_passes_it_on_to_nobody(open_tab):
    tab = open_tab("#/setup/clovece")
    give_seat(tab, "red", "little", "2")
    tab.go("#/setup/domino")
    assert table(tab)["red"] == ("", 2)
    add_person(tab, "Dad")
    assert table(tab)["red"] == ("Dad", 0)


def test_a_record_follows_the_person_and_none_is_set_with_the_clue(open_tab):
    tab = open_tab("#/setup/pexeso?pace=instant")
    add_person(tab, "Anna")
    play_pexeso_alone(tab)
    assert "Best:" in tab.text
    tab.go("#/setup/pexeso")
    tom = add_person(tab, "Tom", FULL_HANDICAP)
    give_seat(tab, "red", "person", tom.key)
    give_seat(tab, "blue", "nobody")
    play_pexeso_alone(tab)
    assert "Best:" not in tab.text
    assert "does not count as a record" in tab.text


def test_a_photo_is_a_face_until_a_drawn_one_replaces_it_or_its_person_goes(open_tab):
    tab = open_tab("#/album")
    anna = add_person(tab, "<b>Anna</b>")

    def photos():
        return [key for key in tab.device.storage.texts if key.startswith("picture/")]

    for way_out in (("face", "girl"), ("remove",)):
        tab.go(f"#/person/{anna.key}")
        tab.pick("photo", "anna.png", photo())
        tab.tap("done")
        assert len(photos()) == len(tab.find(tag="img")) == 1
        assert "<b>Anna</b>" in tab.text
        tab.go(f"#/person/{anna.key}")
        tab.tap(*way_out)
        tab.go("#/album")
        assert not photos()
    assert not any("Anna" in text for text in tab.device.storage.texts.values())


def test_deleting_a_person_is_behind_the_door_and_undo_brings_everything_back(open_tab):
    tab = open_tab("#/setup/pexeso")
    anna = add_person(tab, "Anna")
    play_pexeso_alone(tab)
    tab.go("#/album")
    tab.follow(f"#/person/{anna.key}?back=album/{anna.key}")
    assert not tab.find(data_command="remove")
    tab.pass_door()
    tab.pick("photo", "anna.png", photo())
    tab.tap("done")
    before = dict(tab.device.storage.texts)
    tab.go(f"#/person/{anna.key}")
    tab.tap("remove")
    assert not tab.app.people.all()
    assert len([key for key, text in before.items() if tab.device.storage.texts.get(key) != text]) == 4
    tab.tap("notice-undo")
    assert tab.device.storage.texts == before
    assert "Anna" in tab.text


@pytest.mark.parametrize("names", [("Anna", "Tom", "Dad"), ("Anna", "Dad", "Tom")])
def test_a_game_that_was_never_set_up_seats_those_who_have_just_played(open_tab, names):
    tab = open_tab("#/setup/clovece")
    for name in names:
        add_person(tab, name)
    seated = table(tab)
    tab.go("#/setup/pexeso")
    assert table(tab) == seated


def test_the_names_helps_and_records_of_the_first_release_become_people(open_tab):
    tab = open_tab()
    old = {
        "name/red": "Anička",
        "name/green": " táta ",
        "name/yellow": "ANIČKA",
        "name/brown": "",
        "little": {"name:anička": 2, "name:ota": 1, "name:táta": 0, "seat:blue": 1},
        "game/pexeso": {"best-6": 9},
        "game/evoluce": {"name-1": "hidden", "name-2": "lake", "name-3": "cactus", "picture-3": "9"},
        "box": {"name-1": "wood"},
    }
    texts = {f"settings/{topic}": json.dumps({"version": 1, "value": value}) for topic, value in old.items()}
    tab.device.storage.texts |= texts
    for _ in range(2):
        tab = open_tab("#/setup/clovece?mode=helper", storage=tab.device.storage)
        everyone, recall = tab.app.people.all(), tab.app.settings.recall
        assert [(each.name, each.little) for each in everyone] == [("Anička", 2), ("Ota", 1), ("táta", 0)]
        assert table(tab)["red"] == ("Anička", 2)
        assert recall("seats")["blue"] == {"little": 1}
        assert recall(f"game/pexeso/{everyone[0].key}") == {"best-6": 9}
        assert recall("box") == {"name-1": "wood", "name-2": "lake", "name-9": "cactus"}


def test_a_backup_made_by_the_first_release_brings_its_people_and_their_games(open_tab):
    tab = open_tab()
    for _ in range(2):
        tab.go("#/settings")
        tab.pick("backup", "backup.json", (SAMPLES / "backup-1-names.json").read_bytes())
        tab.go("#/album")
        results = [albums.Albums(tab.app.settings).get(each.key).results for each in tab.app.people.all()]
        assert results == [(("ostrov", False, ()),), (("ostrov", True, ()),)]
    tab.go("#/setup/ostrov")
    assert table(tab) == {"red": ("Anička", FULL_HANDICAP), "green": ("Táta", 0)}
    assert tab.app.settings.recall("box") == {"name-2": "rybník"}


def test_an_old_backup_does_not_bring_a_renamed_person_back_as_another(open_tab):
    tab = open_tab()
    for _ in range(2):
        tab.go("#/settings")
        tab.pick("backup", "backup.json", (SAMPLES / "backup-1-names.json").read_bytes())
        tab.go("#/album")
        tab.go(f"#/person/{tab.app.people.all()[0].key}")
        tab.enter("name", "Anna")
        tab.tap("done")
    assert [person.name for person in tab.app.people.all()] == ["Anna", "Táta"]


def test_the_sample_of_each_version_of_a_person_and_an_album_opens(open_tab):
    assert people.VERSION == albums.VERSION == 1
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (SAMPLES / "backup-1-people.json").read_bytes())
    (anna,) = tab.app.people.all()
    assert anna[1:] == ("Anička", "girl", "", FULL_HANDICAP, "Aničko")
    album = albums.Albums(tab.app.settings).get(anna.key)
    assert album == ((("pexeso", True, ("easy",)), ("ostrov", False, ())), {"domino"})


def test_a_person_or_an_album_from_a_newer_version_is_left_alone(open_tab):
    tab = open_tab("#/setup/pexeso")
    newer = {"version": 2, "name": "Eva", "games": "packed"}
    for topic in ("person/1", "album/guests"):
        tab.run(tab.app.settings.remember(topic, newer))
    play_pexeso_alone(tab)
    assert not tab.app.people.all()
    assert tab.app.settings.recall("album/guests") == tab.app.settings.recall("person/1") == newer
