"""The tablet beside the cardboard: what it asks and says must be true of the table."""

from dataclasses import replace
from random import Random

import pytest

from prehistoric.boardmaking.builder import Sketch
from prehistoric.core.board import Board, Field
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.screens.workshop.drafts import builder_for
from tests.support.games import lopsided_board, make_game, make_setup

BOARD_GAMES = [game for game in GAMES if find_title(game).board]
YARD, START, WAITING = ["yard"] * 4, ["start"] * 4, ["waiting"] * 4


@pytest.fixture
def sit(open_tab):
    """A refereed table with real dice, where red has made these throws from this position."""

    def sit(
        game, position=None, *entries, mode="referee", players="red,green", real=None, name="", **details
    ):
        setup = make_setup(game, players, mode=mode, **{"first": "red", **details})
        seated = tuple(replace(p, real_dice=p.colour in (real or players)) for p in setup.players)
        match = Match(replace(setup, players=seated, table_name=name), 1)
        for entry in (*([match.correction(position, "red")] if position else ()), *entries):
            match.play(entry)
        tab = open_tab("#/")
        tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
        return tab

    return sit


def four(fields, others=YARD):
    return [*fields.split(), *others][:4]


def ring(red, green=""):
    return {"red": four(red), "green": four(green)}


def canyon(red, green=""):
    return {"t-rex": "30", "red": four(red, START), "green": four(green, START)}


def put(tab, piece, field, answer=None):
    tab.tap("fix")
    tab.tap("hold", f"try {piece} piece")
    tab.tap("put", field)
    if answer:
        tab.tap(answer)


def state(tab):
    return tab.app.screen.match.state


def position(tab):
    return tab.app.screen.match.game.position(state(tab))


# Helper with real dice


@pytest.mark.parametrize("game", ["clovece-turnaj", "tyrannosaurus"])
@pytest.mark.parametrize("real", ["red", "green", "red,green"])
def test_after_a_real_throw_for_who_starts_people_name_the_highest(sit, game, real):
    tab = sit(game, mode="helper", first=None, real=real)
    for answer in ("tie", "starts green"):
        for seat in ("red", "green"):
            tab.act("by-hand" if seat in real else "throw")
        assert "Who threw the highest?" in tab.text
        assert [f"{name} Dino (" in tab.text for name in ("Red", "Green")] == [
            seat not in real for seat in ("red", "green")
        ]
        tab.act(answer)
    assert "Green Dino, you start!" in tab.text
    assert (state(tab).turn, state(tab).roll_off) == (1, None)
    tab.act()
    assert "starts!" not in tab.text


@pytest.mark.parametrize("game", ["clovece", "clovece-turnaj", "stehovani", "nocni-souboj", "trex-na-lovu"])
def test_a_tap_that_ends_a_turn_of_several_throws_says_so(sit, game):
    tab = sit(game, mode="helper")
    assert "Red Dino, play your whole turn, then tap." in tab.text
    assert tab.find(data_action="by-hand", aria_label="Turn finished")


@pytest.mark.parametrize(
    ("field", "face", "finished", "out"), [("white", 6, (0,), set()), ("black", 4, (), {0})]
)
def test_ostrov_asks_what_fell_on_the_white_and_the_black_field(sit, field, face, finished, out):
    tab = sit("ostrov", mode="helper")
    assert tab.actions == ["by-hand"]
    tab.tap("enter", f"toggle red {field}")
    tab.act(f"throw {face}")
    assert (state(tab).finished, state(tab).out) == (finished, out)


def test_a_second_cup_plays_on_for_places_and_the_last_leaves_no_marks(sit):
    tab = sit("clovece", mode="helper", players="red,blue,green")
    tab.tap_and_confirm("winner", "green")
    tab.tap_and_confirm("winner", "blue")
    assert tab.app.screen.match.step.outcome.places == ("green", "blue", "red")
    tab.tap("open", "more")
    assert not tab.find(data_command="winner")


@pytest.mark.parametrize("game", GAMES)
def test_winning_and_leaving_are_behind_the_menu(sit, game):
    tab = sit(game, mode="helper")

    def marks():
        leaving = [each for each in tab.find(data_command="enter") if each["data-value"].startswith("out ")]
        return len(tab.find(data_command="winner")), len(leaving)

    assert marks() == (0, 0)
    tab.tap("open", "more")
    assert marks() == (2, 2)


