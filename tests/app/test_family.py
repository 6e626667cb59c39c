"""Little players, short games and last rounds (FA-1 to FA-3), and the menu that helps to choose."""

import json
import re
from dataclasses import replace
from random import Random
from statistics import median

import pytest

from prehistoric.computer.simulation import Simulation
from prehistoric.core.family import FULL_HANDICAP, LENGTH, SMALL_HANDICAP
from prehistoric.core.fault import Illegal
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.strategy import offered
from prehistoric.core.sunset import LAST_ROUNDS, percentages
from prehistoric.games.catalogue import GAMES, find_title, titles
from tests.support.games import make_setup, play_at_random
from tests.support.people import give_seat

FAMILY_GAMES = [title.id for title in titles() if title.has_family_rules]
SHORT_GAMES = [title.id for title in titles() if LENGTH in title.options]
TABLES = [(game, mode) for game in FAMILY_GAMES for mode in find_title(game).modes]


def tap_to_the_end(tab, most=400):
    random = Random(1)
    for _ in range(most):
        if tab.main["data-status"] == "over":
            return
        tab.act(random.choice(tab.actions))
    pytest.fail("the game did not end")


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_fa_1_a_short_game_takes_at_most_half_the_rounds(game):
    full, short = (
        Simulation(find_title(game), ["normal"] * 2, {"length": each}) for each in ("full", "short")
    )
    rounds = [median(each.play(number).rounds for number in range(40)) for each in (full, short)]
    assert rounds[1] <= rounds[0] / 2


@pytest.mark.long
@pytest.mark.parametrize("game", sorted({*FAMILY_GAMES} - {"ostrov", "trex-na-lovu"}))
def test_fa_2_a_little_player_who_chooses_at_random_wins_about_half(game):
    rival = "easy" if game == "pexeso" else "normal"
    simulation = Simulation(find_title(game), ["random", rival], little={0: FULL_HANDICAP})
    assert 400 <= sum(simulation.play(number, 2026).winners == (0,) for number in range(1000)) <= 600


@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_a_little_players_help_is_shown_and_play_goes_on(open_tab, game, mode):
    tab, random = (
        open_tab(f"#/new/{game}?players=red,green&mode={mode}&little=red&seed=3&pace=instant"),
        Random(2),
    )
    assert len(tab.find(class_="aids")) == 1
    for _ in range(60):
        if tab.main["data-status"] != "over":
            tab.act(random.choice(tab.actions))
    assert tab.step > 10


def test_help_leaves_the_dice_and_an_ordinary_save_alone(open_tab):
    throws = []
    for little in ("", "&little=red"):
        tab = open_tab(f"#/new/stehovani?players=red,green&seed=5&pace=instant{little}")
        for _ in range(40):
            tab.act()
        throws.append([entry for entry in tab.app.screen.match.log if entry.startswith("throw")][:20])
    assert throws[0] == throws[1]
    saved = write_match(Match(make_setup("stehovani"), 1))
    assert not re.search("little|length|minutes|seconds", str({**saved, "board": None}))


def test_a_little_player_is_held_to_the_best_moves_on_screen(open_tab):
    tab, narrowed = open_tab("#/new/tyrannosaurus?players=red,green:easy&little=red&seed=1&pace=instant"), 0
    for _ in range(40):
        match = tab.app.screen.match
        if not match.game.chance(match.state):
            legal = match.game.actions(match.state)
            assert len(tab.actions) <= 2
            narrowed += len(legal) > 2
        tab.act()
    assert narrowed > 3


def test_a_little_player_is_safe_from_the_volcano():
    plain = make_setup("ostrov")
    for little, ends in (((), "lost"), (("red",), "outer11")):
        match = Match.at(
            make_setup("ostrov", little=little) if little else plain,
            {"red": "outer11", "green": "start"},
            "red",
        )
        match.play("throw 4")
        match.play(*match.game.actions(match.state))
        assert match.state.fields[0] == ends


@pytest.mark.parametrize("mode", ["screen", "helper"])
def test_ostrov_does_not_warn_the_child_whom_it_protects(open_tab, mode):
    told = {}
    for little in ("", "&little=red,green"):
        tab = open_tab(f"#/new/ostrov?players=red,green&mode={mode}&first=red&seed=105&pace=instant{little}")
        if mode == "helper":
            tab.tap("enter", "toggle red black")
        else:
            match = tab.app.screen.match
            tab.call(
                tab.app.screen.playback.play, match.correction({"red": "outer11", "green": "start"}, "red")
            )
        told[bool(little)] = " ".join([*tab.device.announced, tab.text])
    assert re.search("careful|Anything but", told[False])
    assert not re.search("careful|Anything but", told[True])


