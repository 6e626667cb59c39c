"""Fix, "allow anyway" and stopping tracking, in the middle of a turn."""

import pytest

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Piece
from prehistoric.core.fault import Illegal
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.core.step import STOP_TRACKING
from prehistoric.games.catalogue import titles
from prehistoric.games.clovece_turnaj.events import Summed
from prehistoric.referee.referee import Referee, can_allow
from tests.games.evoluce.table import position as desert
from tests.support.games import make_setup, play_at_random
from tests.support.shelved import open_page

YARD, WAITING, START = ["yard"] * 3, ["waiting"] * 3, ["start"] * 3
ONE_OUT = {"red": ["5", *YARD], "green": ["25", *YARD]}


def refereed(game, position, *entries, first="red"):
    match = Match(make_setup(game, "red,green", mode="referee", first=first), 1)
    while game == "evoluce" and match.state.phase == "deal":
        match.play(match.by_chance())
    if position:
        match.play(Correction(position, "red").entry)
    for entry in entries:
        match.play(entry)
    return match


def fix(match, piece, target):
    game = match.game
    match.play(match.correction(game.relocate(game.position(match.state), piece, target)))


def actor(match):
    return match.game.actor(match.state)


def test_a_rivals_piece_can_be_moved_anyway_in_a_night_duel():
    match = refereed("nocni-souboj", {"red": ["1", *WAITING], "green": ["10", *WAITING]}, "throw 1")
    match.play("allow green 10 piece 12")
    assert match.game.position(match.state) == {"red": [*WAITING, "1"], "green": [*WAITING, "12"]}


def test_allow_anyway_is_not_offered_where_two_pawns_would_share_a_field():
    match = refereed("evoluce", desert(green={"pawn": "4"}), "throw 3")
    offered = [can_allow(match.game, match.state, Attempt(Piece("red", "1", "pawn"), to)) for to in "49"]
    assert offered == [False, True]


def test_a_fix_keeps_the_duty_of_a_piece_that_has_just_entered():
    match = refereed("clovece-turnaj", ONE_OUT, "throw 6", "move yard 1", "throw 6")
    fix(match, Piece("green", "25"), "26")
    match.play("throw 3")
    assert match.game.actions(match.state) == ["move 1 10"]


ROLL_OFFS = [
    ("clovece-turnaj", "throw 2", "throw 6", Piece("red", "red:yard")),
    ("trex-na-lovu", "throw 1 2", "throw 6 6", Piece("red", "1")),
    ("tyrannosaurus", "throw 1 1 1", "throw 4 5 6", Piece("red", "red:start")),
]


@pytest.mark.parametrize(("game", "low", "high", "piece"), ROLL_OFFS)
@pytest.mark.parametrize("thrown", [0, 1, 2])
def test_a_fix_leaves_the_throw_for_who_starts_as_it_was(game, low, high, piece, thrown):
    throws = [low, high]
    match = refereed(game, None, *throws[:thrown], first=None)
    fix(match, piece, "5")
    for throw in throws[thrown:]:
        match.play(throw)
    expected = refereed(game, None, *throws, first=None)
    fix(expected, piece, "5")
    assert match.state == expected.state
    assert piece._replace(field="5") in match.game.pieces(match.state)


def test_the_hunters_piece_waits_until_it_is_somebodys():
    with pytest.raises(Illegal):
        fix(refereed("trex-na-lovu", None, first=None), Piece("hunter", "centre"), "4a")


@pytest.mark.parametrize("game", ["clovece", "clovece-turnaj", "nocni-souboj", "stehovani"])
def test_a_helper_takes_over_the_tries_that_are_left(game):
    match = refereed(game, None, "throw 2", "throw 3", STOP_TRACKING)
    assert (actor(match), match.game.tries_left(match.state)) == ("red", 1)


@pytest.mark.parametrize(
    ("game", "position", "throw", "next_to_throw"),
    [
        ("clovece", ONE_OUT, "throw 3", "green"),
        ("clovece", ONE_OUT, "throw 6", "red"),
        ("clovece-turnaj", ONE_OUT, "throw 3", "green"),
        ("nocni-souboj", {"red": ["1", *WAITING], "green": ["10", *WAITING]}, "throw 1", "green"),
        ("stehovani", None, "throw 6", "green"),
        ("ostrov", None, "throw 2", "green"),
        ("trex-na-lovu", None, "throw 1 2", "green"),
        ("trex-na-lovu", None, "throw 2 2", "red"),
    ],
)
def test_a_throw_still_counts_when_a_helper_takes_over(game, position, throw, next_to_throw):
    assert actor(refereed(game, position, throw, STOP_TRACKING)) == next_to_throw


@pytest.mark.parametrize(
    ("before", "after", "sums"),
    [
        ([], ["throw 6"], []),
        (["throw 6"], [], []),
        (["throw 6", "move yard 1"], ["throw 6"], [9]),
        (["throw 6", "move yard 1", "throw 6"], ["throw 6"], [15]),
    ],
)
def test_the_tournaments_helper_takes_over_entries_and_sixes(before, after, sums):
    match = refereed("clovece-turnaj", ONE_OUT, *before, STOP_TRACKING, *after)
    assert [event.total for event in match.play("throw 3") if isinstance(event, Summed)] == sums


