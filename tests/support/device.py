"""A device for running the app under CPython, and a driver that taps on it."""

import asyncio
import re
from base64 import b64encode
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from html.parser import HTMLParser
from io import BytesIO
from itertools import count

from PIL import Image

from prehistoric.cli.photos import decode
from prehistoric.core.device import NoCameraError, Photo, Pixels, StorageError, Tap
from prehistoric.core.picturefile import not_a_picture
from prehistoric.screens.screen import handler_for
from prehistoric.shell.app import Shell

BEHIND_THE_MENU = ("menu", "redo", "hint", "fix", "mute", "pace", "last-rounds", "winner")
# Playwright keeps an event loop running in the main thread, and a thread can run only one.
_APART = ThreadPoolExecutor(1)
NUMBER_WORDS = {
    "en": "one two three four five six seven eight nine",
    "cs": "jedna dva tři čtyři pět šest sedm osm devět",
    "fr": "un deux trois quatre cinq six sept huit neuf",
}


def digits_in(words, language):
    return [str(NUMBER_WORDS[language].split().index(word) + 1) for word in words.split()]


def run_apart(function, *arguments):
    return _APART.submit(function, *arguments).result()


def awaited(work):
    """`asyncio.run`, for a process in which Playwright may have started its own loop."""
    return run_apart(asyncio.run, work)  # noqa: TID251


class FakeStorage:
    def __init__(self):
        self.texts = {}
        self.writes = []
        self.holders = {}
        self.broken = False
        self.failures = 0  # how many of the next requests fail, as when Safari drops a connection
        self.quota = None  # in characters
        self.requests = 0

    async def read(self, prefix):
        await self._answer()
        return {key: text for key, text in sorted(self.texts.items()) if key.startswith(prefix)}

    async def write(self, changes, expect=None):
        await self._answer()
        if expect and self.texts.get(expect[0]) != expect[1]:
            return False
        texts = {key: text for key, text in {**self.texts, **changes}.items() if text is not None}
        if self.quota is not None and sum(map(len, texts.values())) > self.quota:
            raise StorageError("full")
        self.writes.append(dict(changes))
        self.texts = texts
        return True

    async def _answer(self):
        await asyncio.sleep(0)
        self.requests += 1
        if self.broken or self.failures:
            self.failures = max(self.failures - 1, 0)
            raise StorageError("unavailable")


class FakeLock:
    def __init__(self, holders, name, on_lost):
        self.holders, self.name, self.on_lost = holders, name, on_lost
        holders[name] = self

    def release(self):
        if self.holders.get(self.name) is self:
            del self.holders[self.name]


class FakeSpeaker:
    def __init__(self):
        self.played, self.said = [], []
        self.voices = {"cs", "en", "fr"}

    def has_voice(self, language):
        return language in self.voices

    def play(self, sound, times=1, seconds=0.0):
        self.played.append((sound, times))

    def say(self, text, language):
        self.said.append((text, language))

    def hush(self):
        pass


class FakeCamera:
    """A camera that gives the frames that a test lays in `frames`, and then waits for more.

    They come five a second by the device's clock, as a clip's do.
    """

    def __init__(self, device):
        self._device, self._next_at = device, 0
        self.is_on, self.problem, self.turns = False, None, 0
        self.still, self.frames, self.is_waiting = b"", deque(), False
        self.is_paused = False

    async def resumed(self):
        await self._until(lambda: not self.is_paused)

    async def open(self, purpose):
        if self.problem:
            raise NoCameraError(self.problem)
        self.is_on = True

    async def frame(self):
        await self._until(lambda: self.frames or self.problem)
        await self.open("watch")
        self._device.clock = max(self._device.clock, self._next_at)
        self._next_at = self._device.clock + 0.2
        return self.frames.popleft()

    async def _until(self, is_ready):
        try:
            while not is_ready():
                self.is_waiting = True
                await asyncio.sleep(0)
        finally:
            self.is_waiting = False

    async def photo(self):
        assert self.is_on
        return self.still

    def turn(self):
        self.turns += 1

    def close(self):
        self.is_on = False


