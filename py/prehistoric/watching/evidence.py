"""How well a position fits what one frame shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from statistics import median
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Piece
from prehistoric.vision.detections import ANY_KIND, CLEAR, FAINT, LARGE_FIELD, Detection, Reading
from prehistoric.watching.position import SeenPosition, Table

# In strengths, which run from -1 to 1. They were set on the tests' scenes and on clips of Ludo boards.
_STAYS = 0.1  # A piece is taken to be where it was, unless another field fits better by this much.
_RIVAL = 0.2  # A field that fits nearly as well, by this much, casts doubt.
_SPARE = 0.5  # No shadow or gleam was this strong, so such a detection is a piece even if it is one too many.
_BESIDE_YARD = -0.2  # A piece that is nowhere to be seen may lie off the board.
_TOLD = 3.0  # People's word outweighs any picture.


class Evidence:
    """One frame's detections, and what people have said of single fields since it was taken."""

    def __init__(self, game: BoardGame[Any], reading: Reading) -> None:
        self._game, self.reading = game, reading
        self._large = LARGE_FIELD * median(field.radius for field in game.board.fields)
        self._detections = [*reading.detections, *(each for each in reading.spare if each.strength > _SPARE)]
        self._costs: dict[tuple[Piece, ...], float] = {}
        self._namesakes: dict[str, dict[str, list[str]]] = {}
        # A victim that has been left standing still has to go.
        entered = {
            (field, each.pieces.owner)
            for each in self._detections
            if not each.untouched
            for field in (each.field, *each.beside)
        }
        self._untouched = Counter(
            Piece(each.pieces.owner, each.field, each.pieces.kind)
            for each in reading.detections
            if each.untouched and each.field and each.strength > CLEAR
            if not any(field == each.field and owner != each.pieces.owner for field, owner in entered)
        )
        self.told: dict[str, Piece | None] = {}

    def tell(self, field: str, piece: Piece | None) -> None:
        """People have said what stands on a field."""
        self.told[field], self._costs = piece, {}
        self._untouched = Counter({each: n for each, n in self._untouched.items() if each.field != field})

    def untouched(self, piece: Piece) -> int:
        """How many such pieces have surely not been lifted since the frame that was last remembered."""
        return self._untouched[piece]

    def misses_a_piece(self, table: Table) -> bool:
        """Whether one of the pieces that should be on the board is nowhere to be seen."""
        off_board = sum(piece.field not in self._game.board for piece in table)
        return sum(each.field is None for each in self.reading.detections) > off_board

    def cost(self, pieces: Table) -> float:
        """How much worse these pieces explain the frame than its detections do."""
        total = 0.0
        for _, group in groupby(pieces, attrgetter("owner")):
            if (own := tuple(group)) not in self._costs:
                self._costs[own] = sum(self._loss(*pair) for pair in self._paired(own))
            total += self._costs[own]
        return total - _TOLD * sum(piece in pieces for piece in self.told.values())

    def position(self, believed: Sequence[Piece]) -> SeenPosition:
        """Where the believed pieces most likely are, whatever the rules say."""
        seen, left, unsure = dict[int, Piece](), list(self._detections), set[str]()
        stays = [(self._loss(piece, each), -each.strength, n, k) for n, piece in enumerate(believed)
                 for k, each in enumerate(left) if _is_of(piece, each)]  # fmt: skip
        used: dict[int, Detection] = {}
        for loss, _, n, k in sorted(stays):
            if n not in seen and k not in used and loss <= (_STAYS if left[k].field else FAINT + _STAYS):
                seen[n], used[k] = believed[n], left[k]
                unsure.update(self._doubts(believed[n], left[k], has_moved=False))
        left = [each for k, each in enumerate(left) if k not in used]
        for n, piece in enumerate(believed):
            if n not in seen:
                seen[n], detection = self._moved(piece, left, [*seen.values()])
                left.remove(detection)
                unsure.update(self._doubts(seen[n], detection, has_moved=True))
                unsure.update([piece.field] * (detection.field is None))
        # Of five things that look like four pieces, any that is new may be the die or the spare piece.
        too_many = {each.pieces for each in left if each.strength > CLEAR}
        unsure.update(
            d.field for d in self._detections if d.field and d.pieces in too_many and not d.untouched
        )
        fields = frozenset(field for field in unsure if field in self._game.board and field not in self.told)
        return SeenPosition(tuple(seen[n] for n in range(len(believed))), fields)

    def is_plain(self, piece: Piece) -> bool:
        """Whether such a piece is surely on its field or beside it."""
        if piece.field in self.told:
            return self.told[piece.field] == piece
        return any(
            _is_of(piece, each) and each.strength > CLEAR and self._loss(piece, each) == 0
            for each in self._detections
        )

    def _moved(
        self, piece: Piece, left: Sequence[Detection], others: Sequence[Piece]
    ) -> tuple[Piece, Detection]:
        """Where a piece that has left its field is now, and by which of the detections that are left."""
        candidates = [each for each in left if _is_of(piece, each)]
        for told in self.told.values():
            if told and told not in others and told._replace(field=piece.field) == piece:
                return told, min(candidates, key=lambda each: self._loss(told, each))

        def fit(pair: tuple[Piece, Detection]) -> tuple[float, bool]:
            moved, detection = pair
            roomy = self._is_roomy(moved.field)
            taken = not roomy and any(each.field == moved.field for each in others)
            strength = min(self._strength(moved, detection), _SPARE)  # A spare piece is left in a yard.
            return strength - _STAYS * taken + 1e-3 * (moved.field == detection.field), not roomy

        places = self._game.places(piece)
        return max(((piece._replace(field=f), each) for each in candidates for f in places), key=fit)

    def _doubts(self, piece: Piece, detection: Detection, *, has_moved: bool) -> Iterator[str]:
        if detection.untouched and not has_moved:
            return
        if detection.strength < (CLEAR if has_moved else 1.5 * FAINT):
            yield piece.field
        for field in detection.elsewhere if detection.field else ():
            rival = piece._replace(field=field)
            close = self._loss(rival, detection) < _RIVAL and detection.elsewhere[field] > FAINT
            if close and field not in self._fields_named_as(piece) and (has_moved or not detection.beside):
                yield from (piece.field, field)

    def _paired(self, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Detection]]:
        """Each piece with a detection of its own, the best fits first."""
        own = [each for each in self._detections if each.pieces.owner == pieces[0].owner]
        pairs = [(self._loss(piece, each), n, k) for n, piece in enumerate(pieces)
                 for k, each in enumerate(own) if _is_of(piece, each)]  # fmt: skip
        waiting, free = set(range(len(pieces))), set(range(len(own)))
        for _, n, k in sorted(pairs):
            if n in waiting and k in free:
                waiting.remove(n)
                free.remove(k)
                yield pieces[n], own[k]

    def _loss(self, piece: Piece, detection: Detection) -> float:
        if detection.field in self.told and not _is_of(self.told[detection.field], detection):
            detection = detection._replace(field=None, strength=FAINT)
        return max(detection.strength - self._strength(piece, detection), 0)

    def _strength(self, piece: Piece, detection: Detection) -> float:
        """That of the detection, if it were this piece."""
        if piece.field not in self._game.board:
            return FAINT
        if piece.field in self.told and not self._is_roomy(piece.field):
            return max(detection.strength, CLEAR) if self.told[piece.field] == piece else -_TOLD
        fields = self._fields_named_as(piece)
        if detection.field in fields or not detection.beside.isdisjoint(fields):
            return detection.strength
        strength = max(detection.elsewhere.get(field, -1) for field in fields)
        # People put a piece down anywhere near its yard, even off the board.
        return max(strength, _BESIDE_YARD) if self._is_roomy(piece.field) else strength

    def _fields_named_as(self, piece: Piece) -> Sequence[str]:
        """The fields that a position does not tell from this piece's, such as those of one goal."""
        game, owner = self._game, piece.owner
        if owner not in self._namesakes:
            by_name: dict[str, list[str]] = {}
            for field in game.board.fields:
                if field.owner in (None, owner):
                    by_name.setdefault(game.field_name(owner, field.id), []).append(field.id)
            self._namesakes[owner] = {field: fields for fields in by_name.values() for field in fields}
        return self._namesakes[owner].get(piece.field, [piece.field])

    def _is_roomy(self, field: str) -> bool:
        return field not in self._game.board or self._game.board[field].radius > self._large


def _is_of(piece: Piece | None, detection: Detection) -> bool:
    pieces = detection.pieces
    return piece is not None and piece.owner == pieces.owner and pieces.kind in (piece.kind, ANY_KIND)
