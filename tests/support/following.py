"""Seeded games on a real table, for a watcher to follow: as clips, or as what a perfect eye would see."""

from collections import Counter
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

from prehistoric.computer.search import at_once
from prehistoric.core.chance import Throw, faces_of
from prehistoric.core.match import Match
from prehistoric.games.catalogue import find_title
from prehistoric.vision.detections import Detection, Reading
from prehistoric.watching.evidence import Evidence
from prehistoric.watching.follower import Follower
from prehistoric.watching.news import Doubt, Mistake, Played
from prehistoric.watching.position import piece_sets, table_of
from prehistoric.watching.watcher import Watcher
from tests.support.clips import BoardClip, random_actions
from tests.support.games import make_setup
from tests.support.tabletop import pixels_of

RACES = ("clovece", "clovece-turnaj", "stehovani", "ostrov", "trex-na-lovu", "nocni-souboj", "tyrannosaurus")
OBJECTION_SECONDS = 4  # Long enough for the watcher to call a mistake, or to ask.


def real_match(name, players=None, **details):
    """A match in Referee in which everybody throws a real die."""
    title = find_title(name)
    seats = players or ",".join(title.seating(max(title.counts)))
    seats = "hunter,red,green" if name == "trex-na-lovu" and not players else seats
    first = next(seat for seat in seats.split(",") if seat != "hunter")
    setup = make_setup(name, seats, mode="referee", first=first, **details)
    return Match(replace(setup, players=tuple(replace(p, real_dice=True) for p in setup.players)), 1)


class Move(NamedTuple):
    """The throws since the last move, and the table that the next one leaves."""

    throws: list
    table: tuple
    state: object


def random_moves(game, state, seed):
    """A seeded game from `state`, cut where a throw has been played out and the table has changed."""
    throws, table = [], table_of(game, state)
    for action in random_actions(game, state, seed, 10_000):
        chance, state = game.chance(state), game.apply(state, action)
        throws += [(faces_of(action), chance.dice)] if isinstance(chance, Throw) else []
        is_over = game.outcome(state) or (game.chance(state) and not game.mid_move(state))
        if is_over and table_of(game, state) != table:
            yield Move(throws, table := table_of(game, state), state)
            throws = []


def take(match, news):
    if isinstance(news, Played):
        match.cursor = news.cursor
        for entry in news.entries:
            match.play(entry)
    return news


class PerfectEye:
    """A follower that is shown tables with no camera in between."""

    def __init__(self, match, table=None):
        self.match, self.game, self.dice_lie = match, match.game, False
        self.follower = Follower(match, table or table_of(self.game, match.state))
        self._sets = {each[:2]: each for each in piece_sets(self.game, match.state, by_kind=True)}

    def throw(self, *faces):
        self.follower.saw_throw(faces)
        self.dice_lie = True
        return self

    def shift(self, *moves, **seeing):
        """Show the table with these moves made, each as "owner from to"."""
        table = list(self.follower.table)
        for owner, origin, target in map(str.split, moves):
            here = self.game.field_id(owner, origin)
            number = next(n for n, piece in enumerate(table) if piece[:2] == (owner, here))
            table[number] = table[number]._replace(field=self.game.field_id(owner, target))
        return self.show(table, **seeing)

    def show(self, table, strength=0.9):
        """What is told of this table. `strength` is that of each piece that has moved."""
        stayed, detections = Counter(self.follower.table), []
        for piece in table:
            pieces, untouched = self._sets[piece.owner, piece.kind], stayed[piece] > 0
            stayed[piece] -= 1
            field = piece.field if piece.field in self.game.board else None
            elsewhere = dict.fromkeys(pieces.fields, -1.0)
            seen = 0.15 if field is None else 1 if untouched else strength
            detections.append(Detection(pieces, field, seen, elsewhere, untouched=untouched))
        for (owner, _kind), pieces in self._sets.items():
            if all(piece.owner != owner for piece in table):  # It has gone back into the box.
                detections.append(Detection(pieces, None, 0.15, dict.fromkeys(pieces.fields, -1.0)))
        self.follower.catch_up()
        evidence = Evidence(self.game, Reading(tuple(detections)))
        verdict = at_once(self.follower.judge(evidence, dice_lie=self.dice_lie))
        self.follower.accept(verdict)
        return take(self.match, verdict.news)


def _filmed(scene, table, script, planned, *, dice):
    """The clip, and each move by the number of its last frame."""
    clip, ends = BoardClip(scene, table).wait(0.4), {}
    for number, move in enumerate(script):
        for faces, kinds in move.throws if dice else ():
            clip.throw(*faces, kinds=kinds).wait(0.8)
        clip.arrange(move.table).wait(1)
        ends[round(clip.seconds * clip.fps) - 1] = move
        if number == planned // 3:
            clip.bump_board().wait(0.8)
        if number == 2 * planned // 3:
            clip.change_light(tuple(0.8 * each for each in scene.light)).wait(0.8)
    return clip, ends


def follow_clip(name, scene, seed, moves, *, dice=True, skipped=12):
    """Film some moves from mid-game, with a bump and a change of light. Count what a watcher makes of them.

    A move is followed if the match shows its table before the next one. If not, people wait for what
    the watcher has to say, and then correct the match.
    """
    match = real_match(name, board=scene.board)
    game, script = match.game, list(islice(random_moves(match.game, match.state, seed), skipped + moves))
    first, *script = script[-moves - 1 :]
    match = Match.at(match.setup, game.position(first.state), game.seats[first.state.turn])
    script = list(islice(random_moves(game, match.state, seed), moves))
    clip, ends = _filmed(scene, table_of(game, match.state), script, moves, dice=dice)
    watcher, tally = Watcher(match, [pixels_of(scene.picture)]), Counter(moves=len(script))
    watcher.confirm(table_of(game, match.state))
    times = count(0, 1 / clip.fps)

    def show(frame):
        for news in at_once(watcher.look(pixels_of(frame), next(times))):
            take(match, news)
            tally.update(accused=isinstance(news, Mistake), asked=isinstance(news, Doubt))

    for number, (_at, frame) in enumerate(clip.frames()):
        show(frame)
        if (move := ends.get(number)) and move.table == table_of(game, match.state):
            tally.update(followed=1)
        elif move:
            for _ in range(OBJECTION_SECONDS * clip.fps):
                show(frame)
            match.play(match.correction(game.position(move.state), game.seats[move.state.turn]))
    return tally
