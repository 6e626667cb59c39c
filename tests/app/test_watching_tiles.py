"""Referee watching Evoluce: tiles, dinosaurs and cards with no tap."""

from urllib.parse import urlencode

import pytest

from prehistoric.core.boardfile import our_board
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.core.tiles import TILES
from prehistoric.games.catalogue import find_title
from tests.support.scenes import with_picture
from tests.support.shelved import open_page
from tests.support.tabletop import jpeg_of, pixels_of
from tests.support.tiles import TileClip, TileScene, close_ups, hand_photo, map_print, painted_box, strip_of

BOX, PRINT = painted_box(1), map_print(our_board("evoluce"))
MAP = [{"level": 1, "d1": 1, "d2": 2}, {"level": 1, "e1": 3, "e2": 2}]


class Desert:
    """Red's pawn has just come to a field of this kind, before a camera that is set up."""

    def __init__(self, open_tab, kind, *, level=None, dinosaur="start", real_dice=False):
        players = [Player("red", level, real_dice=real_dice), Player("green", real_dice=real_dice)]
        board = with_picture(our_board("evoluce"), PRINT)
        match = Match(set_up(find_title("evoluce"), players, {}, "referee", board, "red"), 1)
        self.game, position = match.game, match.game.position(match.state)
        while match.state.phase == "deal":
            match.play(match.by_chance())
        ring, field = self.game.desert.ring, self.game.desert.kinds.index(kind)
        red = {"pawn": ring[field - 1], "dinosaur": dinosaur, "cards": [1], "tiles": ["2-5", "4-6"]}
        position |= {"red": red, "green": position["green"] | {"tiles": ["2-7"]}, "map": MAP}
        for entry in (match.correction(position, "red"), "throw 1", f"move {ring[field]}"):
            match.play(entry)
        self.cursor, self.state = match.cursor, match.state
        self.tab = tab = open_page(open_tab, match, "#/game/{key}")
        self.clip = TileClip(
            TileScene(self.game, BOX, PRINT, size=(854, 480), zoom=1.1), self.game, match.state
        )
        tab.device.drawing = strip_of(close_ups(BOX, 1))
        tab.tap("watch")
        self.watch(0.6).tab.tap("stand-so")
        self.watch(0.4)

    @property
    def played(self):
        match = self.tab.app.screen.match
        return match.log[self.cursor : match.cursor]

    @property
    def said(self):
        return self.tab.device.speaker.said[-1][0]

    def watch(self, seconds=0.8):
        for picture in self.clip.wait(seconds).take():
            self.tab.call(self.tab.device.camera.frames.append, pixels_of(picture))
        return self

    def put(self, tile, one, other, seconds=0.8):
        site = tuple(self.game.desert.numbers[cell] for cell in (one, other))
        self.clip.lay(self.game.place(self.state, tile, site).land)
        return self.watch(seconds)


@pytest.mark.parametrize(
    "action",
    ["lay 2-5 d3 d4", "erode 2-3 d3 e3", pytest.param("lay 2-5 d1 e1", marks=pytest.mark.long)],
)
def test_a_tile_is_taken_with_no_tap(open_tab, action):
    verb, *placing = action.split()
    assert Desert(open_tab, verb).put(*placing).played[:1] == [action]


def test_a_wrong_tile_gets_its_reason_and_moving_it_is_all_it_takes(open_tab):
    desert = Desert(open_tab, "lay").put("2-5", "b5", "b6", seconds=2.6)
    assert (desert.played, desert.said) == ([], "One half must lie beside the same picture.")
    assert desert.put("2-5", "d3", "d4").played[:1] == ["lay 2-5 d3 d4"]
    assert not desert.tab.find(data_command="allow-seen")


@pytest.mark.long
def test_a_tile_of_another_player_can_be_allowed(open_tab):
    desert = Desert(open_tab, "lay").put("2-7", "d3", "d4", seconds=2.6)
    assert desert.said == "That tile belongs to another player."
    desert.tab.tap("allow-seen")
    assert desert.watch(3).played[0] == "allow tile d3 2-7 d4"
    assert desert.played[1].startswith("throw")


