"""The cards that were cut out of one photo, while people correct how they are paired."""

from prehistoric.drawing.words import _, ngettext


class Pairing:
    """Cards by number, each in one of the `pairs` or among the `singles`. `held` waits for its twin."""

    def __init__(self, photos: list[str], pairs: list[tuple[int, int]], face_down: int) -> None:
        self.photos, self.pairs, self.face_down = photos, pairs, face_down
        self.singles = sorted(set(range(len(photos))).difference(*pairs))
        self.held: int | None = None

    @property
    def kept(self) -> list[str]:
        """A single card makes a pair too, since the screen can show it twice."""
        return [self.photos[card] for card in (*(one for one, _other in self.pairs), *self.singles)]

    def part(self, card: int) -> None:
        if pair := next((pair for pair in self.pairs if card in pair), None):
            self.pairs.remove(pair)
            self.singles += pair

    def tap(self, card: int) -> None:
        if card not in self.singles:
            return
        if self.held in (None, card):
            self.held = card if self.held is None else None
        elif self.held is not None:
            self.pairs.append((self.held, card))
            self.singles, self.held = [each for each in self.singles if each not in (self.held, card)], None

    def drop(self, card: int) -> None:
        self.singles, self.held = [each for each in self.singles if each != card], None

    def remarks(self) -> list[str]:
        """What people should look at before they keep the cards."""
        count, remarks = 2 * len(self.pairs) + len(self.singles), []
        if self.face_down:
            remarks.append(
                ngettext(
                    "{count} card lies face down, and is left out.",
                    "{count} cards lie face down, and are left out.",
                    self.face_down,
                )
            )
        if count % 2:
            remarks.append(_("The number of cards is odd: {count}.", count=count))
        if self.singles:
            remarks.append(
                ngettext("{count} card has no twin.", "{count} cards have no twin.", len(self.singles))
            )
        return remarks
