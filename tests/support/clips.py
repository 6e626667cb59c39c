"""Clips of a table: what people do, as frames with times."""

from cmath import rect
from collections import Counter
from math import radians
from random import Random
from typing import NamedTuple

from prehistoric.core.chance import Throw, faces_of
from tests.support.scenes import LyingDie
from tests.support.tabletop import Hand

_SKINS = ("#e8b898", "#d9a07e", "#a9714b", "#6e4630")
_SLEEVES = ("#35508c", "#b02a2a", "#3c7a46", "#d8d8d0")
_SETTINGS = ("view", "light", "shift", "spin")


class Label(NamedTuple):
    """What truly lay on the table from `at`, when the hand had left, in seconds."""

    at: float
    value: object


class Clip:
    """A script of what happens before a scene's camera. Frames are drawn only when they are asked for."""

    def __init__(self, scene, *, fps=5):
        self.scene, self.fps, self.random = scene, fps, Random(scene.seed)
        self._settings = {name: getattr(scene, name) for name in _SETTINGS if hasattr(scene, name)}
        self._shots = []

    @property
    def seconds(self):
        return len(self._shots) / self.fps

    def lying(self):
        """What lies on the table now, as arguments for the scene's `frame`."""
        raise NotImplementedError

    def wait(self, seconds=1.6, **showing):
        self._shots += [(dict(self._settings), self.lying() | showing)] * max(round(seconds * self.fps), 1)
        return self

    def rest_hand(self, at=0j, seconds=2):
        return self.wait(seconds, hands=[self.hand(at)])

    def change_light(self, light):
        self._settings["light"] = light
        return self

    def bump_camera(self, shift=0.03 + 0.02j, degrees=2):
        view = self._settings["view"]
        self._settings["view"] = view._replace(aim=view.aim + shift, turn=view.turn + degrees)
        return self

    def hand(self, at):
        side = self.random.choice([0, -45, -90, -135, 180]) - self._settings["view"].turn
        return Hand(at, side, skin=self.random.choice(_SKINS), sleeve=self.random.choice(_SLEEVES))

    def pass_hand(self, hand, *distances):
        """The hand on its way in or out, at these distances from where it is going."""
        for distance in distances:
            self.wait(0.2, hands=[hand._replace(at=hand.at + rect(distance, radians(hand.side)))])

    def frames(self):
        """Each frame's time and picture. While nothing moves, two pictures with unlike noise take turns."""
        drawn = []
        for number, shot in enumerate(self._shots):
            same = number >= 2 and self._shots[number - 2] is shot
            drawn = [*drawn[-1:], drawn[0] if same else self._draw(shot, number)]
            yield number / self.fps, drawn[-1]

    def take(self):
        """The pictures so far. The clip is then empty, and goes on from what lies on the table."""
        pictures, self._shots = [picture for _at, picture in self.frames()], []
        return pictures

    def _draw(self, shot, number):
        settings, showing = shot
        vars(self.scene).update(settings)
        return self.scene.frame(**showing, noise=number)


class BoardClip(Clip):
    """A clip of a board game. `positions` and `throws` are its labels."""

    def __init__(self, scene, pieces, *, fps=5):
        super().__init__(scene, fps=fps)
        self.pieces, self.dice = list(pieces), []
        self.positions, self.throws = [Label(0, self.pieces)], []

    def lying(self):
        return {"pieces": self.pieces, "dice": self.dice}

    def throw(self, *faces, kinds=("number", "number", "number"), at=None):
        """Pick the dice up and throw them: beside the board, or `at` a place on the table."""
        hand = self.hand(self.dice[0].at if self.dice else 0.7)
        self.pass_hand(hand, 0.25, 0)
        self.dice = []
        self.pass_hand(hand, 0.1, 0.3)
        way = rect(1, -radians(self._settings["view"].turn))
        if at is None:
            at = way * complex(self.random.choice([-1, 1]) * 0.74, self.random.uniform(-0.3, 0))
        lying = enumerate(zip(faces, kinds, strict=False))
        self.dice = [LyingDie(face, at + 0.12j * n * way, kind) for n, (face, kind) in lying]
        self.throws.append(Label(self.seconds, list(faces)))
        return self

    def move(self, piece, target, *, pause_on=None):
        """Carry a piece to a field, by the rules or not. It may rest on the way, under the hand."""
        vars(self.scene).update(self._settings)
        start, end = (self.scene.place(f) if f in self.scene.board else 0.7 for f in (piece.field, target))
        hand = self.hand(start)
        self.pass_hand(hand, 0.3, 0)
        self.pieces = list((Counter(self.pieces) - Counter([piece])).elements())
        stops = [(self.scene.place(pause_on), 0, 1.2)] if pause_on else []
        for at, height, seconds in [*stops, ((start + end) / 2, 0.04, 0.2), (end, 0.01, 0.2)]:
            self.wait(
                seconds, hands=[hand._replace(at=at, height=0.07 + height)], loose=[(piece, at, height)]
            )
        self.pieces = [*self.pieces, piece._replace(field=target)]
        self.pass_hand(hand._replace(at=end), 0.05, 0.35)
        return self

    def arrange(self, pieces):
        """Move one piece after another until the table shows these, and label that position."""
        come = list((Counter(pieces) - Counter(self.pieces)).elements())
        for piece in (Counter(self.pieces) - Counter(pieces)).elements():
            like = next((each for each in come if each._replace(field=piece.field) == piece), None)
            if like:
                come.remove(like)
                self.move(piece, like.field)
        self.pieces = list(pieces)
        self.positions.append(Label(self.seconds, self.pieces))
        return self

    def bump_board(self, shift=0.03 - 0.02j, degrees=3):
        self._settings["shift"] += shift
        self._settings["spin"] += degrees
        return self

    def play(self, game, state, actions, *, dice=True, rest=1.6):
        """Act out a game's actions from `state`, whose pieces the table shows. Returns the last state."""
        for action in actions:
            chance, state = game.chance(state), game.apply(state, action)
            if dice and isinstance(chance, Throw):
                self.throw(*faces_of(action), kinds=chance.dice).wait(rest)
            if Counter(game.pieces(state)) != Counter(self.pieces):
                self.arrange(game.pieces(state)).wait(rest)
        return state


def random_actions(game, state, seed, most=1000):
    """A seeded game's actions from `state`, to its first winner."""
    random = Random(seed)
    for _ in range(most):
        if game.outcome(state):
            return
        chance = game.chance(state)
        action = random.choice(chance.outcomes if chance else game.actions(state))
        state = game.apply(state, action)
        yield action
