"""Who wins the last rounds (FA-3)."""

from dataclasses import replace

import pytest

from prehistoric.core.colours import HUNTER
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.step import VERSION
from prehistoric.core.sunset import LAST_ROUNDS, furthest, percentages, standings
from prehistoric.games.catalogue import find_title, titles
from prehistoric.games.trex_na_lovu.roles import leaders
from tests.support.games import make_setup, play_at_random, played_match


def at_sunset(setup, seed, called_after):
    match = played_match(setup, seed, called_after)
    if match.step.may_call_last_rounds:
        match.play(LAST_ROUNDS)
    for _ in play_at_random(match):
        pass
    return match


def as_version_2(match):
    return read_match(write_match(match) | {"version": 2}, find_title)


@pytest.mark.parametrize("game", [title.id for title in titles() if title.has_family_rules])
def test_the_figures_on_the_cards_rank_the_players_exactly(game):
    for seed in range(4):
        match = played_match(make_setup(game, "red,blue,green,yellow"), seed, 40 + 30 * seed)
        ranked, shown = (measure(match.game, match.state, VERSION) for measure in (standings, percentages))
        assert all(0 <= figure <= 100 for figure in shown.values())
        for one in shown:
            for other in shown:
                assert (shown[one] < shown[other]) == (ranked[one].progress < ranked[other].progress)


def test_in_a_series_a_leader_on_points_always_wins():
    setup = make_setup("trex-na-lovu", "red,blue,green", series=True, first="red")
    ends = [at_sunset(setup, seed, 110) for seed in range(40)]
    assert sum(len(leaders(end.state.results, setup.seats)) < 3 for end in ends) > 20
    for end in ends:
        assert set(end.step.outcome.winners) <= set(leaders(end.state.results, setup.seats))


@pytest.mark.parametrize(("steps", "winner"), [(8, "green"), (32, "red")])
def test_a_lone_preys_hunter_has_what_the_prey_has_still_to_run(steps, winner):
    match = Match(make_setup("trex-na-lovu", first="red"), 1)
    game, state = match.game, match.state
    assert state.roles == ("red", HUNTER)
    assert percentages(game, state, VERSION) == {"red": 0, "green": 0}
    state = state._replace(fields=(game.loops["red"].fields[steps], state.fields[1]))
    assert percentages(game, state, VERSION) == {"red": steps * 2.5, "green": 100 - steps * 2.5}
    assert furthest(game, state, VERSION).winners == (winner,)


def test_a_player_who_is_out_never_wins_but_an_old_save_keeps_its_result():
    ends = (at_sunset(make_setup("ostrov"), seed, 24) for seed in range(100, 200))
    with_one_out = [end for end in ends if len(end.game.retired(end.state)) == 1]
    old_winners = [as_version_2(end).step.outcome.winners for end in with_one_out]
    assert ("red", "green") in old_winners
    for end in with_one_out:
        assert {*end.step.outcome.winners} == {"red", "green"} - {*end.game.retired(end.state)}


def test_in_domino_the_fewest_tiles_win_however_many_they_are():
    match = at_sunset(make_setup("domino"), 1740, 0)
    hands = dict(zip(match.game.seats, map(len, match.state.hands), strict=True))
    assert sorted(hands.values()) == [8, 9]
    assert match.step.outcome.winners == (min(hands, key=hands.get),)
    assert as_version_2(match).step.outcome.winners == ("red", "green")


def test_one_field_decides_where_the_percentages_would_round_alike():
    setup = make_setup("clovece")
    match = Match(setup, 1)
    for step in range(1, 40):
        state = replace(match.state, pieces=((0, 0, 0, step), (0, 0, 0, step + 1)))
        assert furthest(match.game, state, VERSION).winners == ("green",)
    deeper = replace(match.state, pieces=((0, 0, 0, 44), (0, 0, 0, 41)))
    assert furthest(match.game, deeper, VERSION).winners == ("red",)
