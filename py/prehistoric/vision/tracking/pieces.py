"""Seeing pieces: what a frame has that the bare board has not, and what has changed since the last one."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import ceil

import numpy as np

from prehistoric.core.events import Piece
from prehistoric.vision.detections import CLEAR, FAINT, Detection, PieceSet, Reading
from prehistoric.vision.dice import DieSeen
from prehistoric.vision.homography import mapped
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array, spread
from prehistoric.vision.tracking.appearance import doubt_of, guessed
from prehistoric.vision.tracking.comparing import Memory, PixelEvidence, compare
from prehistoric.vision.tracking.examples import odd_ones, palettes_of, shapes_of
from prehistoric.vision.tracking.likelihood import ANYTHING, Backdrop
from prehistoric.vision.tracking.placing import Feet, Placed, Placing, Wanted
from prehistoric.vision.tracking.tracker import Overhead

_TOUCHED = 0.15  # The share of a piece's pixels that may change while it stands still.
_TRACE_LEFT = 0.7  # How much of its difference from the empty board must remain.
_UNLIKE_BOARD = 20  # A density just above a shadow's.
_STILL_THERE = 0.3  # The least support of an unchanged pixel for the piece that it was part of.
_UNCONFIRMED, _ADAPTING = 0.5, 0.15  # How much of a palette a lone frame replaces, and a piece that moves.
_ANY_COLOUR = 2 * ANYTHING  # People have said that a piece is there, so it may be unlike its colour's name.


class PieceReader:
    """The reader of the pieces on one board. It learns their appearance, and remembers where they stood."""

    def __init__(self, sets: Sequence[PieceSet], colours: Collection[str]) -> None:
        self._guesses = {pieces: guessed(pieces, colours) for pieces in sets}
        self.appearances = dict(self._guesses)
        self._memory: Memory | None = None
        self._standing: list[Placed] = []
        self._spare: list[Placed] = []
        """What looked like a piece too many. It must not be remembered as bare board."""
        self._suspects: list[Placed] = []
        """The new pieces of the sets that have one too many. Any of them may be a die."""
        self._last: tuple[PixelEvidence, Placing] | None = None

    def read(self, overhead: Overhead, dice: Iterable[DieSeen] = ()) -> Job[Reading]:
        """What stands in this frame, apart from these dice."""
        frame = yield from part(compare(overhead, self._memory), 0, 0.3)
        placing = yield from self._placing(frame, dice)
        for piece in self._standing:
            if self._is_untouched(frame, placing, piece):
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
            piece for pieces in self.appearances for piece in placing.strongest(pieces)[: pieces.size]
        ]
        examples = [piece for piece in clearest if piece.strength > FAINT]
        shapes = yield from part(shapes_of(placing, examples, self.appearances), 0.4, 0.7)
        self._adapt(frame, examples, placing, _UNCONFIRMED)
        self.appearances = {p: each._replace(shape=shapes[p]) for p, each in self.appearances.items()}
        reading = yield from part(self.read(overhead), 0.7, 1)
        odd = {(piece.pieces, piece.field) for piece in odd_ones(*self._last)}
        detections = (
            each._replace(strength=FAINT) if (each.pieces, each.field) in odd else each
            for each in reading.detections
        )
        return reading._replace(detections=tuple(detections))

    def learn(self, overhead: Overhead, position: Sequence[Piece]) -> Job[None]:
        """Learn how the pieces look from a frame with a known position, and remember it."""
        self._memory, self._standing, self._spare = None, [], []
        frame = yield from compare(overhead, None)
        wanted, guesses = self._wanted(position), self._guesses
        self.appearances = {
            p: each._replace(palette=each.palette + _ANY_COLOUR) for p, each in guesses.items()
        }
        # The first round learns from the plainer half of each set, since the others may be mistaken.
        for share in (0.5, 1):
            placing = yield from self._placed_on(frame, wanted)
            examples = [
                piece
                for pieces in guesses
                for piece in placing.strongest(pieces)[: ceil(share * pieces.size)]
            ]
            shapes = yield from shapes_of(placing, examples, self.appearances)
            for pieces, palette in palettes_of(frame, placing, examples, self.appearances):
                self.appearances[pieces] = guesses[pieces].replaced(palette)._replace(shape=shapes[pieces])
        self._keep(frame, (yield from self._placed_on(frame, wanted)))

    def _placed_on(self, frame: PixelEvidence, wanted: Sequence[Wanted]) -> Job[Placing]:
        placing = yield from self._placing(frame)
        yield from placing.fill(wanted, -np.inf)
        return placing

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
                self._spare += [piece] * (piece.strength > FAINT)
        for _ in placing.fill(missing.elements(), -np.inf):
            pass
        moved = [piece for piece in placing.placed if not piece.untouched and piece.strength > CLEAR]
        self._adapt(frame, moved, placing, _ADAPTING)
        self._keep(frame, placing)

    def forget_surroundings(self) -> None:
        """Take whatever lies round the board for the table, from the next frame on."""
        self._memory = self._memory and self._memory._replace(found=None)

    def strangers(self, points: Array) -> Array:
        """Whether these points of the frame that was last read may show neither the board nor a piece."""
        assert self._last
        (frame, placing), canvas = self._last, self._last[0].overhead.canvas
        strange = spread(spread(frame.as_picture < _UNLIKE_BOARD)).ravel()
        for piece in placing.placed:
            if piece not in self._suspects:
                strange[placing.pixels(piece, grown=1)] = False
        return np.asarray(strange[canvas.index(mapped(np.linalg.inv(frame.overhead.found.matrix), points))])

    def _wanted(self, position: Sequence[Piece]) -> list[Wanted]:
        sets = {(pieces.owner, pieces.kind): pieces for pieces in self.appearances}
        wanted = (Wanted(sets[piece.owner, piece.kind], piece.field) for piece in position)
        return [each for each in wanted if each.field in each.pieces.fields]

    def _placing(self, frame: PixelEvidence, dice: Iterable[DieSeen] = ()) -> Job[Placing]:
        canvas, silhouettes, feet = frame.overhead.canvas, frame.overhead.silhouettes, {}
        in_view, against = frame.known & ~frame.covered, doubt_of(frame.as_board)
        for die in dice:
            in_view &= np.abs(mapped(frame.overhead.found.matrix, canvas.points) - die.at) > die.radius
        for pieces, appearance in self.appearances.items():
            yield 0.4
            support = appearance.support(frame.bins, against)
            for piece in self._standing:
                if piece.pieces == pieces and piece.strength > FAINT:
                    pixels = silhouettes.pixels(appearance.shape, piece.foot)
                    pixels = pixels[~frame.changed.ravel()[pixels]]
                    support.ravel()[pixels] = np.maximum(support.ravel()[pixels], _STILL_THERE)
            feet[pieces] = Feet(canvas, silhouettes, pieces, appearance.shape, support * in_view)
        return Placing(canvas, silhouettes, feet)

    def _is_untouched(self, frame: PixelEvidence, placing: Placing, piece: Placed) -> bool:
        if frame.changed.ravel()[placing.pixels(piece)].mean() >= _TOUCHED:
            return False
        # On its own colour a piece changes few pixels by much, but its faint trace goes with it.
        assert self._memory
        return self._memory.share_left(frame.overhead, placing.pixels(piece, grown=1)) > _TRACE_LEFT

    def _reading(self, frame: PixelEvidence, placing: Placing) -> Job[Reading]:
        spare = [piece for pieces in self.appearances for piece in placing.strongest(pieces)[pieces.size :]]
        for piece in spare:
            placing.remove(piece)
        self._spare = [piece for piece in spare if not piece.untouched]
        # Where one set has a piece too many and another too few, a gleam may have hidden the colour.
        too_many = {piece.pieces for piece in spare if piece.strength > CLEAR}
        self._suspects = [
            piece for piece in placing.placed if piece.pieces in too_many and not piece.untouched
        ]
        detections = []
        for pieces in self.appearances:
            yield 0.95
            strongest = placing.strongest(pieces)
            one_more = placing.elsewhere(pieces, self._suspects if len(strongest) < pieces.size else ())
            for piece in strongest:
                elsewhere = one_more if piece.untouched else placing.elsewhere(pieces, [piece])
                detections.append(
                    Detection(pieces, piece.field, piece.strength, elsewhere, piece.beside, piece.untouched)
                )
            detections += [Detection(pieces, None, FAINT, one_more)] * (pieces.size - len(strongest))
        canvas = frame.overhead.canvas
        under = frame.covered.ravel()[canvas.index(canvas.centres)]
        covered = frozenset(field for field, hidden in zip(canvas.ids, under, strict=True) if hidden)
        extra = tuple(Detection(piece.pieces, piece.field, piece.strength, {}) for piece in spare)
        return Reading(tuple(detections), extra, covered, bool(frame.covered.any()))

    def _adapt(
        self, frame: PixelEvidence, examples: Sequence[Placed], placing: Placing, share: float
    ) -> None:
        for pieces, palette in palettes_of(frame, placing, examples, self.appearances):
            self.appearances[pieces] = self.appearances[pieces].blended(palette, share)

    def _keep(self, frame: PixelEvidence, placing: Placing) -> None:
        tones, bare = frame.overhead.tones, np.ones_like(frame.covered)
        if self._memory and frame.covered.any():
            tones = np.where(frame.covered, self._memory.tones, tones)
        for piece in (*placing.placed, *self._spare):
            bare.ravel()[placing.pixels(piece, grown=2)] = False
        self._memory = Memory(tones, Backdrop(tones), bare, frame.overhead.found)
        self._standing = [*placing.placed]