CANYON = {"t-rex": "30", "red": ["1", *START], "green": ["3", *START]}
TO_A_FIGHT = ["throw 1 2 2", "t-rex 31", "move 1 3 by 2", "throw 6 6 5", "throw 1 1"]
STAGES_OF_A_FIGHT = [TO_A_FIGHT[:length] for length in (3, 4, 5)]


@pytest.mark.parametrize("entries", STAGES_OF_A_FIGHT)
def test_a_fix_that_settles_a_fight_ends_the_turn(entries):
    match = refereed("tyrannosaurus", CANYON, *entries)
    fix(match, Piece("green", "3"), "8")
    assert (actor(match), match.state.fight, match.state.whites) == ("green", None, ())


@pytest.mark.parametrize("entries", STAGES_OF_A_FIGHT)
def test_a_fix_elsewhere_leaves_a_fight_and_its_dice(entries):
    match = refereed("tyrannosaurus", CANYON, *entries)
    before = match.state.fight
    fix(match, Piece("green", "green:start"), "5")
    assert (match.state.turn, match.state.fight) == (0, before)


def test_in_a_fight_only_the_fighters_can_be_moved_anyway():
    match = refereed("tyrannosaurus", CANYON, *TO_A_FIGHT)
    game, state = match.game, match.state
    allowed = {piece for piece in game.pieces(state) if can_allow(game, state, Attempt(piece))}
    assert allowed == {Piece("red", "3"), Piece("green", "3")}
    with pytest.raises(Illegal):
        match.play("allow green green:start piece 5")
    match.play("allow red 3 piece 5")
    assert (actor(match), match.state.fight) == ("green", None)


@pytest.mark.parametrize(
    ("played", "next_to_throw", "dice"), [(1, "green", 3), (2, "green", 3), (3, "red", 3), (4, "green", 2)]
)
def test_a_helper_takes_over_a_turn_in_the_canyon_where_it_stands(played, next_to_throw, dice):
    match = refereed("tyrannosaurus", CANYON, *TO_A_FIGHT[:played], STOP_TRACKING)
    assert (actor(match), len(match.game.chance(match.state).dice)) == (next_to_throw, dice)


@pytest.mark.parametrize("game", [title.id for title in titles() if title.board])
def test_a_legal_move_leaves_the_same_table_when_it_is_allowed_anyway(game):
    match, compared = Match(make_setup(game, "red,green", mode="referee"), 2), 0
    for _ in play_at_random(match, 400):
        step, rules = match.step, match.game
        for action in () if step.over or rules.chance(step.state) else rules.actions(step.state):
            if move := rules.move_of(step.state, action):
                allowed, legal = step.after(Attempt(move.piece, move.path[-1]).entry), step.after(action)
                assert rules.position(allowed.state) == rules.position(legal.state)
                compared += 1
    assert compared > 10


@pytest.mark.parametrize(
    "entry",
    [
        "allow red 7 piece 9",
        "allow red 5 piece nowhere",
        "allow red 5 piece",
        "allow red 5 piece green:goal1",
    ],
)
def test_a_move_that_cannot_be_made_cannot_be_allowed(entry):
    with pytest.raises(Illegal):
        refereed("clovece", ONE_OUT, "throw 2", entry)


def test_a_tile_that_rests_on_one_half_can_be_allowed_and_outlasts_a_fix():
    match = refereed("evoluce", desert(), "throw 3")
    game, (one, two, three) = match.game, ("d1", "d2", "d3")
    fix(match, Piece("tile", one, "1-2"), two)
    attempt = Attempt(Piece("tile", two, "3-4"), three)
    assert Referee(match, game).judge(attempt).allowable == attempt
    match.play(attempt.entry)
    fix(match, game.pawn(match.state, 1), "12")
    assert game.position(match.state)["map"] == [{"level": 1, one: 1, two: 2}, {"level": 2, two: 3, three: 4}]


@pytest.mark.parametrize(
    ("game", "rule"),
    [("clovece", "CL-3"), ("clovece-turnaj", "CL-3"), ("nocni-souboj", "NS-2"), ("stehovani", "ST-2")],
)
@pytest.mark.parametrize("misses", [1, 2, 3])
def test_a_piece_brought_in_during_the_tries_gets_its_reason_and_can_be_allowed(open_tab, game, rule, misses):
    tab = open_page(open_tab, refereed(game, None, *["throw 2"] * misses), "#/game/{key}")
    match = tab.app.screen.match
    piece = match.game.pieces(match.state)[0]
    tab.tap("try", str(Attempt(piece)))
    assert f"rule={rule}" in tab.find(id="why")[0]["href"]
    tab.tap("allow")
    assert (
        match.game.pieces(match.state).count(piece)
        == match.game.pieces(match.steps[0].state).count(piece) - 1
    )
    assert actor(match) == "green"
