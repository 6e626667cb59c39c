"""What Evoluce's helper shows and says."""

from prehistoric.core.events import Event
from prehistoric.core.game import PASS
from prehistoric.drawing.controls import button, control_id
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import CREAM, caption, icon, inset
from prehistoric.drawing.tiles import blank_tile
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.evoluce import sheets, wording
from prehistoric.games.evoluce.appearance import Appearance, bank_in_words, bank_pile
from prehistoric.games.evoluce.board_tables import ERODE, EVOLVE, LAY, MIGRATE, SWAP
from prehistoric.games.evoluce.cards import bank
from prehistoric.games.evoluce.events import Landed, Pointed
from prehistoric.games.evoluce.helper import AMONG, FIELD, WAS_SIX, EvoluceHelper, EvoluceHelperState
from prehistoric.games.evoluce.state import DRAW_CARD, THROW, draw_is_offered

CUES: dict[type[Event], Cue] = {
    **wording.CARD_CUES,
    Landed: Cue(0.4, "tile", spoken=True),
    Pointed: Cue(0.8, "flip", spoken=True),
}


class EvoluceHelperNarrator(Narrator[EvoluceHelper, EvoluceHelperState]):
    @property
    def appearance(self) -> Appearance:
        return Appearance.remembered(self.memory, self.game.setup.mode)

    def label(self, view: EvoluceHelperState, action: str) -> str:
        verb, _space, word = action.partition(" ")
        if verb == FIELD:
            return wording.field_name(word)
        if verb == AMONG:
            return ngettext("{count} tile in hand", "{count} tiles in hand", int(word))
        if action == PASS:
            return _("a start, or nothing") if view.phase == FIELD else _("no, thank you")
        return wording.card_label(self.appearance, action)

    def ask(self, view: EvoluceHelperState, picks: tuple[str, ...], name: str) -> str:
        questions = {
            EVOLVE: wording.ask_to_evolve(name, full=True),
            DRAW_CARD: wording.ask_for_card(name),
            SWAP: _("{name}, give a rival a tile. How many do they hold now?", name=name),
        }
        return questions.get(view.phase) or _("{name}, which field are you on?", name=name)

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        if isinstance(event, Pointed):
            return _("{name}, take tile number {place} from the left.", name=name, place=event.place)
        if isinstance(event, Landed):
            reminders = {
                LAY: _("{name}, you may lay a tile beside a matching picture.", name=name),
                ERODE: _("{name}, you may move a tile that has nothing on it.", name=name),
                MIGRATE: _("{name}, you may step onto a tile that matches your card.", name=name),
                SWAP: _("{name}, you may give a rival a tile, then draw one of theirs.", name=name),
            }
            return reminders[event.kind]
        return wording.tell_of_cards(self.appearance, event, name) or super().tell(event)

    def whereabouts(self, view: EvoluceHelperState) -> list[str]:
        hands = zip(self.game.seats, view.cards, strict=True)
        lines = [f"{self.name(seat)} – {self.appearance.cards_in_words(cards)}" for seat, cards in hands]
        return [*lines, bank_in_words(len(bank(view.cards)))]


class EvoluceHelperScene(HelperScene[EvoluceHelper, EvoluceHelperState]):
    narrator: EvoluceHelperNarrator

    def choices(self, view: EvoluceHelperState, picks: tuple[str, ...]) -> list[Choice]:
        choices = super().choices(view, picks)
        return [choice._replace(on_stage_only=choice.value.startswith(AMONG)) for choice in choices]

    def illustrate(self, view: EvoluceHelperState, action: str) -> Markup:
        verb, _space, word = action.partition(" ")
        if verb in wording.CARD_VERBS:
            return wording.card_picture(self.narrator.appearance, action)
        return icon(wording.field_symbol(word) if verb == FIELD else "evoluce-decline")

    def draw(self, moment: Moment[EvoluceHelperState]) -> Markup:
        counts = [choice for choice in moment.choices if choice.on_stage_only]
        if counts:
            return join(map(_count, counts))
        if moment.view.pointed:
            return _row_of_tiles(moment.view.pointed)
        count = len(bank(moment.view.cards))
        return join(
            inset(bank_pile(count, (48, 46), 62), css_class="icon evoluce-bank"),
            tag("p", bank_in_words(count)),
            button("open", _("Put the cards right"), "ui-fix", value="fix", look="round"),
        )

    def badge(self, moment: Moment[EvoluceHelperState], seat: str) -> Markup:
        return self.narrator.appearance.hand_of_cards(moment.view.cards[self.game.seats.index(seat)])

    def remark(self, moment: Moment[EvoluceHelperState]) -> Markup:
        view = moment.view
        if not moment.live:
            return NOTHING
        if view.phase == DRAW_CARD:
            return sheets.impossible_cards(self.narrator.appearance, view.cards, "try")
        if view.unseen:
            return button(
                "enter", _("It was a six"), die_face("number", 6), value=WAS_SIX, aria_pressed=view.six
            )
        offered = view.phase == THROW and draw_is_offered(view.turns, len(self.game.seats))
        return wording.draw_button() if offered else NOTHING

    def cue(self, event: Event) -> Cue:
        return CUES.get(type(event)) or super().cue(event)

    def corrections(self, moment: Moment[EvoluceHelperState]) -> Markup:
        return sheets.cards(self.narrator, self.narrator.appearance, moment.view.cards)

    def preferences(self, moment: Moment[EvoluceHelperState]) -> Markup:
        return sheets.environments(self.narrator.appearance)


def _count(choice: Choice) -> Markup:
    return tag(
        "button",
        choice.value.split()[1],
        type="button",
        id=control_id("do", choice.value),
        class_="button evoluce-count",
        data_action=choice.value,
        aria_label=choice.label,
    )


def _row_of_tiles(pointed: Pointed) -> Markup:
    """The rival's tiles, with the drawn one pulled out."""
    tiles = []
    for place in range(1, pointed.among + 1):
        drawn = place == pointed.place
        x, y = place * 56 - 28, 28 if drawn else 48
        tiles.append(blank_tile((x, y), (x, y + 50), 50, "#ffe27a" if drawn else CREAM))
        tiles.append(caption(place, (x, y + 25), 34 if drawn else 22))
    return inset(tiles, size=(pointed.among * 56, 126), css_class="evoluce-row")
