"""Browsers below the floor, and an iPad's ways with files, the wake lock and voices.

Chromium plays the iPad here: it loses whatever is newer than the floor, and stand-ins refuse as WebKit does.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import CONTEXT, Tablet
from tests.support.floor import without_newer_apis

MODULE = "import(new URL('bridge.js', document.querySelector('script[data-pyscript]').src))"
IPAD = """
  window.refusals = { share: [], wake: [] };
  const refuse = (what) =>
    refusals[what].length && Promise.reject(new DOMException("", refusals[what].shift()));
  window.shared = [];
  window.locks = [];
  window.voices = [];
  class Sentinel extends EventTarget {
    async release() { locks = locks.filter((lock) => lock !== this); this.onrelease?.(); }
  }
  const define = (owner, name, value) => Object.defineProperty(owner, name, { value, configurable: true });
  define(navigator, "standalone", true);
  define(navigator, "canShare", ({ files }) => files[0] instanceof File);
  define(navigator, "share", async ({ files }) => refuse("share") || void shared.push(...files));
  const request = async () => refuse("wake") || locks[locks.push(new Sentinel()) - 1];
  define(navigator, "wakeLock", { request });
  define(speechSynthesis, "getVoices", () => voices);
  define(speechSynthesis, "speak", (line) => (window.spokenBy = line.voice.name));
  window.SpeechSynthesisUtterance = class {};
"""


def voice(name, lang, kind="voice.compact"):
    uri = f"com.apple.{kind}.{lang}.{name}"
    return {"name": name, "lang": lang, "voiceURI": uri, "localService": True, "default": True}


SAFARI_VOICES = [
    voice("Jacques", "fr-FR", "eloquence"),
    voice("Amélie", "fr-CA"),
    voice("Thomas", "fr-FR"),
    voice("Bahh", "en-US", "speech.synthesis.voice"),
    voice("Eddy", "en-GB", "eloquence"),
    voice("Karen", "en-AU"),
    voice("Samantha", "en-US"),
    voice("Daniel", "en-GB"),
]


@pytest.mark.parametrize(
    ("lack", "locale", "address", "words"),
    [
        ("delete window.WebAssembly", "cs-CZ", "", "moc starý"),
        ("delete WebAssembly.Tag", "fr-CA", "#/new/clovece", "trop ancien"),
        ("CSS.supports = () => false; delete Element.prototype.toggleAttribute", "de-DE", "", "too old"),
        ("RegExp = function () { throw new SyntaxError() }", "en-GB", "#/?lang=cs", "moc starý"),
    ],
)
def test_an_old_browser_is_told_so_and_downloads_no_runtime(new_tablet, lack, locale, address, words):
    tablet = new_tablet(locale=locale)
    page, asked = tablet.page, []
    page.add_init_script(lack)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(tablet.url + address)
    expect(page.locator("html")).to_have_attribute("data-boot", "too-old")
    expect(page.locator("h1")).to_be_visible()
    assert words in page.inner_text("h1")
    assert "Safari 16.4" in page.inner_text("main")
    assert page.locator("a, progress").count() == 0
    assert [url for url in asked if "/runtime-" in url or url.endswith(".zip")] == []


@pytest.mark.parametrize(
    ("theme", "device", "card"),
    [("auto", "light", "255, 250, 240"), ("auto", "dark", "43, 61, 52"), ("light", "dark", "255, 250, 240")],
)
def test_the_lowered_styles_follow_the_theme(tablet, theme, device, card):
    tablet.go("#/settings").page.emulate_media(color_scheme=device)
    tablet.command("set", f"theme={theme}")
    try:
        expect(tablet.page.locator(".card").first).to_have_css("background-color", f"rgb({card})")
    finally:
        tablet.command("set", "theme=auto")


@pytest.fixture(scope="module")
def _ipad(browser, _shared_host):
    context = browser.new_context(**CONTEXT, service_workers="block")
    context.add_init_script(without_newer_apis() + IPAD)
    yield Tablet(context.new_page(), _shared_host.url).start().open_game("clovece")  # for its instant pace
    context.close()


@pytest.fixture
def ipad(_ipad):
    _ipad.go("#/settings?lang=en").page.evaluate(
        "shared = []; voices = []; refusals = { share: [], wake: [] }"
    )
    yield _ipad
    assert not _ipad.problems


def test_a_game_plays_with_nothing_newer_than_the_floor(ipad):
    assert ipad.page.evaluate("[Object.groupBy, AbortSignal.any, document.body.showPopover]") == [None] * 3
    assert ipad.open_game("clovece").play(5) == 5


def test_a_file_leaves_by_the_share_sheet_and_waits_for_a_tap_if_refused(ipad):
    page, links = ipad.page, []
    page.on("download", lambda download: links.append(download))
    ipad.command("export")
    name, text = page.evaluate("Promise.all([shared[0].name, shared[0].text()])")
    assert name.startswith("prehistoric-backup-")
    assert json.loads(text)

    for refusal, files in (("AbortError", 1), ("NotAllowedError", 2)):
        page.evaluate("name => refusals.share.push(name)", refusal)
        ipad.command("export")
        assert page.evaluate("shared.length") == 1
        page.tap("h1")
        assert page.evaluate("shared.length") == files
    assert links == []


def test_a_file_that_cannot_be_shared_is_downloaded(ipad):
    ipad.page.evaluate("refusals.share.push('DataError')")
    with ipad.page.expect_download() as download:
        ipad.command("export")
    assert download.value.suggested_filename.startswith("prehistoric-backup-")


def test_a_wake_lock_that_is_refused_or_taken_away_is_asked_for_at_the_next_tap(ipad):
    page = ipad.page
    page.evaluate("refusals.wake.push('NotAllowedError')")
    ipad.open_game("clovece")
    assert page.evaluate("[refusals.wake.length, locks.length]") == [0, 0]
    for _ in range(2):
        page.tap(".prompt")
        assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].release()")
    page.tap(".prompt")
    assert page.evaluate("locks.length") == 1
    ipad.go("#/settings").page.tap("h1")
    assert page.evaluate("locks.length") == 0


@pytest.mark.parametrize(
    ("language", "installed", "chosen"),
    [
        ("fr", 8, "Thomas"),
        ("fr", 2, "Amélie"),
        ("fr", 1, "Jacques"),
        ("en", 8, "Daniel"),
        ("en", 7, "Samantha"),
    ],
)
def test_a_natural_voice_of_the_right_country_is_chosen(ipad, language, installed, chosen):
    ipad.page.evaluate("list => voices = list", SAFARI_VOICES[:installed])
    ipad.page.evaluate(f"{MODULE}.then((bridge) => (bridge.stopSpeech(), bridge.say('Hi', '{language}')))")
    assert ipad.page.evaluate("spokenBy") == chosen


def test_with_no_voice_nothing_claims_to_read_aloud_until_one_arrives(ipad):
    page = ipad.page
    page.evaluate("list => voices = list", SAFARI_VOICES)
    ipad.open_game("clovece", lang="cs").command("open", "more")
    expect(page.locator("[data-command=speech]")).to_have_attribute("aria-pressed", "false")
    ipad.go("#/settings")
    aloud = page.locator('[data-value="speech=true"]')
    expect(aloud).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#no-voice")).to_contain_text("chybí český hlas")

    page.evaluate("voice => voices.push(voice)", voice("Zuzana", "cs-CZ"))
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(aloud).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#no-voice")).to_have_count(0)
