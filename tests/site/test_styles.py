"""Selectors that would make every tap slow."""

import re

from prehistoric.site.checkout import WEB

# Chromium pools whatever follows any `:has()`, so one rule for "anything" there restyles the whole page.
ANYTHING_AFTER_HAS = re.compile(r":has\([^{,]*\)[^{,]* (?:\*|:(?:not|first|last|nth|only)[^ {,]*) *[{,]")


def test_no_rule_picks_any_element_after_a_has():
    lines = (line for path in WEB.glob("styles/**/*.css") for line in path.read_text("utf-8").splitlines())
    assert [line for line in lines if ANYTHING_AFTER_HAS.search(re.sub(r":has\(> ", ":has(", line))] == []


def test_such_rules_are_recognised():
    assert ANYTHING_AFTER_HAS.search(".bench:has(#tracing) .kit > * {")
    assert ANYTHING_AFTER_HAS.search(".turn:has(.dice) > :not(p) {")
