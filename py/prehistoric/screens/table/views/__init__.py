"""The play screen: the stage, the panel beside it, and what covers them."""
