import pytest

from prehistoric.core.events import Starts, Threw
from prehistoric.core.match import Match
from prehistoric.core.step import STOP_TRACKING
from prehistoric.games.tyrannosaurus.events import Attacked, Fought
from tests.support.games import make_setup, played_match

EVERYONE = "red,blue,green,yellow"


def helping(*entries, first="red"):
    return Match(make_setup("tyrannosaurus", EVERYONE, mode="helper", first=first), 1, entries)


def actor(match):
    return match.game.actor(match.state)


@pytest.mark.parametrize("seed", range(8))
def test_it_agrees_with_the_engine_on_who_throws_and_who_wins(seed):
    real, helper = played_match(make_setup("tyrannosaurus", EVERYONE), seed, 400), helping(first=None)
    for index in range(real.cursor):
        events = real.events_of(index)
        if isinstance(events[0], Threw):
            assert actor(helper) == events[0].seat
            told = helper.play(real.log[index])
            assert [e for e in told if isinstance(e, Fought | Starts)] == events[1:]
        elif isinstance(events[-1], Attacked):
            helper.play(f"fight {events[-1].defender}")


def test_a_six_is_offered_for_freeing_only_while_someone_is_in_the_den():
    assert helping("caught red", "throw 1 6 2").state.plan.may_free
    assert not helping("caught red", "throw 6 1 2").state.plan.may_free
    assert not helping("caught red", "freed red", "throw 1 6 2").state.plan.may_free


def test_the_den_holds_none_to_four_of_a_colour():
    match = helping(*["caught red"] * 4)
    assert not {"caught red", "freed blue"} & set(match.game.asides(match.state))


def test_real_dice_need_no_entry():
    assert actor(helping(*["by-hand"] * len(EVERYONE.split(",")), "starts green", first=None)) == "green"
    fight = ("by-hand", "fight yellow", "by-hand", "by-hand")
    assert [actor(helping(*fight[:n])) for n in range(1, 5)] == ["blue", "red", "yellow", "blue"]


def test_it_takes_over_the_den():
    match = Match(make_setup("tyrannosaurus", mode="referee"), 1)
    position = {"t-rex": "5", "red": ["start"] * 4, "green": ["den", "den", "2", "3"]}
    match.play(match.correction(position, "green"))
    match.play(STOP_TRACKING)
    assert (match.state.den, actor(match)) == ((0, 2), "green")
