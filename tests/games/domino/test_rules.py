import pytest

from prehistoric.core.fault import Illegal
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.match import Match
from prehistoric.core.tiles import DOUBLES, TILES, tile_of
from prehistoric.games.domino.events import HIDDEN, Drew
from prehistoric.games.domino.helper import DEALT, LAY, NO_MORE, TAKE
from tests.games.domino.tables import dealt, layout
from tests.support.games import make_game, make_setup, play_at_random, played_match

GAME = make_game("domino")
SEATS = ["red", "red,green", "red,blue,green", "red,blue,green,yellow"]
PLAIN = ("1-2 1-3 1-4 1-5 1-6", "2-3 2-4 2-5 2-6 2-7", "3-4 3-5 3-6 3-7 4-5")
WITH_DOUBLES = ("1-1 2-2 1-4 1-5 1-6", PLAIN[1], "3-3 3-5 3-6 3-7 4-5")
# Every tile that shows a 1 is laid, and both ends show a 1.
BLOCKED = "1 1 2 3 1 4 5 1 6 7 1"


def test_there_are_28_tiles_with_seven_doubles():
    assert (len(set(TILES)), len(DOUBLES), tile_of(5, 2)) == (28, 7, "2-5")


@pytest.mark.parametrize(("seats", "each"), list(zip(SEATS, [7, 7, 5, 5], strict=True)))
def test_do_1_the_deal(seats, each):
    players = seats.count(",") + 1
    state = played_match(make_setup("domino", seats), most=each * players).state
    assert (list(map(len, state.hands)), len(state.stock)) == ([each] * players, 28 - each * players)
    assert state.phase == "lot"


def test_do_1_a_view_shows_only_ones_own_hand():
    state = layout("1 1", "1-2 3-4", "5-6")
    assert GAME.view(state, "red").hands == (("1-2", "3-4"), (HIDDEN,))
    assert GAME.view(state, None).hands == ((HIDDEN, HIDDEN), (HIDDEN,))
    assert GAME.view(state, "red").stock == (HIDDEN,) * 24
    assert [GAME.view_event(Drew("red", "1-2"), seat).tile for seat in ("red", "green", None)] == [
        "1-2",
        HIDDEN,
        HIDDEN,
    ]


def test_do_1_open_hands_still_hide_the_stock():
    game, state = make_game("domino", open_hands=True), layout("1 1", "1-2 3-4", "5-6")
    assert not game.has_secret_hands
    assert game.view(state, None) == state._replace(stock=(HIDDEN,) * 24)


def test_do_2_the_lot_is_among_those_with_a_double_and_any_double_opens():
    match = dealt(SEATS[2], *WITH_DOUBLES)
    assert match.game.chance(match.state).outcomes == ("lot red", "lot green")
    match.play("lot red")
    assert match.game.actions(match.state) == ["open 1-1", "open 2-2"]
    with pytest.raises(Illegal) as illegal:
        match.play("open 1-4")
    assert illegal.value.refusal.rule == "DO-2"


@pytest.mark.parametrize(("first", "lots"), [("green", ["green"]), ("blue", ["red", "green"])])
def test_do_2_a_chosen_first_player_needs_a_double_too(first, lots):
    match = dealt(SEATS[2], *WITH_DOUBLES, first=first)
    assert match.game.chance(match.state).outcomes == tuple(f"lot {seat}" for seat in lots)


def test_do_2_without_a_double_the_opener_draws_one_tile_and_opens_with_any():
    match = dealt(SEATS[2], *PLAIN)
    assert len(match.game.chance(match.state).outcomes) == 3
    match.play("lot blue")
    match.play("draw 7-7")
    assert match.game.actions(match.state) == [f"open {tile}" for tile in [*PLAIN[1].split(), "7-7"]]


def test_do_3_a_tile_joins_either_end_by_its_matching_half():
    state = layout("1 2 3", "1-3 3-3 2-2 4-5", "6-7")
    assert GAME.actions(state) == ["lay 1-3 on 1", "lay 1-3 on 3", "lay 3-3 on 3"]
    assert GAME.apply(state, "lay 1-3 on 1").line == ((3, 1), (1, 2), (2, 3))
    assert GAME.apply(state, "lay 1-3 on 3").line == ((1, 2), (2, 3), (3, 1))
    assert GAME.actor(GAME.apply(state, "lay 3-3 on 3")) == "green"


