"""Who plays: the set-up's handlers for faces and seats."""

from dataclasses import replace

from prehistoric.core.setup import Player
from prehistoric.screens.setup.form import SetupForm
from prehistoric.screens.setup.remembered import USUAL_LEVEL, usual_seat
from prehistoric.storage.people import Person


class PlayerChoices:
    """The handlers that seat people, guests and computers. Most answer the sheet of one seat."""

    def __init__(self, form: SetupForm) -> None:
        self.form, self.plan, self.app = form, form.plan, form.app

    async def on_face(self, key: str) -> None:
        """A tap on a face brings that person into the game, or takes them out."""
        if seat := self.plan.seat_of(key):
            self._leave(seat)
        elif person := self.app.people.get(key):
            self.join(person)
        await self.form.keep()

    def join(self, person: Person) -> None:
        """They replace a guest, or a computer that only stood in for a second player.

        They keep their usual colour if they can.
        """
        plan = self.plan
        if plan.seat_of(person.key):
            return
        computers = [seat for seat in plan.seats if plan.level_of(seat)]
        guests = [seat for seat in plan.seats if seat not in computers and not plan.players[seat].person]
        stand_ins = computers if len(plan.seats) <= 2 else []
        free = [seat for seat in plan.colours if seat not in plan.players]
        if seats := guests or stand_ins or free or computers:
            usual = usual_seat(self.app, person.key)
            self._put(person.playing(usual if usual and usual in (*seats, *free) else seats[0]))
            if usual in free and seats is not free:
                del plan.players[seats[0]]

    def _leave(self, seat: str) -> None:
        """A guest or the computer steps in where the game could not be played otherwise."""
        plan = self.plan
        others = [player for player in plan.players.values() if player.colour != seat]
        if all(plan.level_of(player.colour) for player in others):
            self._put(Player(seat))
        elif len(others) < min(plan.title.counts):
            self._put(Player(seat, USUAL_LEVEL))
        else:
            del plan.players[seat]

    def _put(self, player: Player) -> None:
        """The kind of die stays with the seat. A new seat throws as all the others do."""
        players = self.plan.players
        neighbours = [players[player.colour]] if player.colour in players else list(players.values())
        real_dice = bool(neighbours) and all(each.real_dice for each in neighbours)
        players[player.colour] = replace(player, real_dice=real_dice)

    async def on_seat(self, colour: str) -> None:
        """A guest takes an empty seat. One that is taken asks who is to have it."""
        if colour in self.plan.players:
            self.form.sheet = colour
        else:
            self._put(Player(colour))
            await self.form.keep()

    @property
    def _asked(self) -> Player | None:
        """Who has the seat whose sheet is open. A second tap can come after it has closed."""
        return self.plan.players.get(self.form.sheet)

    async def _give(self, player: Player) -> None:
        self._put(player)
        self.form.sheet = ""
        await self.form.keep()

    async def on_person(self, key: str) -> None:
        """Someone who has another seat already swaps with whoever is here."""
        if (here := self._asked) and (person := self.app.people.get(key)):
            if other := self.plan.seat_of(key):
                self._put(replace(here, colour=other))
            await self._give(person.playing(here.colour))

    async def on_guest(self) -> None:
        if here := self._asked:
            await self._give(Player(here.colour) if here.person or here.level else here)

    async def on_level(self, level: str) -> None:
        if here := self._asked:
            await self._give(Player(here.colour, level))

    async def on_nobody(self) -> None:
        if self._asked:
            del self.plan.players[self.form.sheet]
            self.form.sheet = ""
            await self.form.keep()

    async def on_little(self, level: str) -> None:
        if here := self._asked:
            self.plan.players[here.colour] = replace(here, level=None, little=int(level))
            if person := self.app.people.get(here.person):
                await self.app.people.keep(person._replace(little=int(level)))
            await self.form.keep()

    async def on_dice(self, whose: str) -> None:
        await self._hand_dice(list(self.plan.players.values()), whose)

    async def on_own_dice(self, whose: str) -> None:
        await self._hand_dice([self._asked] if self._asked else [], whose)

    async def _hand_dice(self, players: list[Player], whose: str) -> None:
        self.plan.players |= {each.colour: replace(each, real_dice=whose == "real") for each in players}
        await self.form.keep()
