"""The workshop: a family describes, traces, checks, shares and prints its boards."""
