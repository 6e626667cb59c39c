"""Tracing by taps alone, with a photo that the app cannot read: every game, slips, and Ostrov's arrows."""

import json
from collections import Counter
from dataclasses import replace
from math import dist
from pathlib import Path
from random import Random

import pytest

from prehistoric.core.board import Link
from prehistoric.core.boardfile import board_text, our_board
from prehistoric.core.device import Tap
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.screens.workshop.views.lens import Lens
from tests.support.workshop import GAMES, agree, go_on, lopsided, on_photo, photo, tracing_taps, usual_colours


def begin(open_tab, game):
    tab = open_tab(f"#/boards/{game}")
    tab.device.has_numpy = False
    tab.pick("photo", "board.png", photo())
    usual_colours(tab)
    return tab


def touch(tab, *points):
    for point in points:
        tab.call(tab.app.tapped, Tap("photo", point=point))


def trace(tab, taps):
    for tap in taps:
        match tap:
            case "onward", _:
                go_on(tab)
            case str(command), value:
                tab.tap(command, value)
            case point:
                touch(tab, point)


def saved(tab, game):
    (board,) = tab.run(tab.app.boards.own(game)).values()
    return board


def path(tab):
    board = tab.app.screen.sketch()
    return [board[name].at[0] for name in board.walk(board.fields[0].id)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("source", [lopsided, pytest.param(our_board, marks=pytest.mark.long)])
def test_a_traced_board_has_the_fields_and_paths_of_its_photo(open_tab, game, source):
    original, tab = source(game), begin(open_tab, game)
    trace(tab, tracing_taps(original))
    tapped = tab.app.screen.finished()
    agree(tab)
    traced = saved(tab, game)

    def twin(name):
        alike = tapped.of_kind(original[name].kind)
        return min(alike, key=lambda field: dist(field.at, on_photo(original, name))).id

    assert {(f.kind, f.owner) for f in traced.fields} >= {
        (f.kind, f.owner) for f in original.of_kind("start")
    }
    kinds = Counter(f.kind for f in original.fields)
    if "waiting" in kinds:
        kinds["waiting"] = 1  # A traced board has one waiting place for all, as the box does.
    assert Counter(f.kind for f in traced.fields) == kinds
    paths = {(twin(k.origin), twin(k.target)) for k in original.links if k.number is None}
    assert {link[:2] for link in traced.links if link.number is None} == paths
    assert traced.picture


def test_a_field_with_no_colour_is_not_let_through(open_tab):
    tab, board = begin(open_tab, "nocni-souboj"), lopsided("nocni-souboj")
    taps = list(tracing_taps(board))
    last = len(taps) - 1 - taps[::-1].index(on_photo(board, "5"))
    trace(tab, [*taps[:last], *taps[last + 1 : taps.index(("onward", None), last)]])
    assert tab.app.screen.step.name == "colours"
    assert "disabled" in tab.find(id="onward")[0]


def cross(tab, goal=4, starts=("1", "11", "21", "31"), scale=0.75):
    """Trace a cross board that takes up so much of the photo's height."""
    board = lay_out([10] * 4, depth=goal)

    def at(name):
        return tuple(along * scale for along in board[name].at)

    touch(tab, *map(at, board.walk("1")))
    go_on(tab)
    for seat, start in zip(("red", "blue", "green", "yellow"), starts, strict=True):
        touch(
            tab, at(f"{seat}:yard"), at(start), *(at(field.id) for field in board.of_kind("goal", owner=seat))
        )
        go_on(tab)
    go_on(tab)
    go_on(tab)


def test_a_goal_ends_when_the_parent_says_so_and_a_small_board_fills_the_screen(open_tab):
    tab = begin(open_tab, "clovece")
    cross(tab, goal=5, scale=0.4)
    agree(tab)
    board = saved(tab, "clovece")
    assert len(board.of_kind("goal", owner="red")) == 5
    across = [field.at[0] for field in board.fields]
    assert (max(across) - min(across)) / board.size[0] > 0.8
    assert tab.device.frame.width == pytest.approx(0.4, abs=0.03)


def test_a_fault_points_at_its_field_and_leads_to_the_step_that_mends_it(open_tab):
    tab = begin(open_tab, "clovece")
    cross(tab, starts=("1", "11", "11", "31"))
    assert "no other player starts on" in tab.text
    assert "marked X on the picture" in tab.text
    assert tab.find(id="at-fault")[0]["data-field"] == "p11"
    assert not tab.run(tab.app.boards.own("clovece"))
    go_on(tab)
    assert tab.app.screen.step.name == "green start"


def test_a_track_with_two_ends_is_not_closed_into_a_ring_unless_people_say_so(open_tab):
    tab = begin(open_tab, "clovece")
    touch(tab, *((100 + 50 * n, 100 + n * n) for n in range(12)))
    assert "not closed yet" in tab.text
    assert "disabled" in tab.find(id="onward")[0]
    assert len(tab.app.screen.sketch().links) == 11
    touch(tab, (100, 100))
    assert (len(tab.app.screen.sketch().links), tab.app.screen.step.name) == (12, "red yard")


@pytest.mark.parametrize("game", GAMES)
def test_a_draft_of_the_first_release_opens_and_gives_the_same_board(open_tab, game):
    sample = json.loads((Path(__file__).parents[1] / "fixtures/tapped-drafts-1.json").read_bytes())[game]
    tab = open_tab()
    tab.run(tab.app.drafts.put("old", sample["draft"]))
    tab.go("#/trace/old")
    while tab.find(id="tracing"):
        go_on(tab)
    agree(tab)
    board = saved(tab, game)
    assert (len(board.fields), len(board.links)) == (sample["fields"], sample["links"])


def test_editing_keeps_the_arrows_that_games_have_taught(open_tab):
    tab = begin(open_tab, "ostrov")
    trace(tab, tracing_taps(our_board("ostrov")))
    agree(tab)
    known = saved(tab, "ostrov")
    links = [link for link in known.links if (link.origin, link.number) not in (("start", 2), ("outer3", 5))]
    learned = replace(known, links=(*links, Link("start", "green1", "arrow", number=2)))
    tab.run(tab.app.boards.keep_learned(known, learned))
    tab.go(tab.device.address)
    tab.tap("edit")
    while tab.find(id="tracing"):
        go_on(tab)
    agree(tab)
    assert set(saved(tab, "ostrov").links) == set(learned.links) != set(known.links)


def test_an_older_draft_keeps_what_games_have_taught_since_and_its_own_changes(open_tab):
    tab, board = begin(open_tab, "ostrov"), our_board("ostrov")
    trace(tab, tracing_taps(board))
    agree(tab)
    address, known = tab.device.address, saved(tab, "ostrov")
    tab.tap("edit")
    while tab.app.screen.step.name != "arrows":
        go_on(tab)
    tab.tap("tool", "pick")
    touch(tab, known["start"].at, known["green3"].at)

    taught = [Link("start", "green1", "arrow", number=number) for number in (1, 2)]
    links = [link for link in known.links if (link.origin, link.number) not in (("start", 1), ("start", 2))]
    tab.run(tab.app.boards.keep_learned(known, replace(known, links=(*links, *taught))))
    tab.go(address)
    tab.tap("edit")
    go_on(tab)
    go_on(tab)
    agree(tab)
    arrows = {k.number: k.target for k in saved(tab, "ostrov").links_from("start") if k.kind == "arrow"}
    assert arrows == {1: "green3", 2: "green1"}


@pytest.mark.parametrize(
    ("game", "first", "slip"),
    [
        ("stehovani", "red1", "red:den"),
        ("stehovani", "red:spur1", "red:refuge"),
        ("stehovani", "blue1", "water"),
        ("nocni-souboj", "1", "start"),
    ],
)
def test_tapping_the_field_that_a_path_starts_from_does_no_harm(open_tab, game, first, slip):
    tab, board = begin(open_tab, game), lopsided(game)
    taps = list(tracing_taps(board))
    taps.insert(taps.index(on_photo(board, first)), on_photo(board, slip))
    trace(tab, taps)
    agree(tab)
    assert len(saved(tab, game).fields) == len(board.fields)


def test_mending_opens_the_step_that_picked_the_wrong_field(open_tab):
    tab, board = begin(open_tab, "stehovani"), lopsided("stehovani")
    taps = list(tracing_taps(board))
    last_white = on_photo(board, board.of_kind("spur", owner="red")[-1].id)
    taps[taps.index(last_white) + 2] = on_photo(board, "red:den")
    trace(tab, taps)
    assert "red:" not in tab.text
    go_on(tab)
    assert tab.app.screen.step.name == "red junction"


def test_a_missed_field_is_inserted_and_a_wrong_one_moved_or_deleted(open_tab):
    tab = begin(open_tab, "clovece")
    touch(tab, (100, 100), (200, 100), (400, 100), (500, 200))
    touch(tab, (300, 90))
    assert path(tab) == [100, 200, 300, 400, 500]
    tab.tap("tool", "remove")
    tab.tap("field", "p2")
    tab.tap("tool", "move")
    tab.tap("field", "p1")
    touch(tab, (150, 100))
    assert path(tab) == [150, 300, 400, 500]
    tab.tap("undo")
    tab.tap("undo")
    assert path(tab) == [100, 200, 300, 400, 500]


@pytest.mark.parametrize("game", ["clovece", "ostrov", "stehovani"])
def test_a_double_tap_lays_one_field(open_tab, game):
    tab = begin(open_tab, game)
    touch(tab, (100, 100), (102, 101))
    assert len(tab.app.screen.sketch().fields) == 1


def test_taps_survive_a_reload_and_can_still_be_undone(open_tab):
    tab = begin(open_tab, "clovece")
    touch(tab, (100, 100), (200, 100), (300, 100))
    again = open_tab(tab.device.address, storage=tab.device.storage)
    assert again.find(id="photo")
    again.tap("undo")
    assert path(again) == [100, 200]


def test_an_arrow_is_known_missing_or_left_for_the_game_to_ask(open_tab):
    tab, board = begin(open_tab, "ostrov"), our_board("ostrov")
    trace(tab, list(tracing_taps(board))[:-2])
    touch(tab, on_photo(board, "green3"))
    tab.tap("unknown")
    tab.tap("tool", "pick")
    touch(tab, on_photo(board, "outer2"))
    tab.tap("face", "5")
    tab.tap("no-arrow")
    go_on(tab)
    go_on(tab)
    agree(tab)
    traced = saved(tab, "ostrov")
    arrows = {k.number: k.target if k.kind == "arrow" else k.kind for k in traced.links_from("start")}
    assert arrows == {1: "green3"} | dict.fromkeys(range(2, 7), "unknown")
    assert {link.number for link in traced.links_from("outer2")} == {1, 2, 3, 4, 6}


def test_the_black_field_is_asked_only_for_its_three_ways_out(open_tab):
    tab, board = begin(open_tab, "ostrov"), our_board("ostrov")
    trace(tab, list(tracing_taps(board))[:-2])
    tab.tap("tool", "pick")
    touch(tab, on_photo(board, board.only("black").id))
    assert [face["data-value"] for face in tab.find(data_command="face")] == ["1", "2", "3"]
    touch(tab, *(on_photo(board, name) for name in ("blue4", "blue5", "blue6")))
    assert len(tab.find(data_command="face")) == 6
    go_on(tab)
    go_on(tab)
    agree(tab)
    arrows = {link.number: link.target for link in saved(tab, "ostrov").links_from("black")}
    assert arrows == {1: "blue4", 2: "blue5", 3: "blue6", 4: "lost"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("taps", [30, pytest.param(400, marks=pytest.mark.long)])
def test_no_tapping_breaks_the_tracing(open_tab, game, taps):
    tab, random = begin(open_tab, game), Random(taps)
    for _ in range(taps):
        controls = [each for each in tab.find(data_command=True) if "disabled" not in each]
        commands = sorted({each["data-command"] for each in controls} - {"agree"})
        command = "photo" if "photo" in commands and random.random() < 0.55 else random.choice(commands)
        values = [each.get("data-value") for each in controls if each["data-command"] == command]
        value = values[-1] if command == "page" else random.choice(values)
        tab.tap(command, value, point=(random.uniform(0, 1000), random.uniform(0, 750)))
    again = open_tab(tab.device.address, storage=tab.device.storage)
    usual_colours(again)
    assert again.find(id="tracing") or again.find(id="close-up")


def test_a_file_that_is_no_picture_is_refused(open_tab):
    tab = open_tab("#/boards/ostrov")
    tab.pick("photo", "notes.txt", b"hello")
    assert "cannot be opened" in tab.text
    assert not tab.run(tab.app.drafts.all())


@pytest.mark.parametrize(
    "notes",
    [7, {}, {"points": {"p1": [1, 1, "ring"]}, "taps": {}}, {"points": {}, "taps": {"ring": ["p1", 5]}}],
)
def test_damaged_notes_in_a_file_are_refused_when_edited(open_tab, notes):
    tab = open_tab("#/boards")
    tab.pick("board", "b.json", board_text(replace(our_board("clovece"), recipe={"tracing": notes})).encode())
    tab.tap("edit")
    assert "cannot be edited" in tab.text


def test_the_lens_follows_the_pencil_only_near_its_edge():
    lens, size = Lens().zoomed(1), (1000, 1000)
    assert lens.following((600, 400), size).frame(size) == "250.0 250.0 500.0 500.0"
    assert lens.following((740, 500), size).frame(size) == "490.0 250.0 500.0 500.0"
    assert lens.panned("up").panned("up").frame(size) == "250.0 0.0 500.0 500.0"


def test_a_tap_does_not_wait_for_a_collection_while_photos_cannot_be_read(open_tab, monkeypatch):
    tab, collections = begin(open_tab, "nocni-souboj"), []
    monkeypatch.setattr("gc.collect", lambda: collections.append("full"))
    touch(tab, (100, 100), (200, 100), (300, 100))
    assert len(tab.app.screen.tracing.points) == 3
    assert not collections
