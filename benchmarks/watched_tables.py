"""Tables at which one game after another is played before Chromium's fake camera, on a 720p stream."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from benchmarks.page_probes import probed_tablet, seconds_worked
from prehistoric.core.boardfile import our_board
from prehistoric.core.match import Match
from prehistoric.games.checking import engine_on
from prehistoric.site.files import site_files
from prehistoric.storage.games import game_texts, read_game
from prehistoric.watching.explaining import board_game
from tests.support.browser import Host
from tests.support.camera import printed
from tests.support.card_scenes import CardClip, CardScene
from tests.support.clips import BoardClip, Clip, random_actions
from tests.support.live_camera import LiveCamera
from tests.support.scenes import Scene
from tests.support.tiles import TileClip, TileScene, eager_to_lay, match_with_tiles, our_box

REST_SECONDS, PATIENCE_SECONDS = 2, 30
Site = dict[str, bytes]


class WatchedTable(ABC):
    """The base of the tables. Each `next(table.moves)` makes one move with a hand, and then rests."""

    name: str

    def __init__(self, browser: Browser, url: str, camera: LiveCamera) -> None:
        self.camera = camera
        self.tablet, self.devtools = probed_tablet(browser, url)
        self.followed: list[bool] = []
        self.work: list[float] = []
        """For each move, the main thread's seconds from the hand's leaving to the entry."""
        self._seeds = count()
        self.moves = self._moves()

    @abstractmethod
    def prepare(self, browser: Browser, site: Site) -> None:
        """Draw the scene. Only a browser can print a board."""

    @abstractmethod
    def start(self) -> Clip:
        """Lay the table for a new game, and wait until it is watched."""

    @abstractmethod
    def _game(self, seed: int) -> Iterator[Clip]:
        """Start a game, and yield its clip after each move."""

    def give_up_the_game(self) -> None:
        self.moves = self._moves()

    def _moves(self) -> Iterator[None]:
        for seed in self._seeds:
            for clip in self._game(seed):
                self.followed.append(self._is_followed(clip.wait(0.2)))
                yield
                if not self.followed[-1]:
                    break

    def _is_followed(self, clip: Clip) -> bool:
        frames, step = self.camera.prepare(clip), self.tablet.step
        self.camera.show(frames[:-1], clip.fps)
        worked = seconds_worked(self.devtools)
        self.camera.show(frames[-1:], clip.fps)
        if has_gone_on := self._goes_on_from(step):
            self.work.append(seconds_worked(self.devtools) - worked)
        self.tablet.page.wait_for_timeout(1000 * REST_SECONDS)
        return has_gone_on

    def _goes_on_from(self, step: int) -> bool:
        try:
            self.tablet.page.locator(f'main:not([data-step="{step}"])').wait_for(
                timeout=1000 * PATIENCE_SECONDS
            )
        except PlaywrightTimeoutError:
            return False
        return True

    def _lay(self, clip: Clip) -> None:
        self.tablet.go("#/")
        self.camera.play(clip.wait(0.2))

    def _wait_until_watched(self) -> None:
        """`wait_for_selector` would return a handle, which keeps the whole table in memory."""
        self.tablet.page.locator("main[data-watching=steady]").wait_for()


class Race(WatchedTable):
    """Four players of Člověče, with a real die."""

    name = "Člověče"

    def prepare(self, browser: Browser, site: Site) -> None:
        board = our_board("clovece")
        self.game = engine_on(board)
        self.scene = Scene(board, printed(browser, site, board), slant=40, turn=15)

    def start(self) -> BoardClip:
        self._lay(clip := BoardClip(self.scene, self.game.pieces(self.game.start())))
        self.tablet.open_game("clovece", ",".join(self.game.seats), mode="referee", first="red", watch="true")
        self._wait_until_watched()
        return clip

    def _game(self, seed: int) -> Iterator[Clip]:
        game, clip, state = self.game, self.start(), self.game.start()
        for action in random_actions(game, state, seed):
            before, state = game.pieces(state), game.apply(state, action)
            if game.pieces(state) != before:
                yield clip.arrange(game.pieces(state))


class FortyCards(WatchedTable):
    """Two players of Pexeso who never find a pair, so that all the cards stay in view."""

    name = "40 cards"

    def prepare(self, _browser: Browser, _site: Site) -> None:
        self.scene = CardScene(20, seed=1_000_001, slant=35)

    def start(self) -> CardClip:
        self._lay(clip := CardClip(self.scene))
        self.tablet.open_game("pexeso", mode="referee", watch="true")
        self._wait_until_watched()
        return clip

    def _game(self, _seed: int) -> Iterator[Clip]:
        clip = self.start()
        for first in range(40):
            other = next(n for n in range(40) if n not in (first, clip.scene.twin_of(first)))
            for places in ((first,), (other,), (first, other)):
                yield clip.turn(*places)


class FullMap(WatchedTable):
    """Four players of Evoluce with the app's die, who go on from a map that holds 24 of the 28 tiles."""

    name = "A full map"

    def prepare(self, browser: Browser, site: Site) -> None:
        self.opening, self._keys = match_with_tiles(24), count()
        game = board_game(self.opening.step)
        self.scene = TileScene(game, our_box(browser, site), printed(browser, site, game.board), turn=12)
        self.tablet.open_game("clovece")  # for its instant pace

    def start(self) -> TileClip:
        self._lay(clip := TileClip(self.scene, self.opening.game, self.opening.state))
        self._key = f"map-{next(self._keys)}"
        self.tablet.store(game_texts(self._key, self.opening, over=False, now=0))
        self.tablet.go(f"#/game/{self._key}?watch=unattended")
        self._wait_until_watched()
        return clip

    def _match(self) -> Match:
        texts = {name: text for name, text in self.tablet.stored().items() if self._key in name.split("/")}
        return read_game(self._key, texts)

    def _game(self, seed: int) -> Iterator[Clip]:
        clip, random = self.start(), Random(seed)
        while not (match := self._match()).step.over:
            game, state = board_game(match.step), match.state
            if (sorted(game.pieces(state)), state.land) != (sorted(clip.pieces), clip.land):
                self.camera.play(clip.show(game, state).wait(0.2))  # A forced move, which the app has called.
            if not (game.chance(state) or game.matter_of_course(state)):
                after = game.apply(state, action := eager_to_lay(match, random))
                if (game.pieces(after), after.land) != (game.pieces(state), state.land):
                    yield clip.show(game, after)
                elif len(game.actions(state)) > 1:
                    self.tablet.act(action)
            if not self._goes_on_from(match.cursor):
                self.followed.append(False)
                return


TABLES = (Race, FortyCards, FullMap)


@contextmanager
def watched(kind: type[WatchedTable]) -> Iterator[WatchedTable]:
    site = site_files()
    host = Host(site)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        camera = LiveCamera(Path(folder) / "camera.y4m", Scene(our_board("clovece")).frame(), fps=30)
        with camera.launch(playwright.chromium) as browser:
            table = kind(browser, host.url, camera)
            table.prepare(browser, site)
            yield table
    host.stop()
    assert not table.tablet.problems, table.tablet.problems
