"""What the app needs from the device it runs on. `browser/` implements it, and tests fake it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

# "insecure" is plain HTTP, where browsers allow no service worker.
Offline = Literal["loading", "ready", "failed", "insecure"]
# The browser offers a button; or people use an iPad's share sheet, or look in the browser's menu.
InstallWay = Literal["installed", "button", "share-sheet", "menu"]
CameraPurpose = Literal["photo", "watch"]


class Tap(NamedTuple):
    """A tap, Enter or Space on a control. One on a `data-action` has the command "action".

    One on a link within the app has the command "follow", and the address as its value.
    """

    command: str
    value: str = ""
    step: int = 0
    point: tuple[float, float] | None = None


class Photo(NamedTuple):
    """A picture as it is stored and shown: `picture` is a data URL."""

    picture: str
    width: int
    height: int


class Pixels(NamedTuple):
    """A picture as rows of red, green, blue and opacity, a byte each."""

    content: bytes
    width: int
    height: int


class Crop(NamedTuple):
    """A part of a photo, in shares of its sides."""

    left: float
    top: float
    width: float
    height: float


WHOLE = Crop(0, 0, 1, 1)
LONGEST_SIDE = 1600
ROOMY_STAGE = 640


class Listener(Protocol):
    """The receiver of a device's taps, keys and other events."""

    def tapped(self, tap: Tap) -> None: ...

    def entered(self, name: str, value: str) -> None:
        """A named field changed, perhaps by one letter. A checkbox that is off has the value ""."""

    def picked(self, name: str, filename: str, content: bytes) -> None: ...

    def stored_elsewhere(self) -> None:
        """Another tab has written to storage."""

    def retry_storage(self) -> None:
        """Some time has passed since storage refused a write."""

    def speech_ended(self, failed: bool) -> None:
        """All has been said, the page was hidden, or the voice has failed."""

    def arrived(self) -> None:
        """The address changed: by the back button, or by typing."""

    def still(self) -> str:
        """Play has come to rest, or the page is being left: what to show here while Python next starts."""

    def paint(self) -> None:
        """The device was turned, or its voices or its offline, update or install status changed."""


class StorageError(Exception):
    """Raised when storage is full or unavailable."""


class Storage(Protocol):
    """The device's store of texts by key, which outlives the page. Both methods raise `StorageError`."""

    async def read(self, prefix: str) -> dict[str, str]:
        """Every text whose key starts with `prefix`, in the order of the keys."""

    async def write(self, changes: Mapping[str, str | None], expect: tuple[str, str] | None = None) -> bool:
        """Make all of the changes or none; `None` deletes.

        With `expect`, write only if that key still holds that text, and return whether it did.
        """


class Lock(Protocol):
    """A lock that the app's tabs share."""

    def release(self) -> None: ...


class Speaker(Protocol):
    """The device's sound and speech."""

    def play(self, sound: str, times: int = 1, seconds: float = 0.0) -> None:
        """Play a named sound `times` times, spread over `seconds`."""

    def has_voice(self, language: str) -> bool:
        """Without a voice on the device itself, `say` is silent."""

    def say(self, text: str, language: str) -> None:
        """Where a voice may be remote, typed names are replaced first: see `drawing.spoken`."""

    def hush(self) -> None: ...


class NoCameraError(Exception):
    """The camera gives no picture."""

    def __init__(self, reason: Literal["refused", "missing", "busy", "insecure"]) -> None:
        super().__init__(reason)
        self.reason = reason


class Camera(Protocol):
    """The device's camera, which is on only while a visible page shows its live picture.

    The methods that wait raise `NoCameraError`, and go on waiting while the page is hidden.
    """

    @property
    def is_paused(self) -> bool:
        """Whether the page is hidden, which turns the camera off until it is back."""

    async def resumed(self) -> None:
        """Wait until the page is back."""

    async def open(self, purpose: CameraPurpose) -> None:
        """Ask for the camera. A photo has more pixels than a frame that is watched."""

    async def frame(self) -> Pixels:
        """The latest frame, upright."""

    async def photo(self) -> bytes:
        """The latest frame as a picture file."""

    def turn(self) -> None:
        """Change between the rear camera and the front one."""

    def close(self) -> None: ...


