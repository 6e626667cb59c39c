"""Referee watching a table, by taps and frames on the fake device."""

import gc
import weakref
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.events import Piece
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import Step, game_for
from prehistoric.games.catalogue import find_title
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.session.session import Session
from prehistoric.watching.position import table_of
from tests.games.ostrov.traced import traced_board
from tests.support.camera import mid_game
from tests.support.clips import BoardClip
from tests.support.scenes import Scene, plain_print, with_picture
from tests.support.shelved import open_page
from tests.support.tabletop import pixels_of

CROSS = our_board("clovece")
POSITION = {"red": ["3", "12"], "green": ["22", "yard"]}
SMALL = (854, 480)


class Watched:
    """A game in Referee with a camera before it. `clip` is what happens on the table."""

    def __init__(
        self, open_tab, *entries, green=None, board=CROSS, position=POSITION, real_dice=False, size=SMALL
    ):
        picture, game = plain_print(board), board.game
        board, options = with_picture(board, picture), {"pieces": 2} if board is CROSS else {}
        players = [
            Player("red", real_dice=real_dice),
            Player("green", green, real_dice=real_dice and not green),
        ]
        match = Match(set_up(find_title(game), players, options, "referee", board, "red"), 1)
        for entry in (match.correction(position, "red"), *entries):
            match.play(entry)
        self.tab = open_page(open_tab, match, "#/game/{key}")
        self.clip = BoardClip(Scene(board, picture, size=size), match.game.pieces(match.state))
        self.camera = self.tab.device.camera

    @property
    def match(self):
        return self.tab.app.screen.match

    @property
    def state(self):
        return self.tab.main.get("data-watching")

    @property
    def said(self):
        return [sentence for sentence, _language in self.tab.device.speaker.said]

    def fields(self, seat):
        return sorted(p.field for p in self.match.game.pieces(self.match.state) if p.owner == seat)

    def show(self, seconds=1.0):
        """Let the camera see what has happened, and then the table at rest."""
        for picture in self.clip.wait(seconds).take():
            self.tab.call(self.camera.frames.append, pixels_of(picture))
        return self

    def start(self):
        self.tab.tap("watch")
        self.show(0.6).tab.tap("stand-so")
        return self.show(0.2)


@pytest.fixture
def watched(open_tab):
    return lambda *entries, **arguments: Watched(open_tab, *entries, **arguments)


def test_the_viewfinder_advises_then_outlines_the_board_and_asks_once_about_the_pieces(watched):
    table = watched("throw 2")
    tab = table.tab
    tab.tap("watch")
    assert (table.state, bool(tab.find(href="#stand-the-tablet"))) == ("seeking", True)
    table.clip.change_light((0.08, 0.08, 0.08))
    table.show(2.6)
    assert "Turn on a light." in tab.text
    assert "Turn on a light." in table.said[-1]
    table.clip.change_light((1, 1, 1))
    table.show(0.8)
    assert (table.state, len(tab.find(data_command="seen-piece"))) == ("asking", 4)
    assert 'class="outlines" aria-hidden="true"><path' in tab.device.markup
    tab.tap("stand-so")
    table.show(0.2)
    assert (table.state, tab.find(tag="dialog"), len(tab.find(data_camera="watch"))) == ("steady", [], 1)


def test_a_chosen_move_is_taken_and_the_app_throws_and_speaks_for_the_next_player(watched):
    table = watched("throw 2").start()
    stored = set(table.tab.device.storage.texts)
    assert table.show(2).match.log[-1] == "throw 2"
    table.clip.move(Piece("red", "12"), "14")
    table.show(2)
    assert table.match.log[2] == "move 12 14"
    assert table.match.log[3].startswith("throw")
    assert any("Green Dino" in each and table.match.log[3][-1] in each for each in table.said[-3:])
    assert all(key.startswith("log/") for key in set(table.tab.device.storage.texts) - stored)

    table.tab.tap("undo")
    undone = table.match.cursor
    assert table.show(3.2).match.cursor == undone


def test_people_can_keep_the_throwing_to_themselves(watched):
    table = watched().start()
    table.tab.tap("open", "watch")
    table.tab.tap("dice", "by-tap")
    table.tab.tap("close")
    assert (table.show(3).match.cursor, table.tab.actions) == (1, ["throw"])
    table.tab.tap("open", "watch")
    table.tab.tap("dice", "real")
    table.tab.tap("close")
    table.clip.move(Piece("red", "3"), "7")
    assert table.show().match.log[1:] == ["throw 4", "move 3 7"]


