"""Why a dinosaur, or the T-Rex, cannot move."""

from prehistoric.core.fault import N_, Refusal

T_REX_FIRST = Refusal("TY-2", N_("The T-Rex moves first, by the black die."))
T_REX_ELSEWHERE = Refusal("TY-2", N_("The black die does not take the T-Rex to that field."))
T_REX_HAS_MOVED = Refusal("TY-2", N_("The T-Rex has already moved."))
HAS_MOVED = Refusal("TY-4", N_("The other die is for another dinosaur."))
BOTH_DICE = Refusal("TY-4", N_("Both white dice can be used, so they must be."))
OWN_DINOSAUR = Refusal("TY-5", N_("Your own dinosaur is already on that field."))
ON_THE_T_REX = Refusal("TY-5", N_("The T-Rex is standing on that field."))
NEEDS_SIX = Refusal("TY-6", N_("Only a white six frees a dinosaur from the den."))
JUST_CAUGHT = Refusal("TY-6", N_("That dinosaur has only just been caught. It must wait for a later turn."))
TO_THE_RIVERBED = Refusal("TY-7", N_("The loser of the fight goes to a free field of the riverbed."))
TOO_FAR = Refusal("TY-8", N_("That is too far: for Home this dinosaur needs exactly {counts}."))
ALREADY_HOME = Refusal("TY-8", N_("That dinosaur is already Home."))
