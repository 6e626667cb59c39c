"""Seeing pieces: what a frame has that the bare board has not, and what has changed since the last one."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from prehistoric.core.events import Piece
from prehistoric.vision.detections import CLEAR, FAINT, Detection, PieceSet, Reading
from prehistoric.vision.dice import DieSeen
from prehistoric.vision.homography import mapped
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array
from prehistoric.vision.tracking.appearance import Appearance, guessed
from prehistoric.vision.tracking.comparing import Comparison, Memory, compare
from prehistoric.vision.tracking.likelihood import ANYTHING, Backdrop, palette_of
from prehistoric.vision.tracking.placing import Feet, Placed, Placing, Wanted
from prehistoric.vision.tracking.silhouettes import SHAPES
from prehistoric.vision.tracking.tracker import Overhead

_TOUCHED = 0.15  # The share of a piece's pixels that may change while it stands still.
_STILL_THERE = 0.3  # The least support of an unchanged pixel for the piece that it was part of.
_LEARNING, _ADAPTING = 0.8, 0.15  # How much of a palette a confirmed frame replaces, and a later one.
_ANY_COLOUR = 2 * ANYTHING  # People have said that a piece is there, so it may be unlike its colour's name.
_KIN_WEIGHT = 1.5  # For a shape, how much the other players' pieces of the kind count beside a set's own.


class PieceReader:
    """The reader of the pieces on one board. It learns their appearance, and remembers where they stood."""

    def __init__(self, sets: Sequence[PieceSet], colours: Collection[str]) -> None:
        self.appearances = {pieces: guessed(pieces, colours) for pieces in sets}
        self._memory: Memory | None = None
        self._standing: list[Placed] = []
        self._last: tuple[Comparison, Placing] | None = None

    def read(self, overhead: Overhead, dice: Iterable[DieSeen] = ()) -> Job[Reading]:
        """What stands in this frame, apart from these dice."""
        frame = yield from part(compare(overhead, self._memory), 0, 0.3)
        placing = yield from self._placing(frame, self.appearances, dice)
        for piece in self._standing:
            if self._is_untouched(frame, piece):
                placing.add(piece._replace(strength=1 if piece.strength > FAINT else FAINT, untouched=True))
        # One more of each is looked for, so that a piece which was wrongly believed in can be outdone.
        for spare in (0, 1):
            have = Counter(piece.pieces for piece in placing.placed)
            wanted = [
                Wanted(each) for each in self.appearances for _ in range(each.size + spare - have[each])
            ]
            yield from part(placing.fill(wanted, FAINT), 0.5 + 0.2 * spare, 0.7 + 0.2 * spare)
        self._last = frame, placing
        return (yield from self._reading(frame, placing))

    def read_afresh(self, overhead: Overhead) -> Job[Reading]:
        """What stands in a frame, by the names of the colours and by what this frame itself teaches."""
        yield from part(self.read(overhead), 0, 0.4)
        assert self._last
        frame, placing = self._last
        clearest = [
            piece for pieces in self.appearances for piece in _strongest(placing, pieces)[: pieces.size]
        ]
        yield from part(self._fit(frame, placing, [p for p in clearest if p.strength > FAINT], 0.5), 0.4, 0.7)
        return (yield from part(self.read(overhead), 0.7, 1))

    def learn(self, overhead: Overhead, position: Sequence[Piece]) -> Job[None]:
        """Learn how the pieces look from a frame with a known position, and remember it."""
        self._memory, self._standing = None, []
        frame = yield from compare(overhead, None)
        appearances = {
            p: each._replace(palette=each.palette + _ANY_COLOUR) for p, each in self.appearances.items()
        }
        # Where two kinds have one colour's name, the more numerous are those that really have that colour.
        sizes = sorted({pieces.size for pieces in appearances}, reverse=True)
        for number in range(3):
            placing = yield from self._placing(frame, appearances)
            for size in sizes:
                yield from placing.fill(
                    (each for each in self._wanted(position) if each.pieces.size == size), -np.inf
                )
            if number < 2:
                yield from self._fit(frame, placing, [*placing.placed], _LEARNING)
                appearances = self.appearances
        self._keep(frame, placing)

    def remember(self, position: Sequence[Piece]) -> None:
        """Take the frame that was last read to show this position, and compare later ones with it."""
        assert self._last
        (frame, placing), missing = self._last, Counter(self._wanted(position))
        for piece in sorted(placing.placed, key=lambda piece: -piece.strength):
            fields = [field for field in (piece.field, *piece.beside) if missing[Wanted(piece.pieces, field)]]
            if fields:
                missing[Wanted(piece.pieces, fields[0])] -= 1
            else:
                placing.remove(piece)
        for _ in placing.fill(missing.elements(), -np.inf):
            pass
        moved = [piece for piece in placing.placed if not piece.untouched and piece.strength > CLEAR]
        self._learn_colours(frame, moved, placing.placed, _ADAPTING)
        self._keep(frame, placing)

    def _wanted(self, position: Sequence[Piece]) -> list[Wanted]:
        sets = {(pieces.owner, pieces.kind): pieces for pieces in self.appearances}
        wanted = (Wanted(sets[piece.owner, piece.kind], piece.field) for piece in position)
        return [each for each in wanted if each.field in each.pieces.fields]

    def _placing(
        self, frame: Comparison, appearances: Mapping[PieceSet, Appearance], dice: Iterable[DieSeen] = ()
    ) -> Job[Placing]:
        canvas, silhouettes, feet = frame.overhead.canvas, frame.overhead.silhouettes, {}
        in_view = frame.known & ~frame.covered
        for die in dice:
            in_view &= np.abs(mapped(frame.overhead.found.matrix, canvas.points) - die.at) > die.radius
        for pieces, appearance in appearances.items():
            yield 0.4
            support = appearance.support(frame.bins, frame.as_board)
            for piece in self._standing:
                if piece.pieces == pieces and piece.strength > FAINT:
                    pixels = silhouettes.pixels(appearance.shape, piece.foot)
                    pixels = pixels[~frame.changed.ravel()[pixels]]
                    support.ravel()[pixels] = np.maximum(support.ravel()[pixels], _STILL_THERE)
            feet[pieces] = Feet(canvas, silhouettes, pieces, appearance.shape, support * in_view)
        return Placing(canvas, silhouettes, feet)

    def _pixels(self, frame: Comparison, piece: Placed, grown: float = 0) -> Array:
        return frame.overhead.silhouettes.pixels(self.appearances[piece.pieces].shape, piece.foot, grown)

    def _is_untouched(self, frame: Comparison, piece: Placed) -> bool:
        return bool(frame.changed.ravel()[self._pixels(frame, piece)].mean() < _TOUCHED)

    def _reading(self, frame: Comparison, placing: Placing) -> Job[Reading]:
        detections, spare = [], []
        for pieces in self.appearances:
            yield 0.95
            strongest = _strongest(placing, pieces)
            for piece in strongest[pieces.size :]:
                placing.remove(piece)
                spare.append(Detection(pieces, piece.field, piece.strength, {}))
            one_more = placing.elsewhere(pieces)
            for piece in strongest[: pieces.size]:
                elsewhere = one_more if piece.untouched else placing.elsewhere(pieces, without=piece)
                detections.append(
                    Detection(pieces, piece.field, piece.strength, elsewhere, piece.beside, piece.untouched)
                )
            detections += [Detection(pieces, None, FAINT, one_more)] * (pieces.size - len(strongest))
        canvas = frame.overhead.canvas
        under = frame.covered.ravel()[canvas.index(canvas.centres)]
        covered = frozenset(field for field, hidden in zip(canvas.ids, under, strict=True) if hidden)
        return Reading(tuple(detections), tuple(spare), covered, bool(frame.covered.any()))

    def _fit(
        self, frame: Comparison, placing: Placing, examples: Sequence[Placed], share: float
    ) -> Job[None]:
        """Learn shapes and colours from these pieces."""
        fits: list[Array] = []
        for piece in examples:
            yield len(fits) / len(examples)
            fits.append(placing.fit_of(piece, SHAPES))
        self._learn_colours(frame, examples, placing.placed, share)
        for pieces, appearance in self.appearances.items():
            kin = [
                (each, fit)
                for each, fit in zip(examples, fits, strict=True)
                if each.pieces.kind == pieces.kind
            ]
            if own := [fit for each, fit in kin if each.pieces == pieces] or [fit for _, fit in kin]:
                votes = np.mean(own, 0) + _KIN_WEIGHT * np.mean([fit for _, fit in kin], 0)
                self.appearances[pieces] = appearance._replace(shape=SHAPES[votes.argmax()])

    def _learn_colours(
        self, frame: Comparison, examples: Sequence[Placed], everyone: Iterable[Placed], share: float
    ) -> None:
        crowd = np.zeros(frame.bins.size, np.int8)
        for piece in everyone if examples else ():
            crowd[self._pixels(frame, piece)] += 1
        for pieces in dict.fromkeys(piece.pieces for piece in examples):
            pixels = np.concatenate(
                [self._pixels(frame, each, -1) for each in examples if each.pieces == pieces]
            )
            bins, appearance = frame.bins.ravel()[pixels], self.appearances[pieces]
            as_piece = appearance.palette[bins] + _ANY_COLOUR
            weights = (
                as_piece / (as_piece + frame.as_picture.ravel()[pixels]) / np.maximum(crowd[pixels], 1) ** 3
            )
            weights *= frame.overhead.canvas.printed.ravel()[pixels]
            self.appearances[pieces] = appearance.blended(palette_of(bins, weights), share)

    def _keep(self, frame: Comparison, placing: Placing) -> None:
        tones, bare = frame.overhead.tones, np.ones_like(frame.covered)
        if self._memory and frame.covered.any():
            tones = np.where(frame.covered, self._memory.tones, tones)
        for piece in placing.placed:
            bare.ravel()[self._pixels(frame, piece, grown=2)] = False
        self._memory = Memory(tones, Backdrop(tones), bare, frame.overhead.found)
        self._standing = [*placing.placed]


def _strongest(placing: Placing, pieces: PieceSet) -> list[Placed]:
    return sorted((each for each in placing.placed if each.pieces == pieces), key=lambda each: -each.strength)