def test_a_miscount_is_called_and_putting_it_right_is_all_it_takes(watched):
    table = watched("throw 2").start()
    tab = table.tab
    table.clip.move(Piece("red", "12"), "15")
    table.show(2.4)
    assert (tab.device.speaker.played[-1][0], table.said[-1]) == ("oops", "Red Dino stands 1 field too far.")
    assert [(arrow["data-from"], arrow["data-to"]) for arrow in tab.find(data_from=True)] == [("15", "14")]
    assert (table.fields("red"), "move 12 14" in tab.actions) == (["12", "3"], True)
    table.clip.move(Piece("red", "15"), "14")
    table.show(0.6)
    assert (table.fields("red"), tab.find(data_from=True)) == (["14", "3"], [])


def test_a_mistake_can_be_allowed(watched):
    table = watched("throw 2").start()
    table.clip.move(Piece("red", "12"), "15")
    table.show(2.4).tab.tap("allow-seen")
    assert (table.fields("red"), table.tab.main["data-actor"]) == (["15", "3"], "green")
    assert not table.show(0.4).tab.find(data_from=True)


def test_a_real_die_is_spoken_and_a_throw_that_was_missed_before_it_does_no_harm(watched):
    position = {"red": ["yard", "yard"], "green": ["22", "30"]}
    table = watched(position=position, real_dice=True, size=(1280, 720)).start()
    table.clip.throw(4)
    assert table.show().match.log[1:] == ["throw 4"]
    assert any("4" in sentence for sentence in table.said)
    table.clip.move(Piece("green", "22"), "26")
    assert (table.show().match.log[-2:], table.tab.find(data_from=True)) == (["throw 4", "move 22 26"], [])


def test_the_tally_counts_a_die_that_was_read_and_none_that_was_inferred(watched):
    table = watched(real_dice=True, size=(1280, 720)).start()
    table.clip.move(Piece("red", "3"), "7")
    table.show().clip.throw(2)
    table.show().clip.move(Piece("green", "22"), "24")
    assert table.show().match.log[1:] == ["throw 4", "move 3 7", "throw 2", "move 22 24"]
    table.tab.go(f"#/tally/{table.tab.app.screen.saved.key}")  # It reads the game from storage.
    assert table.tab.app.screen.counts == {"red": {}, "green": {"number": {2: 1}}}


@pytest.mark.parametrize("real_dice", [False, True])
def test_an_unknown_arrow_is_learnt_from_the_move_once_its_throw_is_known(watched, real_dice):
    position, thrown = {"red": "start", "green": "blue1"}, [] if real_dice else ["throw 2"]
    table = watched(*thrown, board=traced_board(), position=position, real_dice=real_dice).start()
    table.clip.move(Piece("red", "start"), "green4")
    if real_dice:
        assert "I need to know the throw" in table.show(2.4).tab.text
        table.tab.act("throw 2")
    assert table.show(0.8).match.log[1:3] == ["throw 2", "arrow green4"]
    assert table.match.game.known(table.match.state).arrows["start"][2] == "green4"


def test_the_answer_about_a_field_is_played(watched):
    table = watched("throw 2").start()
    table.clip.move(Piece("red", "12"), "off the board")
    tab = table.show(2.6).tab
    assert tab.find(id="doubt")[0]["data-unsure"] == "14"
    tab.tap("stands", "0")
    assert (table.show(0.2).match.log[2], tab.find(id="doubt")) == ("move 12 14", [])


@pytest.mark.long
@pytest.mark.parametrize("green", [None, "normal"])
@pytest.mark.parametrize(
    "game", ["clovece", "stehovani", "ostrov", "trex-na-lovu", "nocni-souboj", "tyrannosaurus"]
)
def test_every_race_is_followed_with_the_apps_dice_through_undo_and_reload(watched, open_tab, game, green):
    """Nobody taps a move. Evoluce's tiles have tests of their own."""
    board = replace(our_board(game))
    engine = game_for(set_up(find_title(game), [Player("red"), Player("green")], {}, "referee", board))
    position = engine.position(mid_game(engine, 2, 8 if game == "trex-na-lovu" else 40))
    table, random = watched(green=green, board=board, position=position, size=(1280, 720)).start(), Random(1)
    for number in range(6):
        while not (move := _next_move(table.match, random)) and not table.match.step.over:
            before = table.match.cursor
            assert table.show(3).match.cursor > before, table.tab.text
        if table.match.step.over:
            break
        cursor, step = table.match.cursor, reduce(Step.after, move, table.match.step)
        table.clip.arrange(step.game.pieces(step.state))
        table.show(0.8)
        assert table_of(engine, step.state) in [table_of(engine, s.state) for s in table.match.steps[cursor:]]
        assert not table.tab.find(data_command="put-right"), table.tab.text
        if number == 1:
            table.tab.tap("undo")
            table.show(0.4).tab.tap("redo")
        if number == 3:
            table.tab.call(table.tab.app.arrived)
            table.start()