def test_someone_can_be_out_where_the_tablet_is_the_deck(sit):
    tab = sit("pexeso", mode="helper", players="red,blue,green")
    tab.act("flip 1")
    tab.tap("open", "more")
    tab.tap_and_confirm("enter", "out red")
    assert (state(tab).turn, state(tab).up) == (1, ())
    for action in ("flip 1", "flip 2", "turn-back") * 2:
        tab.act(action)
    assert state(tab).turn == 1
    assert "Out of the game" in tab.text
    tab.tap("open", "more")
    tab.tap("enter", "in red")
    assert not state(tab).out


# Fix and "allow anyway"


@pytest.mark.parametrize(
    ("game", "before", "throw", "piece", "field", "next_to_throw"),
    [
        ("clovece", ring("5", "21"), "throw 3", "red 5", "9", 1),
        ("clovece", ring("5", "21"), "throw 6", "red red:yard", "2", None),
        ("clovece-turnaj", ring("5", "21"), "throw 6", "red red:yard", "2", 0),
        ("nocni-souboj", {"red": four("2", WAITING), "green": WAITING}, "throw 1", "red 2", "9", 1),
        ("ostrov", None, "throw 1", "red start", "green3", 1),
        ("trex-na-lovu", None, "throw 1 2", "red 1", "7", 1),
        ("trex-na-lovu", None, "throw 2 2", "red 1", "7", 0),
    ],
)
def test_a_fix_of_the_piece_that_was_called_spends_the_throw(
    sit, game, before, throw, piece, field, next_to_throw
):
    tab = sit(game, before, throw)
    put(tab, piece, field, "stood-before" if next_to_throw is None else None)
    if next_to_throw is None:  # There was a choice, so no move was called.
        assert state(tab).throw
    else:
        assert (state(tab).turn, bool(state(tab).throw)) == (next_to_throw, False)
        assert field in position(tab)["red"]


def test_a_fix_of_another_piece_is_told_beside_the_move_that_is_still_called(sit):
    tab = sit("clovece", ring("5", "21"), "throw 3")
    put(tab, "green 21", "22")
    assert "Green Dino, your piece has a new place. Red Dino, you go 3 fields on, to brown." in tab.text


@pytest.mark.parametrize("thrown", [(), ("throw 3",)])
def test_a_fix_after_a_six_gives_no_tries(sit, thrown):
    six = ("throw 6", "move 38 goal4")
    match = sit("clovece", ring("38", "21"), *six, three_tries="when-stuck").app.screen.match
    for entry in thrown:
        match.play(entry)
    before = match.state
    match.play(match.correction(ring("goal4", "22")))
    assert (match.state.tries, match.state.throw) == (1, before.throw)


def test_an_allowed_move_counts_as_a_first_turn(sit):
    tab = sit("clovece", None, *["throw 1"] * 3, "pass", "throw 6", "move yard 21", "throw 2")
    put(tab, "green 21", "24")
    assert (state(tab).turn, state(tab).tries) == (0, 1)


def test_an_allowed_double_earns_one_more_throw_only(sit):
    tab = sit("trex-na-lovu", None, "throw 2 2")
    put(tab, "red 1", "7")
    assert state(tab).bonus


def test_a_displaced_piece_is_told_of_and_logged(sit):
    tab = sit("clovece", ring("5 9"), "throw 3")
    put(tab, "red 5", "9", "allow")
    told = "Red Dino (field 5) has a new place: field 9. Red Dino (field 9) has a new place: the yard."
    assert "Red Dino, your piece goes back to the yard." in tab.text
    tab.tap("fix")
    tab.tap("give-turn", "red")
    tab.tap("open", "more")
    tab.tap("open", "log")
    assert f"Red Dino, the turn goes to you. {told}" in tab.text


def test_an_allowed_move_in_the_canyon_keeps_the_other_die(sit):
    tab = sit("tyrannosaurus", canyon("1 14"), "throw 1 2 5", "t-rex 31")
    put(tab, "red 14", "15", "allow")
    assert (state(tab).turn, state(tab).whites, state(tab).resting) == (0, (5,), ("15",))
    put(tab, "red 15", "16", "stood-before")
    assert (state(tab).whites, state(tab).resting) == ((5,), ("16",))