def test_a_dinosaur_steps_only_where_its_cards_allow(open_tab):
    desert = Desert(open_tab, "migrate")
    dinosaur = desert.game.dinosaur(desert.state, 0)
    desert.clip.move(dinosaur, "e2")
    assert (desert.watch(2.6).played, desert.said.startswith("A dinosaur takes one step")) == ([], True)
    desert.clip.move(dinosaur._replace(field="e2"), "d1")
    assert desert.watch().played[:1] == ["migrate d1"]


def test_the_app_draws_the_card_and_the_next_real_throw_declines(open_tab):
    assert [entry.split()[0] for entry in Desert(open_tab, "evolve").played[:2]] == ["evolve", "card"]
    desert = Desert(open_tab, "lay", real_dice=True)
    pawn = desert.game.pawn(desert.state, 1)
    desert.clip.move(pawn, str(int(pawn.field) + 2))
    assert desert.watch().played[:2] == ["pass", "throw 2"]


@pytest.mark.long
def test_what_it_cannot_make_out_it_asks_about_and_accuses_nobody(open_tab):
    desert = Desert(open_tab, "lay")
    desert.clip.scene.pictures = [*BOX[:3], *painted_box(2)[::-1][:4]]
    desert.put("4-6", "b5", "b6", seconds=2.6)
    assert (desert.played, desert.said) == ([], "I cannot quite see the map. Tap the move, please.")
    desert.tab.act("pass")
    assert desert.watch(3).tab.main["data-watching"] == "steady"


@pytest.mark.long
def test_the_computer_waits_until_its_tile_lies_where_it_asked(open_tab):
    desert = Desert(open_tab, "lay", level="easy")
    (asked,) = desert.tab.app.screen.playback.request.forced
    other = next(each for each in ("lay 2-5 f2 f3", "lay 2-5 c2 c3") if each != asked)
    assert desert.put(*other.split()[1:], seconds=2.6).said.startswith("Oops, not there. Lay my tile")
    assert desert.put(*asked.split()[1:]).played[:1] == [asked]


def photographing_hands(open_tab, **query):
    tab = open_tab("#/new/evoluce?" + urlencode({"players": "red,green", "mode": "referee", **query}))
    tab.device.drawing = strip_of(close_ups(BOX, 1))
    tab.tap("open", "fix")
    assert tab.find(data_command="viewfinder", data_value="hand-green")
    return tab, tab.app.screen.match


@pytest.mark.long
@pytest.mark.parametrize("draws", ["app", "real"])
def test_one_photo_gives_two_players_their_real_deal(open_tab, draws):
    tab, match = photographing_hands(open_tab, draws=draws)
    dealt = match.state.tiles
    tab.pick("hand-red", "hand.jpg", jpeg_of(hand_photo(BOX, TILES[::2], seed=2)))
    assert (match.state.tiles, match.state.phase) == ((TILES[::2], TILES[1::2]), "throw")
    assert "All the tiles were found." in tab.text
    tab.tap("close")
    tab.tap("undo")
    assert match.state.tiles == dealt


@pytest.mark.long
def test_a_photo_with_no_tiles_or_too_few_says_so(open_tab):
    tab, match = photographing_hands(open_tab)
    cursor = match.cursor
    for content, words in (
        (b"text", "picture"),
        (jpeg_of(hand_photo(BOX, [], seed=4)), "The tiles were not found."),
    ):
        tab.pick("hand-red", "hand.jpg", content)
        assert words in tab.device.announced[-1]
        assert (match.cursor, len(tab.find(id="note"))) == (cursor, 1)
    tab.pick("hand-red", "hand.jpg", jpeg_of(hand_photo(BOX, TILES[:13], seed=1)))
    assert "13 of 14" in tab.text
    tab.tap("enter", f"tile red {TILES[13]}")
    assert match.state.tiles[0] == TILES[:14]
