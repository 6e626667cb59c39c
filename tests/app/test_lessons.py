"""Every game's lesson: through the engine, and on the screen."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import prehistoric.games
from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.events import LostThrow
from prehistoric.core.lesson import UNASKED, lesson_for
from prehistoric.core.match import Match
from prehistoric.core.tiles import TILES
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.games.clovece import refusals as clovece
from prehistoric.games.evoluce import refusals as evoluce
from prehistoric.games.stehovani import refusals as stehovani
from tests.support.games import make_setup
from tests.support.lessons import RECORDED, transcript, transcripts
from tests.support.shelved import open_page

TRANSCRIPTS = json.loads(RECORDED.read_text("utf-8"))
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
    assert transcripts(lesson) == TRANSCRIPTS[game], "after a change to a lesson, run `make lessons`"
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
    assert list(tab.device.storage.texts) == ["settings/album/guests"]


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


def refusals_in(lesson, chapter):
    """The reasons for the throws that a chapter loses, and for whatever its learner could wrongly try."""
    match = lesson.begin(chapter)
    for entry in chapter.entries:
        game, state = match.game, match.state
        if not game.chance(state) and game.actor(state) == chapter.learner:
            pieces = game.pieces(state) if isinstance(game, BoardGame) else ()
            tiles = (f"lay {tile} a1 a2" for tile in TILES if game.setup.title.has_tiles)
            attempts = (Attempt(piece, to) for piece in pieces for to in (None, *game.places(piece)))
            yield from (game.attempt_refusal(state, attempt) for attempt in attempts)
            yield from (game.refusal(state, attempt) for attempt in tiles)
        events = match.play(entry.removeprefix(UNASKED))
        yield from (event.reason for event in events if isinstance(event, LostThrow))


@pytest.mark.parametrize("game", GAMES)
def test_a_chapter_shows_the_refusals_that_it_claims(game):
    lesson = lesson_for(find_title(game))
    for chapter in (*lesson.chapters, *lesson.answers):
        met = {refusal.template for refusal in refusals_in(lesson, chapter)}
        assert {refusal.template for refusal in chapter.shows} <= met, chapter.text


@pytest.mark.parametrize(
    ("game", "options", "refusal", "words"),
    [
        ("stehovani", {}, stehovani.IN_POND, "The mother leaves the pond only on a six"),
        ("stehovani", {"length": "short"}, stehovani.TOO_FAR, "The new den needs an exact throw"),
        ("evoluce", {}, evoluce.NO_CARD, "Without the right card it stays"),
        ("clovece", {"pieces": 3}, clovece.OWN_PIECE, "move one dinosaur that far"),
        ("clovece", {"die": "colour"}, clovece.OWN_PIECE, "Your own piece is already"),
        ("clovece", {"die": "colour"}, clovece.needs_six("white"), "here white"),
        ("clovece", {"die": "colour", "six_colour": "red"}, clovece.needs_six("red"), None),
        ("clovece", {}, clovece.ALREADY_HOME, None),
        ("evoluce", {}, evoluce.COVERED, None),
    ],
)
def test_a_refusal_opens_a_chapter_that_shows_it_or_else_its_paragraph(
    open_tab, game, options, refusal, words
):
    match = Match(make_setup(game, **options), seed=1)
    tab = open_page(
        open_tab, match, f"#/lesson/{game}?game={{key}}&rule={refusal.rule}&refusal={refusal.key}"
    )
    if words:
        assert words in tab.text
        assert tab.app.screen.playback.match.setup.options.get("die") == match.setup.options.get("die")
    else:
        assert tab.device.address.startswith(f"#/rules/{game}?game=")
        assert tab.find(class_="answer")


def test_a_lesson_that_is_opened_from_a_games_rules_leads_back_to_the_game(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green&pace=instant")
    game = tab.device.address
    tab.go(f"#/rules/ostrov?game={tab.app.screen.route.subject}")
    tab.go(next(each["href"] for each in tab.find(tag="a") if "/lesson/" in each["href"]))
    assert tab.find(id="way-back")[0]["href"] == game
    while tab.main["data-status"] != "over":
        follow_the_hand(tab)
    assert tab.find(id="way-out")[0]["href"] == game


def test_evoluces_lesson_shows_the_symbol_under_the_pawn_and_offers_no_way_to_decline(open_tab):
    tab = open_tab("#/lesson/evoluce?pace=instant")
    for chapter in ("1", "2"):
        tab.tap("chapter", chapter)
    assert re.search(r'class="action-sign".*?href="#evoluce-(\w+)"', tab.device.markup)[1] == "evolve"
    assert tab.actions == ["evolve"]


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
        assert re.search(r"Take |Put |Shuffle |Deal |Lay the tablet", tab.text)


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


def table_set_for(open_tab, query):
    """The words of "Set up the table", and the list of its figures."""
    tab = open_tab(f"#/new/{query}&pace=instant")
    tab.tap("open", "more")
    tab.tap("lay-out")
    sheet = tab.device.markup.partition('class="laying-out')[2]
    return sheet, re.findall(r'href="#dino-(\w+)', sheet.partition("<ul>")[2].partition("</ul>")[0])


@pytest.mark.parametrize(
    ("query", "words", "not_words"),
    [
        ("clovece?players=red,green&mode=helper&die=colour", "Take the colour die", "ui-die"),
        ("ostrov?players=red,green&mode=referee&die=colour", "Take the colour die", "one die"),
        ("clovece?players=red,green&mode=referee&pieces=3", "puts 3 pieces", "4 pieces"),
        ("clovece?players=red,green&mode=helper&little=red", "as in the picture", "4 pieces"),
        ("clovece?players=red,green&mode=helper&head_start=true", "one for the start", "in its yard"),
        ("nocni-souboj?players=red,green&mode=helper&little=red", "as in the picture", "four pieces"),
        ("evoluce?players=red,green,blue&mode=helper&draws=real", "Deal 9 tiles", "The app"),
        ("evoluce?players=red,green,blue&mode=referee", "takes the 9 that it shows", "Shuffle"),
        ("pexeso?players=red,green&mode=helper", "Lay the tablet flat", "Shuffle"),
        ("pexeso?players=red,green&mode=helper&deck=cardboard&pairs=8", "Shuffle 8 pairs", "tablet flat"),
        ("domino?players=red,green,blue&mode=helper", "Deal 5 tiles", "seven"),
    ],
)
def test_the_table_is_set_for_these_players_and_options(open_tab, query, words, not_words):
    sheet, _figures = table_set_for(open_tab, query)
    assert words in sheet
    assert not_words not in sheet


@pytest.mark.parametrize("mode", ["helper", "referee"])
@pytest.mark.parametrize(
    ("first", "figures"), [("", ["hunter", "red", "blue"]), ("&first=blue", ["hunter", "blue", "green"])]
)
def test_the_hunter_has_no_dinosaur_besides(open_tab, mode, first, figures):
    assert table_set_for(open_tab, f"trex-na-lovu?players=red,blue,green&mode={mode}{first}")[1] == figures
