"""Why a mother or a young cannot move."""

from prehistoric.core.fault import N_, Refusal

MOTHER_WAITS = Refusal("ST-2", N_("The mother leaves the den only on a six."))
YOUNG_WAITS = Refusal("ST-2", N_("A young leaves the den only on a one or a six."))
FORWARD_ONLY = Refusal("ST-3", N_("The young only go forward."))
NO_WAY_BACK = Refusal("ST-3", N_("The mother may not go back into her own den."))
OWN_YOUNG = Refusal("ST-5", N_("A mother may not land on her own young."))
OWN_FAMILY = Refusal("ST-5", N_("One of your own family is already on that field."))
IN_REFUGE = Refusal("ST-6", N_("A young leaves the refuge only on a one or a six."))
IN_POND = Refusal("ST-8", N_("The mother leaves the pond only on a six."))
TOO_FAR = Refusal("ST-9", N_("That is too far: for the new den you need exactly {count}."))
ALREADY_HOME = Refusal("ST-9", N_("That young is already in the new den."))
DEN_SHUT = Refusal("ST-9", N_("The young may not go in while any of the other family is at home."))
MOTHER_AT_HOME = Refusal("ST-10", N_("The other mother is at home, so nobody may go in."))
YOUNG_FIRST = Refusal("ST-11", N_("She has left the new den once, so all her young must go in first."))
