"""What every game shares: the protocol, chance, boards, the match and its saved form."""
