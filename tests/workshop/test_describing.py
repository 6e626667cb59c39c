"""Describing a board: the questions, the row of taps, drafts, and the check."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prehistoric.boardmaking.interview import Count, Interview, Numbers, Taps
from prehistoric.core.boardfile import our_board, read_board, write_board
from prehistoric.core.fault import Fault
from prehistoric.core.seating import seating_on
from prehistoric.games.checking import engine_on
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.screens.workshop.drafts import builder_for
from prehistoric.screens.workshop.views.plan import plan
from tests.support.workshop import DESCRIBED, GAMES, agree, go_on, usual_colours


@pytest.fixture
def tab(open_tab):
    tab = open_tab("#/boards/clovece")
    tab.tap("describe")
    usual_colours(tab)
    return tab


@pytest.fixture
def colouring(tab):
    tab.enter("ring", "16")
    tab.tap("yes", "coloured")
    go_on(tab)
    for colour in ("red", "blue", "white"):
        tab.tap("swatch", colour)
    return tab


def row(tab):
    return " ".join(bead["aria-label"].split()[-1] for bead in tab.find(data_command="caret")[1:])


def ring(tab):
    return tab.find(name="ring")[0]["value"]


def test_the_usual_answers_give_the_classic_cross():
    described, ours = lay_out([10] * 4), our_board("clovece")
    assert [field.at for field in described.fields] == [field.at for field in ours.fields]
    assert set(described.links) == set(ours.links)


def test_a_count_keeps_within_its_limits(tab):
    for typed, shown in (("44", "44"), ("3", "16"), ("99999", "400"), ("", "400"), ("4.5", "400")):
        tab.enter("ring", typed)
        assert ring(tab) == shown


def test_later_questions_follow_from_earlier_answers(tab):
    assert "Check it" in tab.text
    tab.enter("ring", "42")
    assert "Check it" not in tab.text
    go_on(tab)
    assert [field["name"] for field in tab.find(type="number")] == ["red", "blue", "green"]
    tab.tap("undo")
    assert (ring(tab), "Check it" in tab.text) == ("40", True)


def test_a_count_is_stored_within_its_limits(tab):
    tab.enter("ring", "9" * 31)
    (draft,) = tab.run(tab.app.drafts.all()).values()
    assert draft["recipe"]["answers"]["ring"] == 400


@pytest.mark.parametrize("clockwise", ["yes", "no"])
def test_the_colours_their_order_the_direction_and_the_goals_are_the_familys(tab, clockwise):
    tab.tap("page", "-1")
    for colour in ("yellow", "green", "pink"):
        tab.tap("colour", colour)
    tab.tap("undo")
    for colour in ("red", "black"):
        tab.tap("colour", colour)
    tab.tap("more", "goal")
    tab.tap(clockwise, "clockwise")
    go_on(tab)
    assert "Red Dino goes 10 fields" in tab.text
    agree(tab)
    (board,) = tab.run(tab.app.boards.own("clovece")).values()
    assert (seating_on(board), board.shown_as) == (("red", "blue", "yellow", "green"), {"blue": "black"})
    assert len(board.of_kind("goal")) == 20
    assert board.onward("blue:yard", owner="blue") == ["11" if clockwise == "yes" else "31"]


def test_repeating_adds_the_pattern_once_each_time(colouring):
    colouring.tap("repeat")
    colouring.tap("repeat")
    assert row(colouring) == " ".join(["red blue white"] * 3)


def test_insert_delete_and_undo(colouring):
    colouring.tap("caret", "1")
    colouring.tap("swatch", "green")
    colouring.tap("swatch", "brown")
    assert row(colouring) == "red green brown blue white"
    colouring.tap("caret", "1")
    colouring.tap("rub-out")
    assert row(colouring) == "green brown blue white"
    colouring.tap("undo")
    assert row(colouring) == "red green brown blue white"


def test_a_short_row_cannot_be_checked(colouring):
    assert "disabled" in colouring.find(id="onward")[0]
    for _ in range(5):
        colouring.tap("repeat")
    assert len(row(colouring).split()) == 16
    assert "disabled" not in colouring.find(id="onward")[0]


def test_a_draft_survives_a_reload_and_is_listed(colouring, open_tab):
    address = colouring.device.address
    again = open_tab(address, storage=colouring.device.storage)
    assert row(again) == "red blue white"
    again.go("#/boards/clovece")
    assert again.find(href=address)


def test_a_deleted_draft_can_be_brought_back(tab):
    tab.go("#/boards/clovece")
    drafts = tab.run(tab.app.drafts.all())
    tab.tap("discard")
    assert not tab.run(tab.app.drafts.all())
    tab.tap("notice-undo")
    assert tab.run(tab.app.drafts.all()) == drafts
    assert tab.find(data_command="discard")


def test_a_failed_check_goes_back_and_saves_nothing(tab):
    go_on(tab)
    assert "goes 10 fields" in tab.text
    tab.tap("disagree")
    assert "something differs" in tab.text
    assert not tab.run(tab.app.boards.own("clovece"))


def test_a_checked_board_is_saved_as_the_default_and_can_be_edited(tab):
    tab.enter("ring", "28")
    go_on(tab)
    agree(tab)
    ((key, board),) = tab.run(tab.app.boards.own("clovece")).items()
    assert (len(board.of_kind("ring")), tab.app.boards.on_table("clovece")) == (28, key)
    assert not tab.run(tab.app.drafts.all())
    assert "rounds, or roughly" in tab.text
    tab.tap("edit")
    assert ring(tab) == "28"
    tab.enter("ring", "32")
    assert tab.run(tab.app.boards.own("clovece")) == {key: board}
    go_on(tab)
    agree(tab)
    assert [len(each.of_kind("ring")) for each in tab.run(tab.app.boards.own("clovece")).values()] == [32]


def any_answer(question):
    match question:
        case Count(least=least, most=most):
            return st.integers(least, most)
        case Numbers(among=among):
            return st.lists(st.sampled_from(among or [0]))
        case Taps(palette=palette):
            return st.lists(st.sampled_from([swatch.value for swatch in palette]), max_size=60)
    return st.booleans()


@pytest.mark.parametrize("game", DESCRIBED)
@settings(max_examples=25)
@given(data=st.data())
def test_any_answers_draw_and_are_playable_or_refused(game, data):
    builder, answers = builder_for(game), {}
    for _ in range(3):
        builder.describe(interview := Interview(answers))
        asked = (question for page in interview.pages for question in page.questions)
        answers = {
            each.name: data.draw(any_answer(each)) for each in asked if each.name not in answers
        } | answers
    board = builder.describe(Interview(answers))
    assert plan(board, builder.kinds())
    read_board(write_board(board))
    try:
        engine_on(board)
    except Fault:
        return
    assert list(builder.checks(board))


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_has_a_name_and_every_check_lies_on_the_board(game):
    builder, board = builder_for(game), our_board(game)
    assert {field.kind for field in board.fields} <= {kind.value for kind in builder.kinds()}
    assert {name in board for check in builder.checks(board) for name in check.way} == {True}
