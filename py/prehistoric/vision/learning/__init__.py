"""Learning an empty board from a photo. `survey` is the way in, and the rest serves it."""
