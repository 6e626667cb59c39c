"""A family's own decks: making one, playing with it, and carrying it in a backup."""

import json
from io import BytesIO

import pytest
from PIL import Image

from prehistoric.cli.main import main
from prehistoric.core.deckfile import MOST_PICTURES, Deck, read_deck, write_deck
from prehistoric.core.fault import Fault
from tests.support.card_scenes import CardScene
from tests.support.tabletop import jpeg_of

SCENE = CardScene(5, seed=1_000_001, slant=10)
FACE_UP = SCENE.turned(*range(10))


def png(colour):
    file = BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def tab(open_tab):
    tab = open_tab("#/decks?back=setup/pexeso")
    tab.tap("new")
    return tab


def photograph(tab, cards):
    tab.pick("cards", "cards.jpg", jpeg_of(SCENE.frame(cards)))
    return tab.app.screen.pairing


def add_pictures(tab, *colours):
    for colour in colours:
        tab.pick("picture", "toy.png", png(colour))


def decks(tab):
    return [read_deck(stored) for stored in tab.run(tab.app.decks.all()).values()]


def test_one_photo_becomes_a_deck_that_the_screen_deals(tab):
    pairing = photograph(tab, FACE_UP)
    assert sorted(pairing.pairs) == sorted({tuple(sorted((n, SCENE.twin_of(n)))) for n in range(10)})
    tab.tap("keep")
    tab.tap("play")
    tab.tap("start")
    assert len(tab.app.screen.match.state.left) == 10
    assert list(tab.device.photos.values()) == [picture.photo for picture in decks(tab)[0].pictures]
    assert "#own-card-" not in tab.device.markup
    while "#own-card-" not in tab.device.markup:
        tab.act()
    assert "picture " in tab.text


def test_an_odd_card_is_named_and_people_correct_the_pairs(tab):
    pairing = photograph(tab, FACE_UP[:-1])
    assert "The number of cards is odd: 9." in tab.text
    assert "1 card has no twin." in tab.text
    (single,), (one, other) = pairing.singles, pairing.pairs[0]
    tab.tap("part", str(one))
    assert "3 cards have no twin." in tab.text
    tab.tap("single", str(single))
    tab.tap("single", str(other))
    tab.tap("drop", str(one))
    assert "no twin" not in tab.text
    tab.tap("keep")
    assert len(decks(tab)[0].pictures) == 4


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: jpeg_of(SCENE.frame([])), "There are no cards in this photo."),
        (lambda: jpeg_of(SCENE.frame()), "These cards lie face down."),
        (lambda: b"no picture", "picture"),
    ],
    ids=["bare table", "face down", "no picture"],
)
def test_a_bad_photo_gets_its_reason_and_the_deck_stays(tab, content, reason):
    add_pictures(tab, "red")
    tab.pick("cards", "cards.jpg", content())
    assert reason in tab.device.markup.partition("</main>")[2]
    assert len(decks(tab)[0].pictures) == 1
    assert tab.find(data_value="cards")


def test_single_photos_make_a_deck_which_can_be_changed(tab):
    add_pictures(tab, "red", "red")
    assert tab.find(data_command="play", disabled=True)
    add_pictures(tab, "green", "blue")
    tab.enter("name", "<b>Toys</b>")
    tab.tap("rotate", "1")
    (before,) = decks(tab)
    assert (before.name, [picture.turns for picture in before.pictures]) == ("<b>Toys</b>", [0, 1, 0])
    assert "<b>Toys" not in tab.device.markup
    tab.tap("remove", "1")
    assert decks(tab)[0].pictures == before.pictures[::2]
    tab.tap("notice-undo")
    assert decks(tab) == [before]


def test_deleting_the_deck_in_use_brings_our_pictures_back_and_can_be_undone(tab):
    add_pictures(tab, "red", "green")
    tab.tap("play")
    tab.go("#/decks")
    tab.tap("delete")
    assert (decks(tab), tab.device.photos) == ([], {})
    tab.tap("notice-undo")
    assert len(tab.device.photos) == 2


def test_a_deck_travels_in_a_backup_and_is_not_added_twice(tab, open_tab):
    add_pictures(tab, "red", "green")
    tab.tap("play")
    tab.go("#/settings")
    tab.tap("export")
    other = open_tab("#/settings")
    other.pick("backup", "backup.json", tab.device.downloads[-1][1])
    assert "1 deck was added." in other.text
    other.pick("backup", "backup.json", tab.device.downloads[-1][1])
    other.go("#/setup/pexeso")
    assert (decks(other), other.device.photos) == (decks(tab), tab.device.photos)


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"pictures": 3}, {"pictures": [{"photo": "https://example.org/a.png", "turns": 0}]}],
)
def test_a_damaged_deck_is_kept_and_named_and_never_dealt(tab, damage, tmp_path, capsys):
    tab.run(tab.app.decks.put("odd", write_deck(Deck()) | damage))
    tab.run(tab.app.settings.remember("box", {"deck": "odd"}))
    tab.go("#/decks")
    assert "This deck is damaged, or from a newer version." in tab.text
    assert tab.device.photos == {}
    tab.go("#/settings")
    tab.tap("export")
    (path := tmp_path / "backup.json").write_bytes(tab.device.downloads[-1][1])
    assert "odd" in json.loads(path.read_bytes())["decks"]
    assert main(["check", str(path)]) == 1
    assert "decks/odd: " in capsys.readouterr().out


def test_a_deck_has_a_largest_size():
    full = Deck().with_more([str(number) for number in range(MOST_PICTURES)])
    with pytest.raises(Fault, match="That would make 37 pairs"):
        full.with_more(["one more"])
