"""Whatever is hidden can be changed, and nothing that a player sees, hears or faces changes with it."""

from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.core.tiles import HALVES, TILES
from prehistoric.drawing.tiles import tile_name, with_pictures
from tests.games.domino.tables import dealt, layout
from tests.support.games import make_game, make_setup, play_at_random

RED = "1-1 1-2 1-3 2-3 4-5 4-6 6-7"
GREENS = ("1-4 1-7 2-4 2-5 2-6 3-4 3-5", "1-4 3-6 3-7 4-7 5-6 5-7 2-7")


def redealt(state, random):
    """The same state for the player on turn, with every tile that they cannot see moved."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
    unseen = [*state.stock, *(tile for hand in others for tile in hand)]
    random.shuffle(unseen)
    hands = [
        hand if n == state.turn else tuple(unseen.pop() for _ in hand) for n, hand in enumerate(state.hands)
    ]
    return state._replace(hands=tuple(hands), stock=tuple(unseen))


def decisions(seats, seed):
    for match in play_at_random(Match(make_setup("domino", seats), seed)):
        game, state = match.game, match.state
        if not match.step.over and not game.chance(state) and len(game.actions(state)) > 1:
            yield game, state


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
@pytest.mark.parametrize("seats", ["red,green", "red,blue,green,yellow"])
def test_a_computer_chooses_the_same_whatever_is_hidden(level, seats):
    cases = [case for seed in range(2) for case in decisions(seats, seed)]
    assert len(cases) > 8
    for seed, (game, state) in enumerate(cases):
        strategy, other = strategy_for(game), redealt(state, Random(seed))
        assert other != state
        assert decide(strategy, state, level, Random(seed)) == decide(strategy, other, level, Random(seed))


@pytest.mark.parametrize("seed", range(6))
def test_a_sample_is_a_whole_set_that_looks_like_the_view(seed):
    for game, state in decisions("red,blue,green", seed):
        view = game.view(state, game.actor(state))
        sample = game.sample(view, Random(seed))
        assert game.view(sample, game.actor(state)) == view
        assert sorted([*sample.stock, *sum(sample.hands, ())]) == game.unlaid(state)


def test_a_sample_remembers_what_a_rival_could_not_match():
    game, state = make_game("domino"), layout("1 2", "3-4 5-6", "1-7 6-6")
    for action in ("draw 3-3", "draw 4-4", "pass"):
        state = game.apply(state, action)
    for seed in range(20):
        hand = game.sample(game.view(state, "green"), Random(seed)).hands[0]
        assert all({1, 2}.isdisjoint(HALVES[tile]) for tile in hand)


def open_dealt(open_tab, players, green, **options):
    tab = open_tab("#/")
    key = tab.run(tab.app.games.add(dealt(players, RED, green, **options)))
    tab.go(f"#/game/{key}")
    return tab, key


def perceived(tab, key):
    pages = [tab.device.markup]
    for sheet in ("where", "log"):
        tab.tap("open", "more")
        tab.tap("open", sheet)
        pages.append(tab.device.markup)
        tab.tap("close")
    return [page.replace(key, "") for page in pages], [*tab.device.announced], [*tab.device.speaker.said]


def test_nothing_on_reds_screen_depends_on_greens_hand(open_tab):
    def watch(green):
        tab, key = open_dealt(open_tab, "red,green", green)
        yield perceived(tab, key)
        for action in ("lift", "open 1-1"):
            tab.act(action)
            yield perceived(tab, key)
        tab.tap("undo")
        yield perceived(tab, key)

    first, second = (list(watch(green)) for green in GREENS)
    assert first == second


def names_of(tile):
    return tile_name(tile), with_pictures(HALVES[tile]), f" {tile}"


def tiles_named(tab):
    heard = " ".join([tab.device.markup, *tab.device.announced])
    return {tile for tile in TILES if any(words in heard for words in names_of(tile))}


def test_the_curtain_falls_between_people_and_after_a_reload(open_tab):
    tab, _key = open_dealt(open_tab, "red,green", GREENS[0])
    assert (tab.actions, "Red Dino is next." in tab.text) == (["lift"], True)
    assert "#environment-" not in tab.device.markup
    tab.act("lift")
    assert tiles_named(tab) == set(RED.split())
    tab.act("open 1-1")
    assert (tab.actions, "Green Dino is next." in tab.text, tiles_named(tab)) == (["lift"], True, {"1-1"})
    tab.act("lift")
    tab.app.games.close()
    tab = open_tab(tab.device.address, storage=tab.device.storage)
    assert (tab.actions, tiles_named(tab)) == (["lift"], {"1-1"})
    tab.act("lift")
    hand = tiles_named(tab)
    tab.tap("undo")
    assert tiles_named(tab) == hand  # Undo would reach into Red's hand.
    assert tab.main["data-step"] == str(len(tab.app.screen.match.log))


def test_a_hint_leaves_no_tile_behind_for_the_next_player(open_tab):
    tab, _key = open_dealt(open_tab, "red,green", GREENS[0])
    for action in ("lift", "open 1-1", "lift"):
        tab.act(action)
    tab.tap("hint")
    (other,) = set(tab.actions) - {tab.app.screen.taps.choosing.pointed}
    tab.act(other)
    assert tiles_named(tab) == {"1-1", other.split()[1]}
    assert not any("–" in text or " with the " in text for text, _language in tab.device.speaker.said)


def test_one_person_against_the_computer_has_no_curtain(open_tab):
    tab, _key = open_dealt(open_tab, "red,green:normal", GREENS[0])
    assert (tab.actions, tiles_named(tab)) == (["open 1-1"], set(RED.split()))


def test_open_hands_are_all_drawn_with_no_curtain(open_tab):
    tab, _key = open_dealt(open_tab, "red,green", GREENS[0], open_hands=True)
    assert tab.actions == ["open 1-1"]
    assert tab.device.markup.count("#environment-") >= 2 * 14