HELPED_TABLES = [(game, {}) for game in FAMILY_GAMES]
HELPED_TABLES += [(game, {"length": "short"}) for game in SHORT_GAMES]
HELPED_TABLES += [("clovece", {"pieces": 2}), ("clovece", {"pieces": 3, "length": "short"})]


@pytest.mark.parametrize(("game", "options"), HELPED_TABLES, ids=str)
@pytest.mark.parametrize("level", [SMALL_HANDICAP, FULL_HANDICAP])
def test_fa_2_whoever_is_promised_the_best_moves_has_choices_narrowed(game, options, level):
    setup = make_setup(game, **options)
    setup = replace(setup, players=tuple(replace(player, little=level) for player in setup.players))
    moments = (match for seed in range(5) for match in play_at_random(Match(setup, seed), 600))
    choosing = (m for m in moments if not m.step.over and not m.game.chance(m.state))
    if any(any(aid.rounds) for aid in setup.help_for("red")):
        assert any(len(offered(m.game, m.state)) < len(m.game.actions(m.state)) for m in choosing)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "length", "games"),
    [
        ("clovece", "short", 800),
        ("nocni-souboj", "short", 400),
        ("stehovani", "full", 100),
        ("domino", "", 1500),
    ],
)
def test_fa_2_less_help_lies_between_none_and_full_help(game, length, games):
    options = {"length": length} if length else {}
    levels = (Simulation(find_title(game), ["random", "normal"], options, little={0: n}) for n in range(3))
    none, less, full = (sum(each.play(n, 2026).winners == (0,) for n in range(games)) for each in levels)
    assert none + 0.03 * games < less < full


def test_the_tournament_has_no_family_rules(open_tab):
    assert "no little players" in open_tab("#/new/clovece-turnaj?players=red,green&little=red").text
    assert "is not playing" in open_tab("#/new/clovece?players=red,green&little=blue").text
    with pytest.raises(Illegal):
        Match(make_setup("clovece-turnaj"), 1).play(LAST_ROUNDS)


@pytest.mark.parametrize("game", ["clovece", "nocni-souboj", "stehovani", "tyrannosaurus", "evoluce"])
def test_fa_3_the_round_is_finished_two_more_follow_and_the_furthest_wins(game):
    match = Match(make_setup(game, "red,blue,green,yellow"), 4)
    next(each for each in play_at_random(match) if each.state.turns == 13)
    match.play(LAST_ROUNDS)
    *_, end = play_at_random(match)
    come = percentages(end.game, end.state, end.step.version)
    assert end.state.turns == 24
    assert set(end.step.outcome.winners) == {seat for seat in come if come[seat] == max(come.values())}
    assert read_match(write_match(end), find_title).step.outcome == end.step.outcome


@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_last_rounds_end_every_table_with_kind_words_and_good_night(open_tab, game, mode):
    tab = open_tab(f"#/new/{game}?players=red,green&mode={mode}&seed=2&pace=instant")
    tab.tap("last-rounds")
    assert "3 rounds left" in tab.text
    tap_to_the_end(tab)
    assert tab.app.screen.match.state.turns <= 7
    assert tab.find(class_="farewells")
    assert tab.find(data_command="rematch")
    tab.tap("good-night")
    assert "Good night, dinosaurs!" in tab.text


@pytest.mark.parametrize(
    ("table", "figure", "best"),
    [
        ("clovece?head_start=true", r"(\d+)% of the way", max),
        ("pexeso?pairs=20", r"(\d+) pairs?", max),
        ("pexeso?mode=helper&deck=cardboard", r"(\d+) pairs?", max),
        ("domino?open_hands=true", r"(\d+) tiles? left", min),
        ("trex-na-lovu?series=true", r"(\d+) points?", max),
    ],
)
def test_the_last_card_shows_the_deciding_figures_and_offers_another_game(open_tab, table, figure, best):
    tab, random = open_tab(f"#/new/{table}&players=red,blue,green&seed=2&pace=instant"), Random(1)
    while not tab.app.screen.match.step.may_call_last_rounds:
        tab.act()
    tab.tap("last-rounds")
    while tab.main["data-status"] != "over":
        tab.act(random.choice(tab.actions))
    card = re.search(r'class="farewells">(.*?)</ul>', tab.device.markup)[1]
    figures = list(map(int, re.findall(f"<b>{figure}", card)))
    assert (len(figures), figures[0]) == (3, best(figures))
    tab.tap("rematch")
    assert tab.main["data-status"] == "waiting"


