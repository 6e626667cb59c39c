"""Every game crossed with every mode, family rule, series, change of mode, undo, reload and the camera.

Each seeded game is played by a restless table, and held to what a family would notice.
"""

import json
from dataclasses import replace
from random import Random

import pytest

from prehistoric.core.boardfile import our_board
from prehistoric.core.cardgame import CardGame
from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.fault import Fault
from prehistoric.core.helper import BY_HAND, Helper
from prehistoric.core.match import Match
from prehistoric.core.rejudging import REJUDGE
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import START_TRACKING, STOP_TRACKING
from prehistoric.core.strategy import strategy_for
from prehistoric.core.sunset import FURTHEST, LAST_ROUNDS
from prehistoric.games.catalogue import find_title, titles
from tests.support.games import lopsided_board, random_entry
from tests.support.shelved import open_page
from tests.support.watched_table import WatchedTable

TABLES = [(title.id, mode) for title in titles() for mode in title.modes]
SEEDS = [pytest.param(range(3), id="quick"), pytest.param(range(3, 20), id="long", marks=pytest.mark.long)]
WATCHED = [title.id for title in titles() if title.board and "referee" in title.modes]
KNOWN_TO_HELPER = ("turn", "turns", "out", "cards", "roles", "record", "bonus", "den")
NOT_YET = ("Finish this turn first", "only until somebody has won", "sit opposite", "last rounds are over")
MOST_ENTRIES = 3000


def any_setup(game_id, mode, random):
    """Any players in any order, any options and family rules, on our board or the lopsided one."""
    title = find_title(game_id)
    seats = title.seating(random.choice(title.counts))
    board = title.board and random.choice((our_board, lopsided_board))(title.board)
    options = {
        option.name: random.choice([value for value in option.values if title.offers(option, value, board)])
        for option in title.options
    }
    helps = [NO_HANDICAP, *([SMALL_HANDICAP, FULL_HANDICAP] if title.has_family_rules else [])]
    players = [
        Player(seat, little=random.choice(helps), real_dice=mode != "screen" and random.random() < 0.3)
        for seat in seats
    ]
    players[0] = replace(players[0], name="Anna", person="215cbeb7")
    order = random.sample(seats, len(seats)) if mode == "helper" else None
    setup = set_up(title, players, options, mode, board, random.choice([None, *seats]), order)
    return replace(setup, minutes=random.choice((0, 20)), table_name=random.choice(("", "Final"))), board


