"""One folder a game; `catalogue` lists them."""
