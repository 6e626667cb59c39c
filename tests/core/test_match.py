from collections import Counter
from random import Random

import pytest

from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import NUMBER_DIE, Draw, Luck, Throw
from prehistoric.core.colours import colour_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault, Illegal
from prehistoric.core.game import Outcome
from prehistoric.core.match import Match
from prehistoric.core.step import END, PLAY_ON, STOP_TRACKING
from tests.support.games import make_setup, played_match, random_entry

ALMOST_HOME = ["40", "goal2", "goal3", "goal4"]
WAITING = ["yard"] * 4


def match_of(players="red,green", log=(), **details):
    return Match(make_setup("clovece", players, first="red", three_tries="never", **details), 1, log)


def test_all_1_turns_go_clockwise_however_the_players_are_listed():
    match, actors = match_of("yellow,green,red,blue"), []
    for _ in range(5):
        actors.append(match.game.actor(match.state))
        match.play("throw 1")
        match.play("pass")
    assert actors == ["red", "blue", "green", "yellow", "red"]


def test_all_1_the_lot_lets_anyone_start():
    assert {Match(make_setup("clovece", "red,blue,green"), seed).setup.first for seed in range(20)} == {
        "red",
        "blue",
        "green",
    }


def test_all_2_the_colour_die_and_the_seats():
    assert list(map(colour_of, range(1, 7))) == ["yellow", "green", "brown", "white", "blue", "red"]
    assert make_setup("clovece").seats == ("red", "green")


def test_all_3_a_player_with_a_move_cannot_pass():
    with pytest.raises(Illegal) as refused:
        match_of(log=["throw 6"]).play("pass")
    assert refused.value.refusal.rule == "ALL-3"


def test_all_4_pieces_pass_over_others():
    match = match_of()
    match.play(match.correction({"red": ["1", *WAITING[1:]], "green": ["2", "3", *WAITING[2:]]}))
    match.play("throw 3")
    match.play("move 1 4")
    assert sorted(match.game.position(match.state)["green"]) == ["2", "3", "yard", "yard"]


def test_all_5_the_others_may_play_on_for_places():
    match = match_of("red,blue,green")
    match.play(match.correction({"red": ALMOST_HOME, "blue": WAITING, "green": ["20", *ALMOST_HOME[1:]]}))
    for entry in ("throw 1", "move 40 goal1"):
        match.play(entry)
    assert match.step.over
    assert match.step.outcome == Outcome(("red",), ("red",), final=False)
    for entry in (PLAY_ON, "throw 1", "pass", "throw 1", "move 20 goal1"):
        match.play(entry)
    assert match.step.outcome == Outcome(("red",), ("red", "green", "blue"))


def test_all_5_a_game_can_end_by_agreement():
    match = match_of(log=[END])
    assert match.step.over
    assert match.step.outcome.winners == ()


def test_the_nth_die_depends_on_the_seed_alone():
    singly = [Luck(7, dice=n).decide(NUMBER_DIE).split()[1] for n in range(3)]
    assert Luck(7).decide(Throw(("black", "number", "number"))).split()[1:] == singly
    assert Luck(7).after(Draw("bank", ("a", "b"))).decide(NUMBER_DIE) == Luck(7).decide(NUMBER_DIE)


def test_the_die_is_fair():
    counts = Counter(Luck(1, dice=n).decide(NUMBER_DIE) for n in range(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 6
    assert chi_squared < 15.1  # the 1% point for five degrees of freedom


def test_undo_passes_over_forced_and_computer_moves():
    match = match_of(
        "red,green:normal", ["throw 1", "pass", "throw 6", "move yard 21", "throw 2", "move 21 23"]
    )
    match.undo()
    assert match.cursor == 0
    match.redo()
    assert match.cursor == 6


def test_a_new_entry_replaces_what_was_undone():
    match = match_of(log=["throw 1", "pass"])
    match.undo()
    match.play("throw 6")
    assert (match.log, match.can_redo) == (["throw 6"], False)


def test_a_correction_keeps_the_throw_unless_the_turn_is_given():
    match, position = match_of(log=["throw 3"]), {"red": ["7", *WAITING[1:]], "green": WAITING}
    match.play(match.correction(position))
    assert list(match.game.actions(match.state)) == ["move 7 10"]
    match.play(match.correction(position, "green"))
    assert match.game.actor(match.state) == "green"
    assert match.game.chance(match.state)


def test_stopping_tracking_keeps_the_turn_and_can_be_undone():
    match = match_of(log=["throw 1", "pass", STOP_TRACKING], mode="referee")
    assert (match.game.setup.mode, match.game.actor(match.state)) == ("helper", "green")
    match.undo()
    assert match.game.setup.mode == "referee"


def test_another_players_piece_is_refused():
    match = match_of(log=["throw 6"])
    assert match.game.attempt_refusal(match.state, Attempt(Piece("green", "green:yard"))).rule == "ALL-1"


@pytest.mark.parametrize(
    "entry", ["move 1 2", "fix {", 'fix {"position":{"red":7},"turn":"red","throws":[]}']
)
def test_a_log_that_breaks_the_rules_names_its_entry(entry):
    good = played_match(make_setup("clovece", first="red", three_tries="never"), most=4).log
    with pytest.raises(Fault, match="Entry 5 "):
        match_of(log=[*good, entry])


def test_an_aside_leaves_a_throw_unplayed():
    match = played_match(make_setup("evoluce", mode="referee"), most=40)
    while not match.step.unplayed:
        match.play(random_entry(match, Random(1)))
    thrown = match.step.unplayed
    match.play(match.game.asides(match.state)[0])
    assert match.step.unplayed == thrown
