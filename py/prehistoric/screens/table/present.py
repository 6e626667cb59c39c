"""From the playback and people's taps to what the play screen shows."""

from dataclasses import replace
from typing import Any

from prehistoric.core.events import Threw
from prehistoric.core.helper import Helper
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.words import _
from prehistoric.screens.table import recap
from prehistoric.screens.table.fingers import Fingers
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.turn import Turn, turn_of
from prehistoric.screens.table.views.model import Dice, Table
from prehistoric.screens.table.views.panel import stepped


def waiting_turn(playback: Playback) -> Turn | None:
    """The turn that waits for a tap now, if one does."""
    return None if playback.busy or playback.match.step.over else turn_of(playback.match)


def behind_curtain(playback: Playback) -> bool:
    game, state = playback.match.game, playback.match.state
    return (
        game.has_secret_hands
        and game.actor(state) != playback.viewer
        and game.actor(state) in game.setup.people
    )


def choices(playback: Playback, turn: Turn | None, picks: tuple[str, ...]) -> tuple[Choice, ...]:
    if turn is None or (turn.throw and not turn.forced) or behind_curtain(playback):
        return ()
    match = playback.match
    return tuple(playback.scene.choices(match.game.view(match.state, playback.viewer), picks))


def present(playback: Playback, fingers: Fingers, scenery_is_drawn: bool) -> Table:
    match, scene, settings = playback.match, playback.scene, playback.app.settings
    step, turn = match.steps[playback.cursor], waiting_turn(playback)
    moment = _moment(playback, fingers, turn)
    actor = step.game.actor(step.state)
    if moment.before is not None:
        actor = step.game.actor(moment.before)
    elif step.over and step.outcome and step.outcome.winners:
        actor = step.outcome.winners[0]
    deciding = moment.live and not step.game.chance(step.state) and not isinstance(step.game, Helper)
    told, prompt = _words(playback, fingers, moment, turn)
    return Table(
        key=playback.saved.key,
        setup=match.setup,
        scene=scene,
        moment=moment,
        step=playback.cursor,
        status="busy" if playback.busy else "over" if step.over else "waiting",
        actor=actor,
        told=told,
        prompt=prompt,
        dice=_dice(playback, fingers, turn),
        outcome=None if playback.shown else step.outcome,
        objection=fingers.objection,
        curtain=turn is not None and behind_curtain(playback),
        can_undo=match.can_undo,
        can_redo=match.can_redo,
        can_hint=deciding and len(step.game.actions(step.state)) > 1,
        can_back_out=bool(fingers.picks or fingers.faces)
        or (moment.live and scene.can_back_out(moment.view)),
        sound=settings.sound,
        pace=settings.pace,
        facing=settings.facing,
        scenery_is_drawn=scenery_is_drawn,
    )


def _moment(playback: Playback, fingers: Fingers, turn: Turn | None) -> Moment[Any]:
    steps, viewer = playback.match.steps, playback.viewer
    game, state = steps[playback.cursor].game, steps[playback.cursor].state
    offered = choices(playback, turn, fingers.picks)
    moment = Moment(
        game.view(state, viewer),
        viewer=viewer,
        live=turn is not None and not behind_curtain(playback),
        picks=fingers.picks,
        choices=() if fingers.tool else offered,
        pointed=fingers.pointed or next((choice.value for choice in stepped(offered)), None),
        tool=fingers.tool,
        held=fingers.held,
        portrait=playback.app.device.portrait,
        memory=playback.memory,
    )
    if not playback.shown:
        return moment
    before = game.view(steps[playback.cursor - 1].state, viewer)
    return replace(moment, before=before, shown=playback.shown, seconds=playback.seconds)


def _words(playback: Playback, fingers: Fingers, moment: Moment[Any], turn: Turn | None) -> tuple[str, str]:
    """What has just happened, and what is to be done."""
    narrator, step = playback.scene.narrator, playback.match.steps[playback.cursor]
    if fingers.tool:
        return "", _("Now tap its field.") if fingers.held else _("Tap the piece.")
    if playback.shown:
        # A tumbling die has not said anything yet.
        public = [step.game.view_event(event, None) for event in playback.shown]
        said = [] if isinstance(public[-1], Threw) else recap.sentences(narrator, public)
        return "", said[-1] if said else _("{name} is playing.", name=narrator.name(public[-1].seat))
    if turn and turn.forced and turn.thrower:
        then = _("Then {name} throws.", name=narrator.name(turn.thrower))
        events = (*recap.just_corrected(playback.match, playback.cursor), *turn.foreseen)
        return " ".join(recap.sentences(narrator, events)), then
    told = fingers.advice or " ".join(recap.last_words(playback.match, playback.cursor, narrator))
    if step.over and step.outcome:
        return told, narrator.verdict(moment.view, step.outcome)
    if turn is None:
        return told, _("{name} is playing.", name=narrator.name(step.game.actor(step.state)))
    return told, narrator.prompt(moment.view, fingers.picks)


def _dice(playback: Playback, fingers: Fingers, turn: Turn | None) -> Dice:
    last = recap.last_throw(playback.match, playback.cursor)
    lying = Dice(last.dice, last.faces, last.seat) if last else Dice()
    if not (turn and turn.throw and turn.thrower):
        return lying._replace(tumbling=bool(playback.shown) and isinstance(playback.shown[-1], Threw))
    setup = playback.match.setup
    by_hand = fingers.faces if setup.player(turn.thrower).real_dice and setup.mode != "screen" else None
    shown = lying if lying.dice == turn.throw.dice else Dice(turn.throw.dice)
    return shown._replace(offered=turn.thrower, by_hand=by_hand)
