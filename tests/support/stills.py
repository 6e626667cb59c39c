"""The fullest moment of each phase of a game, as markup.

The app plays under CPython, which is quick, and a browser then has only a few moments to measure.
"""

import re
from dataclasses import replace
from random import Random

from prehistoric.core.match import Match
from tests.support.access import crowded
from tests.support.shelved import open_page

CONTROL = re.compile(r'data-(?:action|command)="([a-z-]+)')
WORDS = re.compile(r">([^<]+)<")
DETOURS = ("hint", "try", "fix")


def stills(open_tab, game, mode, language, taps):
    """Pairs of markup, for a tablet on its side and upright. In companion modes one player has real dice."""

    setup = crowded(game, mode)
    players = (replace(setup.players[0], real_dice=mode != "screen"), *setup.players[1:])
    tab = open_page(open_tab, Match(replace(setup, players=players), 1), f"#/game/{{key}}?lang={language}")
    fullest = {}
    for _ in _moments(tab, taps):
        markup = tab.device.markup
        phase = frozenset(CONTROL.findall(markup))
        fullness = (markup.count('class="button choice'), len("".join(WORDS.findall(markup))))
        if phase not in fullest or fullness > fullest[phase][0]:
            fullest[phase] = fullness, (markup, _upright(tab))
    return [pair for _fullness, pair in fullest.values()]


def _moments(tab, taps):
    random = Random(1)
    for tap in range(taps):
        yield
        if tab.main["data-status"] == "over":
            return
        detour = DETOURS[tap % len(DETOURS)]
        if tap % 10 == 9 and f'data-command="{detour}"' in tab.device.markup:
            tab.tap(detour)
            yield
            if detour == "fix":
                tab.tap("fix")
        tab.act(random.choice(tab.actions))


def _upright(tab):
    tab.device.portrait = True
    tab.call(tab.app.paint)
    markup, tab.device.portrait = tab.device.markup, False
    return markup


def show(tablet, markup):
    tablet.page.evaluate("markup => { document.getElementById('app').innerHTML = markup }", markup)