def _next_move(match, random):
    """The entries up to the next change on the table, if people have one to make."""
    request, step, entries = Session(match).request(), match.step, []
    choice = [] if step.over or request.throw else [random.choice(step.game.actions(step.state))]
    for entry in request.forced or choice:
        step, entries = step.after(entry), [*entries, entry]
        if table_of(step.game, step.state) != table_of(match.game, match.state):
            return entries
    return []


def test_a_hidden_piece_is_asked_about_and_nobody_is_accused(watched):
    table = watched("throw 2").start()
    table.clip.move(Piece("red", "12"), "off the board")
    tab = table.show(2.6).tab
    assert (table.state, tab.find(data_command="allow-seen")) == ("asking", [])
    assert tab.find(id="doubt")[0]["data-unsure"] in ("12", "14")
    assert "move 12 14" in tab.actions
    tab.act("move 12 14")
    assert (table.show(0.2).state, tab.find(id="doubt")) == ("steady", [])


@pytest.mark.parametrize(
    ("problem", "reason"),
    [("refused", "not allowed"), ("missing", "no camera"), ("busy", "Another app"), ("insecure", "https")],
)
def test_without_a_camera_the_reason_is_given_and_taps_go_on(watched, problem, reason):
    table = watched()
    table.camera.problem = problem
    table.tab.tap("watch")
    assert reason in table.tab.text
    assert (table.state, table.tab.find(tag="dialog"), table.tab.actions) == (None, [], ["throw"])


def test_the_camera_stops_when_asked_when_hidden_and_when_its_viewfinder_is_left(watched):
    table = watched("throw 2")
    tab = table.tab
    tab.tap("watch")
    tab.tap("close")
    assert (table.camera.is_on, table.state) == (False, None)
    table.start().camera.is_paused = True
    assert table.show(0.2).state is None
    tab.call(setattr, table.camera, "is_paused", False)
    assert table.state == "steady"
    tab.tap("open", "watch")
    tab.tap("stop-watching")
    assert (table.camera.is_on, table.state, tab.find(data_camera=True)) == (False, None, [])


@pytest.fixture
def _no_collections():
    """As in the page, where few objects are made and so Python seldom collects."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("_no_collections")
def test_watching_again_frees_the_pictures_of_the_table_that_was_left(watched):
    table = watched().start()
    address, left = table.tab.device.address, weakref.ref(table.tab.app.screen.camera.parts[0].observer)
    table.tab.go("#/")
    table.tab.go(address)
    table.start()
    assert left() is None


def test_an_address_watches_at_once_on_whichever_known_board_lies_there(open_tab):
    tab, plain = open_tab(), lay_out([11] * 4)
    picture = plain_print(plain, seed=3)
    tab.run(tab.app.boards.documents.put("ours", write_board(board := with_picture(plain, picture))))
    tab.go("#/new/clovece?players=red,green&mode=referee&watch=true&first=green&pieces=2&pace=instant")
    assert (tab.main["data-watching"], len(tab.actions)) == ("seeking", 6)
    pieces = [Piece("red", "3"), Piece("red", "red:yard"), Piece("green", "30"), Piece("green", "43")]
    for frame in BoardClip(Scene(board, picture, size=SMALL), pieces).wait(1.2).take():
        tab.call(tab.device.camera.frames.append, pixels_of(frame))
    match = tab.app.screen.match
    assert (sorted(match.game.pieces(match.state)), match.setup.board.fields) == (
        sorted(pieces),
        board.fields,
    )
    assert (tab.main["data-watching"], tab.main["data-actor"]) == ("steady", "green")
    assert len(tab.run(tab.app.games.summaries())) == 1


@pytest.mark.parametrize(
    ("query", "reason"), [("watch=true", "Add mode=referee"), ("mode=referee&watch=yes", "true, false")]
)
def test_a_bad_address_says_why(open_tab, query, reason):
    assert reason in open_tab(f"#/new/clovece?players=red,green&{query}").text


def test_the_computer_waits_to_see_its_move_and_takes_no_other(watched):
    position = {"red": ["3", "12"], "green": ["22", "27"]}
    table = watched("throw 2", "move 12 14", "throw 3", green="normal", position=position).start()
    tab, (move, *_) = table.tab, table.tab.app.screen.playback.request.foreseen
    (other,) = {"22", "27"} - {move.piece.field}
    assert table.show(2).match.log[-1] == "throw 3"

    table.clip.move(Piece("green", other), str(int(other) + 3))
    table.show(2.4)
    assert table.said[-1].startswith("Oops, not there. Move my")
    assert table.fields("green") == ["22", "27"]

    table.clip.move(Piece("green", str(int(other) + 3)), other).wait()
    table.clip.move(move.piece, move.path[-1])
    table.show(1)
    assert table.fields("green") == sorted([other, move.path[-1]])
    assert not tab.find(data_from=True)