class FakeDevice:
    """Records what the app does to it. Pauses take no time. Two that share a storage are two tabs."""

    _seeds = count(1)

    def __init__(self, address="#/", storage=None, languages=("en-GB",)):
        self.address, self.languages = address, languages
        self.storage = storage or FakeStorage()
        self.speaker, self.camera = FakeSpeaker(), FakeCamera(self)
        self.portrait = self.roomy = self.update_waiting = self.awake = self.updated = False
        self.offline, self.install_way, self.data_is_at_risk = "loading", "menu", False
        self.markup = self.title = self.language = self.theme = ""
        self.announced, self.pauses, self.downloads, self.errors = [], [], [], []
        self.drawing = None
        self.printed = self.paints = 0
        self.alarms = {}  # the future of each idle wait, and when it is due
        self.clock = 1_800_000_000.0

    def listen(self, listener):
        self.listener = listener

    def paint(self, markup):
        self.markup = markup
        self.paints += 1

    def mark_busy(self):
        pass

    def forget_still(self, address):
        pass

    def announce(self, text):
        self.announced.append(text)

    def push(self, address):
        self.address = address

    replace = push

    def set_look(self, language, theme, pace, seats):
        self.language, self.theme, self.pace, self.seats = language, theme, pace, seats

    def replace_pictures(self, photos):
        self.photos = photos

    def set_title(self, title):
        self.title = title

    async def pause(self, seconds):
        self.pauses.append(seconds)
        self.clock += seconds
        await asyncio.sleep(0)

    async def idle(self, seconds):
        """Unlike a pause, it lasts until a test lets the time pass: see `Tab.wait`."""
        alarm = asyncio.get_running_loop().create_future()
        self.alarms[alarm] = self.clock + seconds
        try:
            await alarm
        finally:
            del self.alarms[alarm]

    @property
    def idling(self):
        return sum(not alarm.done() for alarm in self.alarms)

    def now(self):
        self.clock += 0.001
        return self.clock

    seconds_in_view = now

    def seed(self):
        return next(self._seeds)

    def keep_awake(self, awake):
        self.awake = awake

    def download(self, name, content, media_type):
        self.downloads.append((name, content, media_type))

    async def redraw_photo(self, content, frame=None, longest=None):
        self.frame = frame
        if not content.startswith(b"\x89PNG"):
            raise not_a_picture()
        return Photo("data:image/png;base64," + b64encode(content).decode(), 800, 600)

    async def read_pixels(self, content):
        return decode(content)[0]

    async def draw_pixels(self, svg):
        """Only a browser can draw, so here every drawing is the one that a test has given, or blank."""
        return self.drawing or Pixels(bytes(4 * 50 * 50), 50, 50)

    def photo_of(self, pixels):
        content = BytesIO()
        Image.frombytes("RGBA", pixels[1:], pixels.content).save(content, "PNG", compress_level=1)
        return Photo("data:image/png;base64," + b64encode(content.getvalue()).decode(), *pixels[1:])

    has_numpy = True

    async def load_numpy(self):
        return self.has_numpy

    site_box, site_box_content = "", b""

    async def read_site_box(self):
        return self.site_box_content

    def print(self):
        self.printed += 1

    def log_error(self, report):
        self.errors.append(report)

    async def lock(self, name, on_lost, *, steal=False):
        holder = self.storage.holders.get(name)
        if holder and not steal:
            return None
        if holder:
            holder.on_lost()
        return FakeLock(self.storage.holders, name, on_lost)

    def install(self):
        self.install_way = "installed"

    def accept_update(self):
        self.updated = True


class _Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.texts, self.live_commands = [], [], set()
        self._inert_depth = 0  # of the <div>s that are open within an inert one
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **{name: value or "" for name, value in attrs}})
        element = self.elements[-1]
        self._inert_depth += tag == "div" and bool(self._inert_depth or "inert" in element)
        if self._inert_depth:
            element["within-inert"] = ""
        elif "data-command" in element:
            self.live_commands.add(element["data-command"])

    def handle_endtag(self, tag):
        self._inert_depth -= tag == "div" and bool(self._inert_depth)

    def handle_data(self, data):
        self.texts.append(data)


_read = lru_cache(maxsize=1)(_Page)  # A test asks many questions of one page.