def test_helper_asks_who_has_come_furthest_and_a_tie_is_shared(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green,blue&mode=helper&seed=2&pace=instant")
    tab.tap("last-rounds")
    for _ in range(9):
        tab.act("throw")
    assert "Who has come furthest?" in tab.text
    for action in ("tie", "with red", "with green", "furthest red green"):
        tab.act(action)
    assert "Red Dino and Green Dino win together!" in tab.text


def test_a_time_limit_ends_the_game_in_time_and_stands_still_while_it_is_closed(open_tab):
    tab = open_tab("#/setup/clovece")
    give_seat(tab, "green", "guest")
    tab.tap("open", "time")
    tab.tap("minutes", "15")
    tab.tap("start")
    game = tab.device.address
    for _ in range(10):
        tab.device.clock += 6
        tab.act()
    before = tab.app.screen.match.seconds_played
    tab.go("#/")
    tab.device.clock += 24 * 3600
    tab.go(game)
    assert tab.app.screen.match.seconds_played == pytest.approx(before, abs=1)
    assert "14 min" in tab.text
    while tab.main["data-status"] != "over":
        tab.device.clock += 10
        tab.act()
    assert LAST_ROUNDS in tab.app.screen.match.log
    assert 14 * 60 < tab.app.screen.match.seconds_played < 16 * 60


def test_the_minutes_move_with_no_tap_and_laying_the_table_does_not_end_the_game(open_tab):
    tab = open_tab("#/setup/clovece")
    tab.tap("open", "time")
    tab.tap("minutes", "20")
    tab.tap("start")
    tab.wait(5 * 60 + 10)
    assert "15 min" in tab.text
    tab.app.games.close()
    tab = open_tab(tab.device.address, storage=tab.device.storage)
    assert "15 min" in tab.text
    while tab.main["data-status"] != "over":
        tab.wait(6)
        tab.act()
    assert 18 * 60 < tab.app.screen.match.seconds_played < 22 * 60


def test_the_menu_shows_age_minutes_and_luck_as_they_were_measured(open_tab, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "benchmarks.md").read_text("utf-8").partition("table: menu")[2]
    for title in titles():
        minutes, luck = re.search(rf"`{title.id}` \|[^|]*\| (\d+) \|[^|]*\| (\d)", page).groups()
        assert (title.profile.minutes, title.profile.luck) == (int(minutes), int(luck))
    assert len(open_tab().find(class_="profile")) == len(GAMES)


def test_carry_on_does_not_depend_on_how_a_summary_is_laid_out(open_tab):
    tab = open_tab()
    key = tab.run(tab.app.games.add(Match(make_setup("ostrov"), 1)))
    summary = json.loads(tab.run(tab.app.store.get(f"summary/{key}")))
    tab.run(tab.app.store.write({f"summary/{key}": json.dumps(summary, sort_keys=True, indent=2)}))
    tab.go("#/")
    assert tab.find(href=f"#/game/{key}")


def test_carry_on_holds_the_last_unfinished_games_and_a_games_picture_leads_to_its_own(open_tab):
    tab = open_tab()
    keys = [tab.run(tab.app.games.add(Match(make_setup(game), 1))) for game in ("ostrov", *["pexeso"] * 40)]
    finished = tab.run(tab.app.games.add(Match(make_setup("domino"), 1), over=True))
    tab.go("#/")
    assert re.findall(r"#/game/(\w+)", tab.device.markup) == keys[:-4:-1]
    assert re.search(r"On screen · round 1 · \d+/\d+/2027", tab.text)
    assert len(tab.find(class_="under-way")) == 2
    tab.go("#/setup/ostrov")
    assert tab.find(href=f"#/game/{keys[0]}")
    tab.go("#/saved")
    assert not tab.find(href=f"#/game/{finished}")
    tab.tap("more")
    assert tab.find(href=f"#/game/{finished}")
