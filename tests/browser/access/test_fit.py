"""All fits the screen and the finger, in Czech and French, with the most players and long names."""

from itertools import product

import pytest

from prehistoric.games.catalogue import GAMES
from tests.support.access import (
    EVERY_SIZE,
    SIZES,
    TABLES,
    ZOOMED,
    audit,
    cases,
    finished,
    resize,
    sit_down,
    visit_pages,
    visit_pages_of,
)
from tests.support.stills import show, stills

LANGUAGES = ("cs", "fr")
LONG_RUN = {"screen": 150, "referee": 150, "helper": 60}
# A paint would take a `style` attribute away.
ADD_STYLE = """css => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}"""


def faults_at(tablet, size, check):
    check = "enlarged" if check == "play" and size in ZOOMED else check
    return [f"{size}: {fault}" for fault in audit(tablet, check)]


def at_each_size(tablet, check, sizes=EVERY_SIZE):
    faults = []
    for size in sizes:
        resize(tablet, size)
        faults += faults_at(tablet, size, check)
    return faults


def on_each(tablet, pages):
    return [f"{page}, {fault}" for page in pages for fault in at_each_size(tablet, "page")]


def test_the_audit_notices_a_small_button_and_a_crushed_panel(tablet):
    tablet.open_game("clovece")
    tablet.page.evaluate(ADD_STYLE, "main { --target: 20px !important; height: 120px !important }")
    faults = " ".join(audit(tablet, "play"))
    tablet.page.evaluate("document.adoptedStyleSheets = []")
    assert "under 44 px" in faults
    assert "runs out of" in faults


@pytest.mark.parametrize(
    ("game", "mode", "language", "taps"),
    [
        *((game, "screen", "fr", 15) for game in GAMES),
        *cases(
            ((game, mode, language, LONG_RUN[mode]) for game, mode in TABLES for language in LANGUAGES),
            lambda *_: False,
        ),
    ],
)
def test_each_phase_of_play(tablet, open_tab, game, mode, language, taps):
    pairs, faults = stills(open_tab, game, mode, language, taps), {}
    for size, (width, height) in (EVERY_SIZE if taps in LONG_RUN.values() else SIZES).items():
        resize(tablet, size)
        for on_its_side, upright in pairs:
            show(tablet, upright if height > width else on_its_side)
            faults |= dict.fromkeys(faults_at(tablet, size, "play"))
    assert list(faults) == []


@pytest.mark.parametrize(
    ("game", "language"), cases(product(GAMES, LANGUAGES), lambda *case: case == ("pexeso", "cs"))
)
def test_the_celebration(tablet, game, language):
    sit_down(tablet, finished(game), language)
    assert at_each_size(tablet, "play") == []


@pytest.mark.parametrize("language", cases(zip(LANGUAGES), lambda language: language == "fr"))
def test_the_common_pages(tablet, language):
    assert on_each(tablet, visit_pages(tablet, language)) == []


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, LANGUAGES)))
@pytest.mark.long
def test_the_pages_about_a_game(tablet, game, language):
    assert on_each(tablet, visit_pages_of(tablet, game, language)) == []


@pytest.mark.long
def test_prompts_turned_sideways(new_tablet):
    tablet, faults = new_tablet(reduced_motion="reduce").start("#/"), []
    for mode in ("helper", "referee"):
        tablet.open_game("clovece", players="blue,yellow", mode=mode, lang="cs")
        if not tablet.page.locator(".turntable").count():
            for command in (("open", "more"), ("facing",), ("close",)):
                tablet.command(*command)
        tablet.play(5)
        assert tablet.page.locator(".facing-blue, .facing-yellow").count() == 1
        faults += at_each_size(tablet, "play", SIZES)
    assert faults == []


@pytest.mark.long
def test_text_follows_the_browsers_font_size_and_stays_within_reach(new_tablet):
    tablet = new_tablet(reduced_motion="reduce").start()
    prompt, size = (
        tablet.open_game("clovece").page.locator(".told, .name").first,
        "getComputedStyle(x).fontSize",
    )
    usual = float(prompt.evaluate(f"x => {size}")[:-2])
    session = tablet.page.context.new_cdp_session(tablet.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert float(prompt.evaluate(f"x => {size}")[:-2]) == pytest.approx(1.5 * usual)
    assert audit(tablet, "enlarged") == []


def test_under_forced_colours_what_is_chosen_looks_different(tablet):
    tablet.go("#/settings").page.emulate_media(forced_colors="active")
    outlines = {
        pressed: tablet.page.locator(f"[aria-pressed={pressed}]").evaluate_all(
            "all => [...new Set(all.map(each => getComputedStyle(each).outlineStyle))]"
        )
        for pressed in ("true", "false")
    }
    tablet.page.emulate_media(forced_colors="none")
    assert outlines == {"true": ["solid"], "false": ["none"]}


@pytest.mark.parametrize("address", ["#/print/clovece", "#/rules/clovece", "#/club"])
def test_paper_is_white_at_night(tablet, address):
    page = tablet.go(address).page
    page.emulate_media(media="print", color_scheme="dark")
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    style = page.evaluate_handle("getComputedStyle(document.documentElement)")
    look = style.evaluate("style => [style.colorScheme, style.backgroundColor]")
    page.evaluate("document.documentElement.dataset.theme = 'auto'")
    assert look in (["light", "rgb(255, 255, 255)"], ["light", "rgba(0, 0, 0, 0)"])