class RestlessTable:
    """A table that plays at random, changes mode, marks players, undoes, reloads and calls last rounds."""

    def __init__(self, game_id, mode, seed):
        self.random = Random(f"{game_id} {mode} {seed}")
        setup, self.board = any_setup(game_id, mode, self.random)
        self.match = Match(setup, seed)
        self.evening = self.random.randrange(10, 120)

    def play(self):
        """Yields the match after each thing that people do, until it is over or has run long enough."""
        for done in range(MOST_ENTRIES):
            step, roll = self.match.step, self.random.random()
            if step.over or (done > self.evening and not step.game.setup.title.has_family_rules):
                self.reload()
                return
            if done > self.evening and step.may_call_last_rounds:
                self.match.play(LAST_ROUNDS)
            elif roll < 0.1:
                self.change_mode()
            elif roll < 0.13:
                self.undo_and_redo()
            elif roll < 0.14:
                self.reload()
            else:
                self.match.play(self.next_entry(aside=roll < 0.25))
            yield self.match
        pytest.fail("The last rounds never ended.")

    def next_entry(self, aside):
        step, random = self.match.step, self.random
        game, state = step.game, step.state
        if isinstance(game, CardGame) and aside:
            spots = [(n * 37 % 900, n * 90 // 10) for n in game.in_play(state)]
            found = "found {} {}".format(*(n + 1 for n in random.sample(game.in_play(state), 2)))
            return random.choice([*game.asides(state), game.laying(spots), found])
        if not isinstance(game, Helper):
            return random_entry(self.match, random)
        if step.can_rejudge and random.random() < 0.5:
            return REJUDGE
        asides = [each for each in game.asides(state) if each != BY_HAND and not each.startswith("turn ")]
        if aside and (likely := [a for a in asides if not a.startswith("winner") or random.random() < 0.1]):
            return random.choice(likely)
        if step.asks_furthest:
            return f"{FURTHEST} {game.seats[random.choice(game.contenders(state))]}"
        by_hand = BY_HAND in game.asides(state) and game.setup.player(game.actor(state)).real_dice
        return BY_HAND if by_hand else random_entry(self.match, random)

    def change_mode(self):
        match, before = self.match, self.match.step
        if before.game.setup.mode == "referee":
            match.play(STOP_TRACKING)
        elif isinstance(before.game, Helper) and self.board:
            match.use_board(self.board)
            try:
                match.play(START_TRACKING)
            except Fault as fault:
                assert any(reason in str(fault) for reason in NOT_YET)  # noqa: PT017
                return
            check_nothing_is_lost(before, match.step)
        else:
            return
        assert (match.game.seats, match.step.last_turn) == (before.game.seats, before.last_turn)
        assert (match.step.luck, match.game.setup.minutes) == (before.luck, before.game.setup.minutes)
        assert match.game.setup.players == before.game.setup.players
        match.undo()
        assert (match.game, match.state) == (before.game, before.state)
        match.redo()

    def undo_and_redo(self):
        match, step = self.match, self.match.step
        for _ in range(self.random.randrange(1, 4)):
            match.undo()
        self.reload()
        while self.match.can_redo:
            self.match.redo()
        assert self.match.state == step.state

    def reload(self):
        before = self.match
        self.match = read_match(json.loads(json.dumps(write_match(before))), find_title)
        assert (self.match.setup, self.match.cursor) == (before.setup, before.cursor)
        assert list(map(seen, self.match.steps)) == list(map(seen, before.steps))


def seen(step):
    return step.game.setup, step.state, step.outcome, step.unplayed, step.last_turn


def check_nothing_is_lost(helping, tracking):
    """Referee holds a position that can be, and gives Helper back all that it knew."""
    game, state, known = tracking.game, tracking.state, helping.state
    assert not tracking.over
    game.state_from(game.position(state), game.seats[state.turn], state)
    if tracking.unplayed:  # The guessed position may spend a throw, but the real one will get it again.
        return
    again = tracking.after(STOP_TRACKING).state
    throws_for_the_start = getattr(known, "roll_off", None) or getattr(known, "casting", None)
    for name in KNOWN_TO_HELPER[bool(throws_for_the_start) :]:
        assert getattr(again, name, None) == getattr(known, name, None), name
    assert {*again.finished} == {*known.finished}
    assert tracking.outcome == helping.outcome


def check_the_winners(step):
    """Whoever wins the last rounds is neither out nor behind."""
    game, state, winners = step.game, step.state, step.outcome.winners
    if not step.sun_has_set or game.outcome(state) or game.walkover(state):
        return
    indexes = {game.seats.index(seat) for seat in winners}
    if not isinstance(game, Helper):
        standings = {seat: strategy_for(game).standing(state, seat) for seat in game.seats}
        assert winners
        assert game.setup.departed.isdisjoint(winners)
        best = max(each for seat, each in standings.items() if seat not in game.setup.departed)
        assert all(standings[seat] == pytest.approx(best) for seat in winners)
    elif game.options.get("series"):
        points = [sum(seat in won for won in state.results) for seat in range(len(game.seats))]
        assert {points[seat] for seat in indexes} == {max(points)}
    else:
        assert indexes.isdisjoint(state.out)
        playing = game.racing(state)
        for score, best in ((getattr(state, "pairs", None), max), (getattr(state, "held", None), min)):
            if score:
                assert indexes == {n for n in playing if score[n] == best(score[m] for m in playing)}


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize(("game_id", "mode"), TABLES)
def test_nothing_known_is_lost_and_a_winner_is_never_out_or_behind(game_id, mode, seeds):
    for seed in seeds:
        table = RestlessTable(game_id, mode, seed)
        for match in table.play():
            game, state = match.game, match.state
            assert match.step.over or game.seats[state.turn] not in game.setup.departed
        if table.match.step.over:
            check_the_winners(table.match.step)


@pytest.mark.parametrize(
    "seeds",
    [pytest.param(range(3), id="quick"), pytest.param(range(3, 30), id="long", marks=pytest.mark.long)],
)
@pytest.mark.parametrize("game_id", WATCHED)
def test_the_camera_follows_every_legal_move_and_calls_none_a_mistake(game_id, seeds):
    tables = []
    for seed in seeds:
        random = Random(f"{game_id} {seed}")
        tables.append(WatchedTable(any_setup(game_id, "referee", random)[0], random))
        tables[-1].play(60)
    assert sum(table.moves_seen for table in tables) > len(seeds)


def sheet_openers(tab):
    """The controls behind the menu button that open a sheet of their own."""
    tab.tap("open", "more")
    found = [("open", name) for name in ("where", "log")]
    return found + [(name, None) for name in ("lay-out", "take-over") if tab.find(data_command=name)]


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.parametrize(("game_id", "mode"), TABLES)
def test_every_sheet_leaves_the_board_drawn(open_tab, game_id, mode, seed):
    """Markup is morphed by id, so a sheet that repeats one takes that part away from the board."""
    table = RestlessTable(game_id, mode, seed)
    for _ in zip(range(25), table.play(), strict=False):
        pass
    tab = open_page(open_tab, table.match, "#/game/{key}")
    drawn = tab.find(class_="scenery"), tab.find(class_="play")
    for command, value in sheet_openers(tab):
        if not tab.find(tag="dialog"):
            tab.tap("open", "more")
        tab.tap(command, value)
        ids = [each["id"] for each in tab.find(id=True)]
        assert tab.find(tag="dialog")
        assert len(ids) == len(set(ids)), (command, value)
        tab.tap("close")
        assert (tab.find(class_="scenery"), tab.find(class_="play")) == drawn