def test_an_allowed_move_onto_a_rival_starts_the_fight(sit):
    tab = sit("tyrannosaurus", canyon("14", "15"), "throw 1 2 5", "t-rex 31")
    put(tab, "red 14", "15", "allow")
    assert "Red Dino, your piece has a new place. Attack with three dice!" in tab.text


@pytest.mark.parametrize("game", BOARD_GAMES)
@pytest.mark.parametrize("first", ["red", None])
def test_any_fix_is_told_or_refused_without_a_fields_id(sit, game, first):
    tab, random = sit(game, first=first, real="nobody"), Random(2)
    ids = [field.id for field in tab.app.screen.match.game.board.fields if ":" in field.id]
    for _ in range(12):
        if tab.main["data-status"] == "over":
            break
        tab.act(random.choice(tab.actions))
        tab.tap("fix")
        tab.tap("hold", random.choice(tab.find(data_command="hold"))["data-value"])
        tab.tap("put", random.choice(tab.find(data_command="put"))["data-value"])
        assert not [name for name in ids if name in tab.text]


def test_a_refused_fix_names_no_id(sit):
    tab = sit("clovece", ring("5 goal1"))
    put(tab, "red 5", "red:goal1")
    assert "Two pieces cannot share that field." in tab.text


# Words


@pytest.mark.parametrize("game", BOARD_GAMES)
@pytest.mark.parametrize("lopsided", [False, True])
def test_no_field_goes_by_its_id(game, lopsided):
    """Only a number can be counted out on cardboard, or a map's cell by its column and row."""
    engine = make_game(game, board=lopsided_board(find_title(game).board) if lopsided else None)
    narrator = scene_for(engine).narrator
    for field in engine.board.fields:
        if not (field.id.isdigit() or field.id.isalpha() or field.kind in ("wasteland", "oasis")):
            assert field.id not in narrator.place(field.id)


def test_the_hunters_fields_are_counted_from_a_star():
    assert scene_for(make_game("trex-na-lovu")).narrator.place("14c") == "field 3 in from star 14"


@pytest.mark.parametrize(
    ("game", "before", "entries", "labels"),
    [
        (
            "clovece",
            ring("2 12 22 goal1"),
            ["throw 3"],
            ["rear: 3 fields on", "middle: 3 fields on", "front: 3 fields on", "goal field 1: 3 fields on"],
        ),
        (
            "nocni-souboj",
            {"red": four("start 2 8", WAITING), "green": WAITING},
            ["throw 5"],
            ["START: to blue", "rear: to blue", "front: to blue"],
        ),
    ],
)
def test_referees_buttons_say_which_piece(sit, game, before, entries, labels):
    tab = sit(game, before, *entries)
    narrator = tab.app.screen.playback.scene.narrator
    assert [narrator.label(state(tab), action) for action in narrator.game.actions(state(tab))] == labels


def test_a_called_move_says_which_piece(sit):
    assert "Red Dino, the rear piece goes 5 fields on" in sit("clovece", ring("5 40"), "throw 5").text
    tab = sit("tyrannosaurus", canyon("1 14 home3 home4"), "throw 1 1 2", "t-rex 31", "move 14 15 by 1")
    assert "Red Dino, the rear piece goes 2 fields on." in tab.text


def test_a_rematch_at_a_named_table_is_numbered(sit):
    tab = sit("clovece-turnaj", mode="helper", name="Final")
    for name in ("Final (2)", "Final (3)"):
        tab.tap_and_confirm("winner", "red")
        tab.tap("rematch")
        assert tab.app.screen.match.setup.table_name == name


def test_an_even_top_row_points_at_its_last_cell():
    cells = tuple(Field(f"p{n}", "wasteland", (50 * n, 50), 20) for n in range(4))
    sketch = Sketch(Board("evoluce", "", (500, 500), cells, ()), {"top": [c.id for c in cells], "bottom": []})
    with pytest.raises(Fault, match="odd number") as fault:
        builder_for("evoluce").finish(sketch)
    assert fault.value.facts["field"] == "p3"
