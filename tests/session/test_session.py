import pytest

from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.session.session import Presenter, Session
from tests.support.device import awaited
from tests.support.games import make_setup


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_a_whole_match_with_no_screen(game):
    players = ",".join(f"{seat}:random" for seat in find_title(game).seating(2))
    session = Session(Match(make_setup(game, players), seed=3))
    awaited(session.play())
    assert session.match.step.over


def test_it_stops_for_a_person_and_saves_each_entry_before_it_is_shown():
    calls = []

    class Watched(Presenter):
        takes_time = True

        async def show(self, entry, events):
            calls.append(entry)

    async def save():
        calls.append("saved")

    session = Session(Match(make_setup("ostrov", "red,green:easy", first="red"), seed=1), Watched(), save)
    awaited(session.play(session.match.by_chance()))
    assert session.request().thrower == "red"
    assert len(session.match.log) > 1
    assert calls == [call for entry in session.match.log for call in ("saved", entry)]


def test_it_starts_from_any_position():
    position = {"red": ["5", "yard", "yard", "yard"], "green": ["8", "yard", "yard", "yard"]}
    session = Session.at(make_setup("clovece", "red,green"), position, "red")
    awaited(session.play("throw 3"))
    after = session.match.game.position(session.match.state)
    assert (sorted(after["red"])[0], after["green"]) == ("8", ["yard"] * 4)
    assert session.request().thrower == "green"


def test_seating_is_stored_with_the_match_and_version_1_keeps_the_fixed_order():
    title, players = find_title("pexeso"), list(map(Player, ("red", "blue", "green")))
    saved = write_match(Match(set_up(title, players, seating=["green", "blue", "red"]), seed=1))
    assert read_match(saved, find_title).setup.seats == ("green", "blue", "red")
    assert read_match(saved | {"version": 1}, find_title).setup.seats == ("red", "blue", "green")
    with pytest.raises(Fault) as refused:
        read_match(saved | {"seating": ["red", "red"]}, find_title)
    assert refused.value.facts == {"part": "seating"}