class Tab:
    """The whole app on a fake device. Each method returns once the app has nothing left to do.

    An error in the app fails the test, unless `strict` is turned off. So does a faulty page.
    """

    def __init__(self, loop, address="#/", **device):
        self.loop = loop
        self.strict = True
        self.device = FakeDevice(address, **device)
        self.app = Shell(self.device)
        self.run(self.app.start())

    def run(self, work):
        """Await `work` in the app's loop, and return its result."""
        return run_apart(self._run, work)

    def _run(self, work):
        result = self.loop.run_until_complete(work)
        self.loop.run_until_complete(self._settle())
        assert not (self.strict and self.device.errors), self.device.errors[0]
        if self.strict and self.app.screen and not self.asking:
            self._check_page()
        return result

    def _check_page(self):
        """The browser's morphing mixes up elements that share an id, and a control needs its handler."""
        ids = Counter(re.findall(r' id="([^"]*)"', self.device.markup))
        assert not (repeated := [name for name, count in ids.items() if count > 1]), f"ids {repeated} repeat"
        for command in set(re.findall(r' data-command="([^"]*)"', self.device.markup)):
            owner = self.app.notices if command.startswith("notice-") else self.app.screen
            if self.app.viewfinder and command in self.app.viewfinder.COMMANDS:
                owner = self.app.viewfinder
            if not handler_for(owner, command):  # Only now is the page worth parsing.
                assert command not in _read(self.device.markup).live_commands, f"{command} has no handler"

    async def _settle(self):
        """The tasks that may be left are idle, or wait for an answer or for a camera's frame."""
        await asyncio.sleep(0)
        device = self.device
        while len(self.app.tasks) > self.asking + device.camera.is_waiting + device.idling:
            await asyncio.sleep(0)

    @property
    def asking(self):
        return self.app.confirmation.asking or self.app.door.asking

    def call(self, function, *arguments):
        async def work():
            function(*arguments)

        self.run(work())

    def wait(self, seconds):
        """Let time pass with no tap."""
        end, alarms = self.device.clock + seconds, self.device.alarms
        while alarms and alarms[first := min(alarms, key=alarms.get)] <= end:
            self.device.clock = max(self.device.clock, alarms[first])
            self.call(first.set_result, None)
        self.device.clock = max(self.device.clock, end)

    def go(self, address):
        self.call(self.app.go, address)

    def find(self, **attributes):
        """The attributes of each element that matches: `find(data_command="undo")`, `find(href=True)`."""
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
        return [
            element
            for element in _read(self.device.markup).elements
            if all(name in element and value in (True, element[name]) for name, value in wanted.items())
        ]

    @property
    def text(self):
        return " ".join(_read(self.device.markup).texts)

    @property
    def main(self):
        return self.find(tag="main")[0]

    @property
    def step(self):
        return int(self.main.get("data-step", 0))

    @property
    def actions(self):
        return list(dict.fromkeys(element["data-action"] for element in self.find(data_action=True)))

    def act(self, action=None):
        """Tap that action, or the first one on the page."""
        action = self.actions[0] if action is None else action
        assert action in self.actions
        self.call(self.app.tapped, Tap("action", action, self.step))

    def tap(self, command, value=None, point=None):
        wanted = {"data_command": command, **({} if value is None else {"data_value": value})}
        if command in BEHIND_THE_MENU and not self.find(**wanted):
            self.tap("open", "more")
        if not self.find(**wanted) and self.find(data_value="extras"):  # a companion's second sheet
            self.tap("open", "extras")
        controls = self.find(**wanted)
        assert controls, f"no control for {command} {value or ''}"
        self.call(self.app.tapped, Tap(command, controls[0].get("data-value", ""), self.step, point))

    def tap_and_confirm(self, command, value=None):
        self.tap(command, value)
        self.tap("confirm")

    def follow(self, address):
        """Tap the link to that address."""
        assert self.find(href=address), f"no link to {address}"
        self.call(self.app.tapped, Tap("follow", address))

    @property
    def door_numbers(self):
        """What the door asks for, read as a grown-up would."""
        words = re.search(r'id="door-numbers".*?<span>(.*?)</span>', self.device.markup)[1]
        return digits_in(re.sub("<[^>]*>", "", words), self.device.language)

    def pass_door(self):
        for digit in self.door_numbers:
            self.tap("door", digit)

    def enter(self, name, value):
        self.call(self.app.entered, name, value)

    def pick(self, name, filename, content):
        self.call(self.app.picked, name, filename, content)
