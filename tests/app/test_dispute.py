import pytest

from prehistoric.core.chance import InferredThrow, faces_of
from prehistoric.core.match import Match
from prehistoric.drawing.scenes import scene_for
from prehistoric.screens.dispute.findings import Judge
from prehistoric.screens.dispute.screen import turn_so_far
from prehistoric.session.session import Session
from tests.support.games import make_game, make_setup, play_at_random
from tests.support.shelved import open_page

GAME = "clovece-turnaj"


def hear(red, green, *faces):
    """Each finding as its kind, field and the club's numbers, with † for a ruling of ours."""
    game = make_game(GAME)
    pieces = {"red": red.split(), "green": green.split()}
    position = {seat: own + ["yard"] * (4 - len(own)) for seat, own in pieces.items()}
    findings = Judge(scene_for(game).narrator).findings(Session.at(game.setup, position, "red"), faces)
    return "; ".join(
        " ".join([kind, *([piece.field] if piece else []), *map(str, numbers)]) + ("†" if ruling else "")
        for kind, _words, (numbers, ruling), piece, _path in findings
    )


@pytest.mark.parametrize(
    ("red", "green", "faces", "answer"),
    [
        ("5", "14", (6, 6, 3), "first red:yard 6; allowed 1 6 7 8†; refused red:yard 6; refused 5 6 9†"),
        ("5 9", "8", (3,), "allowed 5 9; refused red:yard 3; refused 9 9"),
        ("5 8", "", (3,), "allowed 8; refused red:yard 3; refused 5†"),
        ("5", "", (6,), "allowed red:yard 6; refused 5 6; note 4 6"),
        ("1", "", (6, 3), "allowed 1 7 8; refused red:yard 6"),
        ("", "", (2, 3), "note 4"),
        ("", "", (2, 3, 4, 6), "note 4; refused red:yard 3; note"),
        ("goal4", "", (2,), "note 5; refused red:yard 3; refused red:goal4 10"),
        (
            "35 goal2 goal3 goal4",
            "",
            (6,),
            "allowed 35 10 11; " + "; ".join(f"refused red:goal{n} 10" for n in (2, 3, 4)),
        ),
        ("37 38 39 40", "", (6,), "note 7 8"),
        ("37 38 39 40", "", (6, 5), "note 7 8†; " + "; ".join(f"refused {n} 7 8 10" for n in range(37, 41))),
    ],
)
def test_findings_cite_the_clubs_rules_and_mark_ours(red, green, faces, answer):
    assert hear(red, green, *faces) == answer


@pytest.mark.parametrize("seed", [1, 2])
def test_a_hearing_of_a_tables_turn_allows_just_what_the_table_does(seed):
    match = Match(make_setup(GAME, "red,blue,green,yellow", mode="referee"), seed)
    game, judge = match.game, Judge(scene_for(match.game).narrator)
    for _ in play_at_random(match):
        if match.step.over or game.chance(match.state):
            continue
        position, turn, throws = turn_so_far(match, game)
        findings = judge.findings(
            Session.at(game.setup, position, turn), [faces_of(each)[0] for each in throws]
        )
        moves = filter(None, (game.move_of(match.state, action) for action in game.actions(match.state)))
        assert [(f.piece, f.path) for f in findings if f.kind == "allowed"] == [
            (m.piece, m.path) for m in moves
        ]


def test_a_piece_is_one_tap_and_throws_are_tapped_or_typed(open_tab):
    tab = open_tab("#/dispute")
    tab.tap("field", "5")
    tab.tap("placing", "green")
    tab.tap("field", "14")
    for face in "663":
        tab.tap("face", face)
    tapped = tab.text
    assert "Club rules 6, 7 and 8" in tapped
    assert "Coming in and leaving the start go before knocking out." in tapped
    assert "9 fields on" in tab.device.announced[-1]
    tab.tap("unthrow")
    assert "9 fields on" not in tab.text
    tab.enter("throws", "6, 6, 3")
    assert tab.text == tapped
    tab.tap("field", "14")
    assert "go before knocking out" not in tab.text


@pytest.mark.parametrize(
    ("typed", "reason"), [("6, 7", "numbers 1 to 6"), ("six", "numbers 1 to 6"), ("6" * 50, "too many")]
)
def test_throws_that_cannot_be_are_refused(open_tab, typed, reason):
    tab = open_tab("#/dispute")
    tab.enter("throws", typed)
    assert reason in tab.text
    assert "Allowed" not in tab.text


def test_a_fifth_piece_is_refused_and_a_finished_player_does_not_throw(open_tab):
    tab = open_tab("#/dispute")
    for field in ("red:goal1", "red:goal2", "red:goal3", "red:goal4", "7"):
        tab.tap("field", field)
    tab.tap("face", "6")
    assert "Red Dino wins!" in tab.text
    tab.tap("field", "7")
    assert "Every piece of this colour is on the board." in tab.text


def test_a_tables_turn_is_taken_with_its_throws_even_after_a_fix(open_tab):
    match = Match(
        make_setup(GAME, mode="referee", first="red"), 1, ["throw 6", "move yard 1", "throw 6", "throw 3"]
    )
    assert open_page(open_tab, match, "#/dispute/{key}").find(id="throws")[0]["value"] == "6, 6, 3"
    match.play(match.correction({"red": ["2", "3", "4", "5"], "green": ["11", "yard", "yard", "yard"]}))
    tab = open_page(open_tab, match, "#/dispute/{key}")
    assert tab.find(id="throws")[0]["value"] == "6, 3"
    assert "Green Dino, you are knocked out!" in tab.text


def test_a_turn_with_a_throw_that_nobody_read_leaves_its_throws_to_the_judge(open_tab):
    log = [InferredThrow("throw 6"), "move yard 1", "throw 3"]
    match = Match(make_setup(GAME, mode="referee", first="red"), 1, log)
    tab = open_page(open_tab, match, "#/dispute/{key}")
    assert tab.find(id="throws")[0]["value"] == ""
    assert "Allowed" not in tab.text


@pytest.mark.parametrize("mode", ["helper", "screen"])
def test_a_table_that_is_throwing_for_the_start_gives_an_empty_board(open_tab, mode):
    tab = open_page(open_tab, Match(make_setup(GAME, mode=mode), 1, ["throw 4"]), "#/dispute/{key}")
    assert "Place the pieces" in tab.text
    assert len(tab.find(data_command="turn")) == 2


def test_another_game_has_no_disputes(open_tab):
    assert "only for a club" in open_page(open_tab, Match(make_setup("clovece"), 1), "#/dispute/{key}").text
