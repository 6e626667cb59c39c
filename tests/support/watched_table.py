"""A family at a printed board, whose legal game the app has to follow through a perfect eye."""

import json
from dataclasses import replace

from prehistoric.computer.search import at_once
from prehistoric.core.chance import Throw, faces_of, throw_of
from prehistoric.core.game import PASS
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.sunset import LAST_ROUNDS
from prehistoric.core.tilemap import has_tile_map, tile_map_of
from prehistoric.games.catalogue import find_title
from prehistoric.session.session import Session
from prehistoric.vision.detections import CellSeen
from prehistoric.watching.map_evidence import MapEvidence
from prehistoric.watching.map_follower import MapJudge
from prehistoric.watching.news import Doubt, Mistake, Played
from prehistoric.watching.position import table_of
from tests.support.device import awaited
from tests.support.following import PerfectEye, take

_PICTURES = 8


class WatchedTable:
    """A table in Referee. `truth` is what people have really played, and `match` what the app makes of it.

    People tap only for what no camera could see: an offer, a draw, or a lost throw before the app's own.
    """

    def __init__(self, setup, random):
        self.random, self.dice_in_view = random, random.choice((0, 0.7, 1))
        self.truth = Match(with_any_hands(setup, random), random.randrange(1000))
        self.game, self.moves_seen, self.has_taught = self.truth.game, 0, False
        for _ in range(random.choice((0, 30, 150))):
            if self.truth.step.after(entry := self.any_entry()).over:
                break
            self.truth.play(entry)
        while not self.game.chance(self.truth.state) and not self.truth.step.over:
            self.truth.play(self.any_entry())
        self.reload(self.truth)

    @property
    def match(self):
        return self.eye.match

    def play(self, entries):
        for _ in range(entries):
            roll = self.random.random()
            if self.truth.step.over:
                return
            if roll < 0.03:
                self.undo()
            elif roll < 0.05:
                self.look_and_tap()
                self.reload(self.match)
            elif roll < 0.07 and self.truth.step.may_call_last_rounds:
                self.tap(LAST_ROUNDS)
            else:
                self.go_on()

    def any_entry(self):
        game, state = self.game, self.truth.state
        return self.random.choice(chance.outcomes if (chance := game.chance(state)) else game.actions(state))

    def go_on(self):
        game, state = self.game, self.truth.state
        chance, player = game.chance(state), game.setup.player(game.actor(state))
        if isinstance(chance, Throw) and player.real_dice:
            self.throw(self.any_entry())
        elif chance or (player.level and not game.waits(state)):
            self.do_as_the_app_says()
        elif game.is_optional(state) and self.random.random() < 0.4:
            self.truth.play(PASS)
        else:
            self.do(self.any_entry())

    def throw(self, entry):
        self.look()
        self.eye.dice_lie = False
        if self.changes_the_table(entry):  # The throws for the hunter send a pawn back into the box.
            self.tap(entry)
            return
        self.truth.play(entry)
        if self.random.random() < self.dice_in_view:
            faces = self.random.sample(faces_of(entry), len(faces_of(entry)))
            self.eye.throw(*faces)
            self.enter_seen_throw(throw_of(*faces))

    def enter_seen_throw(self, entry):
        """As the table's screen does."""
        request = Session(self.match).request()
        request = request.declined_by or request
        fits = request.throw and entry in request.throw.outcomes and self.eye.follower.agrees
        if fits and self.game.setup.player(request.thrower).real_dice:
            self.carry_on(*request.forced, entry)

    def do_as_the_app_says(self):
        self.look_and_tap()
        match, known = self.match, self.truth.cursor
        if known < match.cursor:
            self.truth.play(match.log[known])
        elif self.game.chance(match.state):
            self.tap(match.by_chance())
        else:
            self.do(match.step.intended or self.game.actions(match.state)[0])

    def do(self, action):
        """Carry out a decision. The camera may have no free look until the turn's next piece has moved."""
        game, before = self.game, self.truth.state
        after = game.apply(before, action)
        if has_tile_map(game) and tile_map_of(game).view(before) != tile_map_of(game).view(after):
            self.change_the_map(action)
        elif game.is_optional(before) or not (action == PASS or self.changes_the_table(action)):
            self.tap(action)
        else:
            is_lesson = game.learned_board(after) != game.learned_board(before)
            if game.waits(before) and not is_lesson:
                self.look()
            self.truth.play(action)
            self.has_taught |= is_lesson
            if self.random.random() < 0.6:
                self.look()

    def look(self):
        table, may_ask, self.has_taught = table_of(self.game, self.truth.state), self.has_taught, False
        if table == self.eye.follower.table:
            return
        news = self.eye.show(table)
        assert not isinstance(news, Mistake), news
        if isinstance(news, Doubt):
            assert news.needs_throw
            assert may_ask, "Only a throw that teaches the board something must be asked for."
            self.tap_what_is_missing()
            assert not isinstance(self.eye.show(table), Mistake | Doubt)
        assert table_of(self.game, self.match.state) == table
        self.moves_seen += isinstance(news, Played)
        self.carry_on()

    def change_the_map(self, action):
        self.look_and_tap()
        tiles = tile_map_of(self.game)
        before = tiles.view(self.truth.state)
        self.truth.play(action)
        after = tiles.view(self.truth.state)
        news = at_once(MapJudge(self.match, tiles, map_evidence(tiles, before, after)).verdict()).news
        assert not isinstance(news, Mistake), news
        if isinstance(take(self.match, news), Played):
            assert tiles.view(self.match.state) == after
            self.carry_on()
        self.look_and_tap()

    def tap(self, entry):
        self.look_and_tap()
        self.truth.play(entry)
        self.tap_what_is_missing()
        self.look()

    def changes_the_table(self, entry):
        return table_of(self.game, self.truth.state) != table_of(
            self.game, self.truth.step.after(entry).state
        )

    def look_and_tap(self):
        self.look()
        self.tap_what_is_missing()

    def tap_what_is_missing(self):
        match, truth = self.match, self.truth
        alike = [n for n in range(match.cursor + 1) if _moment(match.steps[n]) == _moment(truth.step)]
        if alike and not any(map(match.needs_person, range(alike[-1], match.cursor))):
            self.truth = match.up_to(alike[-1])
        else:
            match.cursor = 0
            self.carry_on(*truth.log[: truth.cursor])

    def carry_on(self, *entries):
        awaited(Session(self.match).play(confirming=entries))
        self.eye.follower.catch_up()

    def undo(self):
        """People take a tap back, and then the pieces."""
        self.look_and_tap()
        self.match.undo()
        self.truth = self.match.up_to(self.match.cursor)
        self.carry_on()
        for table in (self.eye.follower.table, table_of(self.game, self.truth.state)):
            assert self.eye.show(table) is None

    def reload(self, match):
        match = read_match(json.loads(json.dumps(write_match(match))), find_title)
        self.eye = PerfectEye(match, table_of(self.game, self.truth.state))
        self.truth, self.game = self.match.up_to(self.truth.cursor), self.match.game
        self.carry_on()


def _moment(step):
    return step.state, step.last_turn


def with_any_hands(setup, random):
    """Some seats but the first are computers', and most people throw real dice."""
    first, *others = (replace(player, real_dice=random.random() < 0.7) for player in setup.players)
    others = [replace(player, level="easy") if random.random() < 0.3 else player for player in others]
    return replace(setup, players=(first, *others))


def map_evidence(tiles, before, after):
    """Each cell that has changed shows its picture plainly, unless somebody stands on it."""
    stood_on, cells = {walker.field for walker in after.walkers}, []
    walked = {walker.field for walker in {*before.walkers} ^ {*after.walkers}}
    for field, old, top in zip(tiles.fields, before.tops, after.tops, strict=True):
        fits = tuple(0.95 if n == top and field not in stood_on else 0.3 for n in range(_PICTURES))
        cells.append(CellSeen(field, fits if old != top or field in walked else (), frozenset()))
    return MapEvidence(cells, before)
