"""Why a throw leads nowhere on the island."""

from prehistoric.core.fault import N_, Refusal

NO_ARROW_FROM = {
    "outer": Refusal("OS-1", N_("No such arrow leads from this field.")),
    "white": Refusal("OS-2", N_("Only the red six leads into the lagoon.")),
    "black": Refusal("OS-3", N_("That throw leaves you waiting by the volcano.")),
}
DEAD_END = Refusal("OS-1", N_("Without that arrow there would be no way to the lagoon."))
