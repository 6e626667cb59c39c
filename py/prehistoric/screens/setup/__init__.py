"""Setting a game up, by taps or by an address."""
