"""Every game's lesson: through the engine, and on the screen."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import prehistoric.games
from prehistoric.core.lesson import lesson_for
from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES, find_title
from tests.support.games import make_setup
from tests.support.lessons import transcript
from tests.support.shelved import open_page

TRANSCRIPTS = json.loads((Path(__file__).parents[1] / "fixtures" / "lessons.json").read_text("utf-8"))
HAND = "#emoji-index-pointing-up"
SPOKEN_WORDS_A_SECOND, SECONDS_A_TAP = 2.5, 1.5


def follow_the_hand(tab):
    screen = tab.app.screen
    choices = screen.playback.choices(screen.taps.choosing.picks)
    pointed = [
        choice.value for choice in choices if screen.taps.choosing.pointed in (choice.value, *choice.leads_to)
    ]
    tab.act(pointed[0] if pointed else None)


@pytest.mark.parametrize("game", GAMES)
def test_the_engine_plays_each_chapter_as_it_is_told(game):
    lesson = lesson_for(find_title(game))
    assert [transcript(lesson, chapter) for chapter in lesson.chapters] == TRANSCRIPTS[game]
    assert transcript(lesson, lesson.course()[-1])[-1] == "won by red"


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_can_refuse_a_move_has_a_chapter(game):
    title = find_title(game)
    folder = Path(prehistoric.games.__file__).with_name(game.replace("-", "_"))
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    refusing = {"ALL-1", "ALL-3", *re.findall(r'(?:Refusal\(\s*|moving_rule = )"([A-Z]+-\d+)"', source)}
    if title.variant_of:
        refusing |= {"CL-3", "CL-4", "CL-6"}
    assert len(refusing) > 3
    assert refusing <= {rule for chapter in lesson_for(title).chapters for rule in chapter.rules.split()}


@pytest.mark.parametrize("roomy", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_the_hand_alone_leads_through_in_three_minutes_and_nothing_is_saved(open_tab, game, roomy):
    tab, taps = open_tab(), 0
    tab.device.roomy = roomy
    tab.go(f"#/lesson/{game}")
    while tab.main["data-status"] != "over":
        assert tab.find(href=HAND), (tab.app.screen.number, tab.actions)
        assert "prepared" in tab.text
        follow_the_hand(tab)
        taps += 1
        assert taps <= 48
    words = sum(len(chapter.text.split()) for chapter in tab.app.screen.chapters)
    # Speech goes on during the taps and the animations, but is counted as if they waited for it.
    assert words / SPOKEN_WORDS_A_SECOND + taps * SECONDS_A_TAP + sum(tab.device.pauses) < 180
    assert {chapter.text for chapter in tab.app.screen.chapters} <= {
        text for text, _ in tab.device.speaker.said
    }
    assert tab.device.storage.texts == {}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_tapped_it_ends_within_sixty_taps(open_tab, game, seed):
    tab, random = open_tab(f"#/lesson/{game}?pace=instant"), Random(seed)
    for _ in range(60):
        if tab.main["data-status"] == "over":
            break
        wrong = tab.find(data_command="try") + tab.find(data_command="pick")
        if wrong and random.random() < 0.7:
            control = random.choice(wrong)
            tab.tap(control["data-command"], control["data-value"])
        else:
            tab.act(random.choice(tab.actions))
    assert tab.main["data-status"] == "over"


def test_a_wrong_tap_gets_its_reason_and_another_try(open_tab):
    tab = open_tab("#/lesson/clovece?pace=instant")
    tab.tap("chapter", "1")
    tab.act("throw")
    tab.tap("try", "try red 2 piece")
    assert "Your own piece is already on that field." in tab.text
    tab.act("move 5 8")
    assert tab.actions == ["next"]
    tab.tap("chapter", "1")
    assert tab.actions == ["throw"]


@pytest.mark.parametrize(
    ("options", "words"), [({}, "Only a six brings"), ({"die": "colour"}, "One colour counts as the six")]
)
def test_why_shows_the_chapter_and_leads_back_to_the_game_untouched(open_tab, options, words):
    match = Match(make_setup("clovece", first="red", three_tries="never", **options), 1, ["throw 2", "pass"])
    tab = open_page(open_tab, match, "#/game/{key}")
    stored, game = dict(tab.device.storage.texts), tab.device.address
    tab.go(tab.find(id="why")[0]["href"])
    assert words in tab.text
    while tab.main["data-status"] != "over":
        follow_the_hand(tab)
    assert tab.find(id="way-out")[0]["href"] == game
    assert tab.device.storage.texts == stored


def test_a_rule_with_no_chapter_leads_to_the_rules_page(open_tab):
    tab = open_tab("#/lesson/clovece?rule=FA-2")
    assert tab.device.address == "#/rules/clovece?rule=FA-2"
    assert tab.find(class_="answer")


def test_it_is_offered_at_the_first_set_up_and_always_on_the_rules_page(open_tab):
    tab = open_tab("#/setup/evoluce")
    assert tab.find(href="#/lesson/evoluce")
    tab.go("#/rules/evoluce")
    assert tab.find(href="#/lesson/evoluce")
    tab.go("#/setup/evoluce")
    assert not tab.find(href="#/lesson/evoluce")


@pytest.mark.parametrize("game", GAMES)
def test_each_companion_mode_shows_how_to_set_the_table(open_tab, game):
    for mode in find_title(game).modes[1:]:
        tab = open_tab(f"#/setup/{game}?mode={mode}")
        tab.tap("lay-out")
        assert tab.find(class_="scene")
        tab.go(f"#/new/{game}?players=red,green,blue,yellow&mode={mode}")
        tab.tap("open", "more")
        tab.tap("lay-out")
        assert tab.find(data_static="preview")
        assert re.search(r"Take |Put |Shuffle |get seven tiles", tab.text)


@pytest.mark.parametrize("query", ["red,green&series=true", "red,green,blue,yellow,brown"])
def test_the_hunts_table_is_set_before_anyone_is_the_hunter(open_tab, query):
    tab = open_tab(f"#/new/trex-na-lovu?mode=referee&players={query}")
    tab.tap("open", "more")
    tab.tap("lay-out")
    assert "<bdi>T-Rex</bdi>" in tab.device.markup.partition('class="laying-out')[2]


def test_the_picture_of_the_table_has_these_players_pieces(open_tab):
    tab = open_tab("#/new/clovece?players=red,green,blue&mode=helper&little=red")
    tab.tap("open", "more")
    tab.tap("lay-out")
    kit = tab.device.markup.partition('class="laying-out')[2].partition("<ul>")[2].partition("</ul>")[0]
    assert [kit.count(f"#dino-{seat}") for seat in ("red", "green", "blue", "yellow")] == [3, 4, 4, 0]
