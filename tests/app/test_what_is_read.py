"""A screen reads what it shows, however much else is stored."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.match import Match
from tests.support.games import make_setup, played_match
from tests.support.workshop import photo


def with_photo(game, side):
    picture = "data:image/png;base64," + b64encode(photo((side, side))).decode()
    return replace(our_board(game), picture=picture)


@pytest.fixture
def tab(open_tab):
    """`tab.read` collects the keys that storage hands over."""
    tab = open_tab()
    tab.read, tab.storage, read = set(), tab.device.storage, tab.device.storage.read

    async def noting(prefix):
        texts = await read(prefix)
        tab.read.update(texts)
        return texts

    tab.storage.read = noting
    return tab


def add_game(tab, board):
    return tab.run(tab.app.games.add(Match(make_setup(board.game, board=board), seed=1)))


def kinds(keys):
    return {key.partition("/")[0] for key in keys}


def as_an_earlier_release(tab, key):
    summary = json.loads(tab.storage.texts[f"summary/{key}"])
    earlier = {k: v for k, v in summary.items() if k not in ("actor", "winners", "places", "pictures")}
    tab.storage.texts[f"summary/{key}"] = json.dumps(earlier)


def test_a_set_up_reads_no_other_games_photos(tab):
    tab.run(tab.app.boards.documents.put("island", write_board(with_photo("ostrov", 20))))
    tab.go("#/setup/clovece")
    assert "picture" not in kinds(tab.read)
    tab.go("#/setup/ostrov")
    assert "picture" in kinds(tab.read)


def test_deleting_a_game_reads_no_other_game_or_photo(tab):
    add_game(tab, with_photo("ostrov", 20))
    others = set(tab.storage.texts)
    tab.run(tab.app.games.remove(add_game(tab, with_photo("clovece", 30))))
    assert set(tab.storage.texts) == others
    assert kinds(tab.read & others) == {"summary"}


@pytest.mark.parametrize("user", ["board", "game", "earlier game"])
def test_a_photo_goes_only_with_its_last_user(tab, user):
    board = with_photo("clovece", 20)
    if user == "board":
        tab.run(tab.app.boards.documents.put("own", write_board(board)))
    else:
        other = add_game(tab, board)
        if user == "earlier game":
            as_an_earlier_release(tab, other)
    tab.run(tab.app.games.remove(add_game(tab, board)))
    assert "picture" in kinds(tab.storage.texts)
    tab.run(tab.app.boards.remove("clovece", "own") if user == "board" else tab.app.games.remove(other))
    assert not tab.storage.texts


def test_the_club_replays_a_table_only_if_an_earlier_release_saved_it_and_only_once(tab):
    match = played_match(replace(make_setup("clovece-turnaj"), table_name="Final"))
    key = tab.run(tab.app.games.add(match, over=True))
    tab.go("#/club")
    page, stored = tab.device.markup, dict(tab.storage.texts)
    assert "medal" in page
    assert kinds(tab.read) == {"summary"}

    as_an_earlier_release(tab, key)
    tab.go("#/club")
    assert (tab.device.markup, tab.storage.texts) == (page, stored)
