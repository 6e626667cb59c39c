"""Playing by taps in a real browser: whole games, every game offline, and the companion's counts of taps."""

from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.storage.games import game_texts
from tests.support.browser import LANDSCAPE, PORTRAIT
from tests.support.games import make_setup

TRACKED = [(game, mode) for game in GAMES for mode in find_title(game).modes if mode != "helper"]
BOARD_GAMES = [game for game in GAMES if find_title(game).board]

COVERED_ACTIONS = """() => testing.actions().filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.dataset.action)"""


def near_the_end(game, mode):
    """A sensibly played game, with its last two taps undone."""
    match, random = Match(make_setup(game, mode=mode), 1), Random(1)
    strategy = strategy_for(match.game)
    while not match.step.over:
        chance = match.game.chance(match.state)
        match.play(match.by_chance() if chance else decide(strategy, match.state, "normal", random))
    match.undo()
    match.undo()
    return match


def finish(tablet, match):
    """Touch the moves that were undone, where the page offers them as they are, and play on to the end."""
    tablet.store(game_texts("nearly", match, False, 0))
    tablet.go("#/game/nearly").settle()
    for entry in match.log[match.cursor :]:
        wanted = [action for action in tablet.actions if action in (entry, entry.split()[0])]
        if wanted:
            tablet.act(wanted[0])
    tablet.play_to_the_end()


def crowded(game):
    title = find_title(game)
    return ",".join(title.seating(max(title.counts)))


@pytest.mark.parametrize("mode", ["screen", "referee"])
def test_a_whole_game_from_the_menu_by_touch(new_tablet, mode):
    tablet = new_tablet(reduced_motion="reduce").start().open_game("clovece", pace="instant").go("#/")
    tablet.tap("#game-clovece")
    if mode != "screen":
        tablet.command("mode", mode)
    tablet.command("length", "2")
    tablet.command("start")
    if mode == "referee":
        tablet.command("same-board")
    for _ in range(10):
        tablet.act()
    tablet.play_to_the_end()
    assert "wins!" in tablet.page.locator(".celebration h2").inner_text()


def test_a_whole_game_with_the_helper(tablet):
    tablet.open_game("clovece", mode="helper")
    for step in range(1, 31):
        tablet.act("throw")
        assert tablet.step == step
    tablet.command("winner", "green")
    assert tablet.status == "over"


@pytest.mark.parametrize(("game", "mode"), TRACKED)
def test_every_game_is_finished_from_near_its_end(tablet, game, mode):
    finish(tablet, near_the_end(game, mode))
    assert tablet.page.locator('[data-command="rematch"]').is_visible()


@pytest.mark.long
def test_every_game_ends_offline_without_having_been_opened_online(new_tablet, host):
    tablet = new_tablet(offline=True).start("#/?lang=en")
    tablet.wait_until_offline_ready()
    host.stop()
    tablet.start("#/")
    for game in GAMES:
        tablet.open_game(game, lang="cs")
        tablet.go("#/")
        tablet.store(dict.fromkeys(name for name in tablet.stored() if "nearly" in name))
        finish(tablet, near_the_end(game, "screen"))


@pytest.mark.long
def test_every_game_is_played_whole_against_the_computer_offline(new_tablet, host):
    tablet = new_tablet(offline=True).start("#/")
    tablet.wait_until_offline_ready()
    host.stop()
    tablet.start("#/")
    for game in GAMES:
        tablet.open_game(game, "red,green:normal").play_to_the_end()


@pytest.mark.parametrize("game", GAMES)
def test_the_helper_is_five_taps_from_the_menu_at_most(tablet, game):
    tablet.open_game(game, pace="instant").go("#/")
    tablet.tap(f"#game-{game}")
    tablet.command("mode", "helper")
    tablet.command("start")
    step = tablet.step
    for _ in range(2):
        tablet.act()
    assert tablet.step > step
    assert not tablet.page.locator(".scenery").count() or not find_title(game).board


@pytest.mark.parametrize(
    "size", [LANDSCAPE, pytest.param(PORTRAIT, marks=pytest.mark.long)], ids=["wide", "tall"]
)
@pytest.mark.parametrize("game", GAMES)
def test_no_action_is_covered_by_anything_else(tablet, game, size):
    tablet.page.set_viewport_size(size)
    tablet.open_game(game, crowded(game))
    for seed in range(1, 60):
        assert tablet.page.evaluate(COVERED_ACTIONS) == []
        tablet.play(1, seed * 7919)


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_referee_takes_real_dice_a_wrong_move_and_a_fix(tablet, game):
    tablet.open_game(game, mode="referee")
    tablet.command("open", "more")
    for seat in ("red", "green"):
        tablet.command("real-dice", seat)
    tablet.command("close")
    assert len(tablet.actions) == 6
    tablet.play(12)

    def corrections():
        return sum(text.startswith(("fix ", "allow ")) for text in tablet.stored().values())

    allow = tablet.page.locator('[data-command="allow"]')
    for seed in range(1, 80):
        tablet.command("fix")
        tablet.tap(f'[data-command="hold"] >> nth={seed % 2}')
        tablet.tap(f'[data-command="put"] >> nth={seed % 7 + 1}')
        if allow.count():
            tablet.command("allow")
        if corrections():
            break
        tablet.play(1, seed)
    assert corrections() == 1

    step = tablet.step
    for place in range(2, 12):
        tablet.command("fix")
        tablet.click('[data-command="hold"]')
        tablet.tap(f'[data-command="put"] >> nth={place}')
        if allow.count():
            tablet.command("stood-before")
        if corrections() == 2:
            break
    assert tablet.step == step + 1
    tablet.command("undo")
    assert tablet.step == step


@pytest.mark.long
def test_a_piece_hops_field_by_field_while_the_table_is_busy(new_tablet):
    tablet = new_tablet().start("#/new/clovece?players=red,green&seed=1&pace=slow&head_start=true")
    tablet.settle()
    tablet.page.locator('[data-action="throw"]').tap()
    hopping = tablet.page.wait_for_selector('main[data-status="busy"] [data-route]', state="attached")
    assert hopping.evaluate("piece => piece.getAnimations().length") == 1
