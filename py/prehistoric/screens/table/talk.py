"""What the table says, in the order in which it happened: before, in and after one player's bubble."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from prehistoric.drawing.addressing import addressed, mentions, named_once, speaks_to, without_name
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence


class Talk(NamedTuple):
    """All that the panel says. The bubble holds `lead`, `prompt` and `more`, which speak to one player."""

    prompt: Sentence
    before: Sequence[Sentence] = ()
    lead: Sentence | None = None
    more: str = ""
    after: Sequence[Sentence] = ()

    @property
    def sentences(self) -> list[Sentence]:
        more = Sentence(self.more, self.prompt.seat)
        return [
            each for each in (*self.before, self.lead, self.prompt, more, *self.after) if each and each.text
        ]


def asking(narrator: Narrator[Any, Any], told: Sequence[Sentence], prompt: Sentence) -> Talk:
    """What has happened, and then what is to be done. The bubble names its player once."""
    runs = _runs(told)
    own = runs.pop() if runs and runs[-1][0].seat == prompt.seat else None
    lead = _paragraph(narrator, own, must_name=False) if own else None
    if lead and prompt.seat and speaks_to(lead.text, name := narrator.name(prompt.seat)):
        prompt = prompt._replace(text=without_name(prompt.text, name))
    return Talk(prompt, [_paragraph(narrator, run) for run in runs], lead)


def playing_out(
    narrator: Narrator[Any, Any], told: Sequence[Sentence], seat: str, thrower: str | None
) -> Talk:
    """What `seat` has to do on the printed board is the prompt. What comes of it follows the bubble."""
    runs = _runs(told)
    if not any(run[0].seat == seat for run in runs):
        runs.insert(0, [Sentence(_("{name} is playing.", name=narrator.name(seat)), seat)])
    own = next(n for n, run in enumerate(runs) if run[0].seat == seat)
    paragraphs = [_paragraph(narrator, run) for run in runs]
    prompt, more = paragraphs[own], ""
    if narrator.game.setup.mode == "helper":  # Its type is too large for more than one sentence.
        headline = _paragraph(narrator, runs[own][:1]).text
        prompt, more = prompt._replace(text=headline), prompt.text.removeprefix(headline).strip()
    after = paragraphs[own + 1 :]
    if thrower != seat:
        after.append(
            Sentence(who_throws_next(narrator, thrower) if thrower else _("Tap when it is done."), thrower)
        )
    return Talk(prompt, paragraphs[:own], None, more, after)


def who_throws_next(narrator: Narrator[Any, Any], thrower: str) -> str:
    """It speaks of them and not to them, so that nobody is called before their time."""
    return _("Then {name} throws.", name=narrator.name(thrower))


def _runs(told: Sequence[Sentence]) -> list[list[Sentence]]:
    return [list(run) for _seat, run in groupby(told, key=lambda sentence: sentence.seat)]


def _paragraph(narrator: Narrator[Any, Any], run: Sequence[Sentence], *, must_name: bool = True) -> Sentence:
    """One player's sentences, which name them once, so that "you" is never in doubt."""
    seat, texts = run[0].seat, [sentence.text for sentence in run]
    if seat:
        name = narrator.name(seat)
        if must_name and not mentions(texts[0], name):
            texts[0] = addressed(name, texts[0])
        texts = named_once(texts, [name])
    refusal = next((sentence.refusal for sentence in reversed(run) if sentence.refusal), None)
    return Sentence(" ".join(texts), seat, refusal)
