"""Why a card cannot be turned up."""

from prehistoric.core.fault import N_, Refusal

ANOTHER_CARD = Refusal("PE-1", N_("Turn up a card that lies face down."))
ONLY_TWO = Refusal("PE-2", N_("Only two cards at a time. Turn these back first."))
NO_PASSING = Refusal("PE-2", N_("Nobody may pass. Turn up a card."))
THIRD_CARD = Refusal("PE-2", N_("That is a third card. Turn it back, then the other two."))
NO_PAIR = Refusal("PE-2", N_("Those two are not the same. Put them back, face down."))
NOT_THAT_CARD = Refusal("PE-1", N_("The dinosaur asked for another card. Turn this one back."))