class Device(Protocol):
    """Everything that the app needs from a browser. Tests use a fake one."""

    @property
    def storage(self) -> Storage: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def camera(self) -> Camera: ...

    @property
    def address(self) -> str:
        """The part of the page's address from the `#` on."""

    @property
    def languages(self) -> Sequence[str]:
        """The browser's languages, the favourite first, such as "cs-CZ"."""

    @property
    def portrait(self) -> bool: ...

    @property
    def roomy(self) -> bool:
        """Whether the stage is at least `ROOMY_STAGE` pixels across, as on a tablet."""

    @property
    def offline(self) -> Offline: ...

    @property
    def update_waiting(self) -> bool: ...

    @property
    def install_way(self) -> InstallWay: ...

    @property
    def data_is_at_risk(self) -> bool:
        """Whether the browser may delete what is stored without asking."""

    def install(self) -> None:
        """Show the browser's own question, where the way is "button"."""

    def listen(self, listener: Listener) -> None: ...

    def paint(self, markup: str) -> None:
        """Morph the page into `markup`, keeping the focus. Some attributes mean more:

        - `data-static="KEY"`: the children are left alone while the key stays the same.
        - `data-route="x,y x,y 0,0"`, with `data-seconds` and `data-manner` (hop, glide or fly): the
          element travels through those offsets from where it is drawn, once for each new route.
        - `<dialog data-modal>` opens as a modal; Escape or a tap beside it sends the command `close`.
        - `data-key`, on a control in a modal dialog: pressing that key taps it.
        - `data-repeats`, on a control or round it: both taps of a double tap count, as a stepper needs.
        - `data-pointer` on an `<svg>`: taps inside it carry their point, in its units.
        - `data-strokes="draw"` or `"tap"` on an `<svg>`: a pinch zooms it and its siblings between its two
          `data-widths`, and ends as the field "view". With "draw", a finger's line shows in its `.ink` and
          ends as the field "stroke". Keys move its `.cursor`, and Enter is a stroke of one point.
        - `<video data-camera="PURPOSE">` shows the camera. A tap on `data-opens-camera` asks for it.
        """

    def mark_busy(self) -> None:
        """Until the next `paint`, the page looks the same but says that it is busy, and offers no action."""

    def forget_still(self, address: str) -> None:
        """Delete what `Listener.still` gave for this address."""

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def push(self, address: str) -> None: ...

    def replace(self, address: str) -> None: ...

    def set_look(self, language: str, theme: str, pace: str, seats: str) -> None: ...

    def replace_pictures(self, photos: Mapping[str, str]) -> None:
        """Show these data URLs in place of the sprite's symbols, and every other symbol as we drew it."""

    def set_title(self, title: str) -> None: ...

    async def pause(self, seconds: float) -> None:
        """Wait; even a pause of 0 lets the page draw and take input."""

    async def idle(self, seconds: float) -> None:
        """Wait in the background, while the app has nothing to do."""

    def now(self) -> float:
        """Seconds since 1970."""

    def seconds_in_view(self) -> float:
        """A clock that stands still while the app is hidden."""

    def seed(self) -> int: ...

    def keep_awake(self, awake: bool) -> None: ...

    def download(self, name: str, content: bytes, media_type: str) -> None: ...

    async def redraw_photo(self, content: bytes, crop: Crop = WHOLE, longest: int = LONGEST_SIDE) -> Photo:
        """The picture in a file: upright, scaled down and without metadata. A `Fault` says why not."""

    async def read_pixels(self, content: bytes) -> Pixels:
        """As `redraw_photo`, but as pixels."""

    async def draw_pixels(self, svg: str) -> Pixels:
        """An `<svg>` with a width and a height, drawn with the page's sprite and styles."""

    def photo_of(self, pixels: Pixels) -> Photo: ...

    async def load_numpy(self) -> bool:
        """Make numpy importable. False if it has never been fetched, and cannot be now."""

    @property
    def site_box(self) -> str:
        """The name of the box file that the site was built with, which changes with it. Empty for none."""

    async def read_site_box(self) -> bytes:
        """Empty if it cannot be fetched now."""

    def print(self) -> None: ...

    def log_error(self, report: str) -> None: ...

    async def lock(self, name: str, on_lost: Callable[[], None], *, steal: bool = False) -> Lock | None:
        """Hold `name` against other tabs, or return `None` if one of them has it."""

    def accept_update(self) -> None:
        """Switch to the waiting version, and reload."""
