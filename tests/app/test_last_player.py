"""When one player is left, the game is over and they have their place."""

import pytest

from prehistoric.core.game import Outcome
from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from tests.support.games import make_setup, play_at_random

RACES = ["clovece", "clovece-turnaj", "stehovani", "evoluce", "ostrov", "nocni-souboj", "tyrannosaurus"]
FOUR = "red,blue,green,yellow"


def helped(game, players, *log, **options):
    return Match(make_setup(game, players, mode="helper", first="red", **options), 1, log)


def reopen(open_tab, match):
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    return tab


@pytest.mark.parametrize(
    ("game", "options"),
    [(game, {}) for game in GAMES if game not in ("ostrov", "trex-na-lovu")]
    + [("pexeso", {"deck": "cardboard"})],
)
def test_the_last_player_wins_when_the_other_is_out(open_tab, game, options):
    tab = reopen(open_tab, helped(game, "red,green", "out red", **options))
    assert (tab.main["data-status"], tab.actions) == ("over", [])
    assert "Green Dino wins!" in tab.text
    tab.tap("undo")
    assert tab.main["data-status"] == "waiting"


@pytest.mark.parametrize("game", RACES)
@pytest.mark.parametrize(
    "log", [("out blue", "out yellow", "winner green"), ("winner green", "play-on", "out blue", "out yellow")]
)
def test_the_last_player_takes_the_place_after_those_who_finished(game, log):
    assert helped(game, FOUR, *log).step.outcome == Outcome(("green",), ("green", "red"), final=True)


def test_on_the_island_the_last_player_must_still_reach_the_lagoon():
    assert not helped("ostrov", "red,green", "out red").step.over


def test_the_last_prey_runs_on():
    assert not helped("trex-na-lovu", "red,blue,green", "out blue").step.over


@pytest.mark.parametrize("game", ["domino", "pexeso"])
def test_a_game_for_one_is_played(game):
    assert not helped(game, "red").step.over


@pytest.mark.parametrize("mode", ["screen", "referee"])
def test_nobody_throws_alone_on_the_island_once_it_has_a_winner(mode):
    walkovers = 0
    for seed in range(12):
        match = Match(make_setup("ostrov", FOUR, mode=mode), seed)
        for _ in play_at_random(match, for_places=True):
            finished, lost = match.state.finished, match.game.lost(match.state.fields)
            if finished and lost and len(finished) + len(lost) == 3:
                (last,) = {0, 1, 2, 3} - {*finished, *lost}
                assert match.step.outcome.final
                assert match.step.outcome.places[len(finished)] == match.setup.seats[last]
                walkovers += 1
    assert walkovers


@pytest.mark.parametrize(
    ("log", "winners"),
    [
        (("out red", "throw 3", "throw 6"), ("green",)),
        (("out red", "throw 3", "winner green"), ("green",)),
        (("out red", "throw 3", "end"), ()),
        (("out red", "throw 3", "out green"), ()),
        (("out red", "throw 3", "in red", "winner red"), ("red",)),
    ],
)
def test_a_save_in_which_a_lone_player_threw_on_opens_whole(open_tab, log, winners):
    tab = reopen(open_tab, helped("clovece", "red,green", *log))
    assert (tab.step, tab.app.screen.match.step.outcome.winners) == (len(log), winners)


def test_a_save_in_which_a_lone_player_played_on_for_a_place_opens_whole():
    match = helped("ostrov", "red,blue,green", "out blue", "winner red", "play-on", "throw 2", "winner green")
    assert match.step.outcome.places == ("red", "green", "blue")


def test_a_rematch_is_offered_as_soon_as_the_last_person_is_out(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green:easy&seed=158&first=red")
    match, offers, paint = tab.app.screen.match, {}, tab.device.paint

    def note_the_offer(markup):
        offers.setdefault('data-command="rematch"' in markup, match.step)
        paint(markup)

    tab.device.paint = note_the_offer
    while tab.actions:
        tab.act()
    out_at = next(step for step in match.steps if "red" in match.game.retired(step.state))
    assert offers[True] is out_at
    assert not out_at.over
