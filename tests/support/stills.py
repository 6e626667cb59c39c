"""The start of a game and the fullest moment of each of its phases, as markup.

The app plays under CPython, which is quick, and a browser then has only a few moments to measure.
"""

import re
from dataclasses import replace
from random import Random

from prehistoric.core.match import Match
from tests.support.access import crowded
from tests.support.shelved import open_page

CONTROL = re.compile(r'data-(?:action|command)="([a-z-]+)')
LAYOUT = re.compile(r'class="(dice dice-\d|choices[^"]*|helper-notes|entered|thrown)')
WORDS = re.compile(r">([^<]+)<")
SIDEWAYS = re.compile("facing-(blue|yellow)")
DETOURS = {"hint": None, "try": None, "fix": "fix", "remember": None}
"""Commands that leave the game where it is, each with the command that ends it."""
LEAVING = ("out ", "in ", "end")


def stills(open_tab, game, mode, language, taps, *, sideways=False):
    """Pairs of markup, for a tablet on its side and upright. In companion modes one player has real dice.

    `sideways` keeps only the moments at which the prompts are turned to a seat at the side.
    """
    setup = crowded(game, mode)
    players = (setup.players[0], replace(setup.players[1], real_dice=mode != "screen"), *setup.players[2:])
    tab = open_page(open_tab, Match(replace(setup, players=players), 1), f"#/game/{{key}}?lang={language}")
    if sideways:
        for command in (("open", "more"), ("facing",), ("close",)):
            tab.tap(*command)
    fullest = {}
    for _ in _moments(tab, taps):
        markup = tab.device.markup
        if sideways and not SIDEWAYS.search(markup):
            continue
        choices = markup.count('class="button choice')
        phase = (tab.step == 0, min(choices, 5), frozenset(CONTROL.findall(markup) + LAYOUT.findall(markup)))
        fullness = (choices, markup.count("<button"), len("".join(WORDS.findall(markup))))
        if phase not in fullest or fullness > fullest[phase][0]:
            fullest[phase] = fullness, (markup, _upright(tab))
    return [pair for _fullness, pair in fullest.values()]


def _moments(tab, taps):
    random = Random(1)
    for tap in range(taps):
        yield
        if tab.main["data-status"] == "over":
            return
        if tap % 5 == 4:
            yield from _detour(tab, random)
        if tab.actions:
            tab.act(random.choice(tab.actions))


def _detour(tab, random):
    """Tap something other than a move: a tool, a refused piece, or one of Helper's toggles and questions."""
    offered = {
        (control["data-command"], control.get("data-value")): None
        for control in tab.find(data_command=True)
        if "disabled" not in control
        and control["data-command"] in (*DETOURS, "enter")
        and not control.get("data-value", "").startswith(LEAVING)
    }
    if not offered:
        return
    command = random.choice(sorted({command for command, _value in offered}))
    tab.tap(*random.choice([control for control in offered if control[0] == command]))
    yield
    if DETOURS.get(command):
        tab.tap(DETOURS[command])


def _upright(tab):
    tab.device.portrait = True
    tab.call(tab.app.paint)
    markup, tab.device.portrait = tab.device.markup, False
    return markup


def show(tablet, markup):
    tablet.page.evaluate(
        """markup => {
            document.getElementById("app").innerHTML = markup;
            document.querySelector("dialog[data-modal]")?.showModal();
        }""",
        markup,
    )
