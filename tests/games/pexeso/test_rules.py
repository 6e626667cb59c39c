from random import Random

import pytest

from prehistoric.core.fault import Fault, Illegal
from prehistoric.core.game import Outcome
from prehistoric.core.match import Match
from prehistoric.games.pexeso.events import Paired
from prehistoric.games.pexeso.helper import FEWER, MISS, MORE, PAIR, PexesoHelper
from prehistoric.games.pexeso.rules import TURN_BACK, Pexeso, flip
from tests.games.pexeso.tables import pictures_of, turn_up
from tests.support.games import make_game, make_setup, play_at_random, played_match

TABLE = (1, 2, 3, 1, 2, 3)


def refused(match, attempt):
    with pytest.raises(Illegal) as illegal:
        match.play(attempt)
    return illegal.value.refusal.rule


def test_pe_1_twenty_pairs_lie_face_down_and_any_may_be_turned():
    game = make_game("pexeso")
    assert game.actions(game.start()) == [f"flip {n}" for n in range(1, 41)]
    assert not any(game.start().pictures)


def test_pe_1_the_same_card_cannot_be_turned_twice():
    match = Match(make_setup("pexeso"), 1)
    match.play("flip 3")
    match.play(match.by_chance())
    assert refused(match, "flip 3") == "PE-1"


def test_pe_1_a_picture_is_fixed_by_its_place_whatever_the_order_of_looking():
    for seed in range(4):
        match = played_match(make_setup("pexeso", pairs=5), seed)
        assert list(match.state.pictures) == pictures_of(seed, 5)
    assert pictures_of(1, 20) != pictures_of(2, 20)


def test_pe_2_a_pair_is_taken_and_earns_another_go():
    game = make_game("pexeso", pairs=3)
    state = turn_up(game, game.start(), TABLE, 0, 3)
    assert (state.left, state.pairs, game.actor(state)) == ((1, 2, 4, 5), ((1,), ()), "red")


def test_pe_2_a_miss_waits_and_then_passes_the_turn():
    game = make_game("pexeso", pairs=3)
    state = turn_up(game, game.start(), TABLE, 0, 1)
    assert (game.actions(state), game.waits(state), game.actor(state)) == ((TURN_BACK,), True, "red")
    assert game.refusal(state, flip(2)).rule == "PE-2"
    state = game.apply(state, TURN_BACK)
    assert (state.up, len(state.left), game.actor(state)) == ((), 6, "green")


def test_pe_2_nobody_may_pass():
    assert refused(Match(make_setup("pexeso"), 1), "pass") == "PE-2"


def test_pe_3_most_pairs_wins():
    game = make_game("pexeso", pairs=3)
    state = turn_up(game, game.start(), TABLE, 0, 3, 1, 2, 1, 4)
    assert game.outcome(state) is None
    assert game.outcome(turn_up(game, state, TABLE, 2, 5)) == Outcome(("green",))


def test_pe_3_a_tie_is_shared():
    game, table = make_game("pexeso", "red,blue,green", pairs=4), (1, 2, 3, 4) * 2
    state = turn_up(game, game.start(), table, 0, 4, 1, 5, 2, 3, 2, 6, 3, 7)
    assert game.outcome(state).winners == ("red", "blue")


def test_pe_3_alone_the_score_is_the_number_of_attempts():
    game = make_game("pexeso", "red", pairs=3)
    state = turn_up(game, game.start(), TABLE, 0, 1, 0, 3, 1, 4, 2, 5)
    assert game.outcome(state) == Outcome(("red",), score=4)


def test_the_fifth_and_sixth_players_are_brown_and_white():
    assert make_setup("pexeso").title.seating(6)[4:] == ("brown", "white")


@pytest.mark.parametrize("pairs", [1, 21, "many"])
def test_pairs_run_from_two_to_twenty(pairs):
    with pytest.raises(Fault, match="pairs"):
        make_setup("pexeso", pairs=pairs)


def cardboard(players=None, **details):
    return make_game("pexeso", players, mode="helper", deck="cardboard", **details)


def test_the_tablet_is_the_deck_unless_people_have_cardboard():
    assert isinstance(make_game("pexeso", mode="helper"), Pexeso)
    assert isinstance(cardboard(), PexesoHelper)


@pytest.mark.parametrize("seed", range(12))
def test_helper_agrees_with_the_rules_on_turn_score_and_result(seed):
    seats = ",".join(make_setup("pexeso").title.seating(seed % 6 + 1))
    details = {"pairs": Random(seed).randint(2, 6), "first": "red"}
    helper = cardboard(seats, **details)
    score = helper.start()
    for match in play_at_random(Match(make_setup("pexeso", seats, **details), seed)):
        if match.log[-1] == TURN_BACK:
            score = helper.apply(score, MISS)
        elif any(isinstance(event, Paired) for event in match.events_of(match.cursor - 1)):
            score = helper.apply(score, PAIR)
        assert (score.turn, score.pairs) == (match.state.turn, tuple(map(len, match.state.pairs)))
        assert helper.outcome(score) == match.step.outcome


def test_cardboard_may_have_more_pairs_than_the_box():
    helper = cardboard()
    score = helper.start()
    for action in [MORE] * 12 + [PAIR] * 31:
        score = helper.apply(score, action)
    assert helper.outcome(score) is None
    assert FEWER not in helper.asides(score)
    assert helper.outcome(helper.apply(score, PAIR)).winners == ("red",)