def test_do_3_a_double_does_not_branch():
    state = layout("1 2 2 3", "2-5 1-7", "6-7")
    assert GAME.actions(state) == ["lay 1-7 on 1"]
    assert GAME.refusal(state, "lay 2-5 on 2").rule == "DO-3"


def test_do_4_nobody_with_a_fitting_tile_draws_or_passes():
    state = layout("1 1", "1-2 3-4", "5-6")
    assert (GAME.chance(state), GAME.actions(state)) == (None, ["lay 1-2 on 1"])
    assert GAME.refusal(state, PASS).rule == "DO-4"


@pytest.mark.parametrize(
    ("draws", "actions"),
    [(["1-5"], ["lay 1-5 on 1"]), (["4-4", "1-5"], ["lay 1-5 on 1"]), (["4-4", "5-5"], [PASS])],
)
def test_do_4_up_to_two_draws(draws, actions):
    state = layout("1 1", "3-4", "5-6")
    for tile in draws:
        assert f"draw {tile}" in GAME.chance(state).outcomes
        state = GAME.apply(state, f"draw {tile}")
    assert (GAME.chance(state), GAME.actions(state)) == (None, actions)


def test_do_4_an_empty_stock_leaves_a_pass():
    state = GAME.apply(layout("1 1", "3-4", "1-6", stock="5-5"), "draw 5-5")
    assert (GAME.chance(state), GAME.actions(state), GAME.outcome(state)) == (None, [PASS], None)


def test_do_5_the_first_with_no_tiles_wins():
    assert GAME.outcome(GAME.apply(layout("1 1", "1-2", "5-6"), "lay 1-2 on 1")) == Outcome(("red",))


@pytest.mark.parametrize(
    ("hands", "winners"),
    [(("2-2 3-3", "4-4"), ("green",)), (("2-2", "4-4"), ("red", "green")), (("2-2",), ())],
)
def test_do_5_a_blocked_line_goes_to_the_fewest_tiles_and_is_lost_alone(hands, winners):
    game = make_game("domino", SEATS[len(hands) - 1])
    assert game.outcome(layout(BLOCKED, *hands, stock="")) == Outcome(winners)
    assert game.outcome(layout(BLOCKED, *hands, stock="7-7")) is None


def told_to_the_helper(entry, state, seats):
    """What people would tap for one entry of a game that is played with real tiles."""
    match entry.split()[0]:
        case "deal":
            return []
        case "lot":
            holders = [seat for seat, hand in zip(seats, state.hands, strict=True) if DOUBLES & set(hand)]
            rest = [NO_MORE] if len(holders) < len(seats) else []
            return [DEALT, *(f"double {seat}" for seat in holders), *rest, entry]
        case "draw":
            return [TAKE]
    return [PASS if entry == PASS else LAY]


@pytest.mark.parametrize("seed", range(60))
def test_helper_agrees_with_the_rules_on_turn_counts_and_result(seed):
    helping = Match(make_setup("domino", SEATS[seed % 4], mode="helper"), seed)
    for match in play_at_random(Match(make_setup("domino", SEATS[seed % 4]), seed)):
        state = match.state
        for entry in told_to_the_helper(match.log[-1], state, match.game.seats):
            helping.play(entry)
        if helping.cursor:
            counts = helping.state
            assert (counts.turn, counts.stock) == (state.turn, len(state.stock))
            assert counts.held == tuple(map(len, state.hands))
    # The helper learns of a blocked line only when everyone has passed.
    for _seat in match.game.seats:
        if not helping.step.over:
            helping.play(PASS)
    assert helping.step.outcome == match.step.outcome


def test_a_player_marked_as_the_winner_ends_the_helpers_game():
    match = Match(make_setup("domino", SEATS[3], mode="helper"), 1, [DEALT, "winner blue"])
    assert match.step.outcome == Outcome(("blue",))
