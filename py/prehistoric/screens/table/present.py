"""From the playback and people's taps to what the play screen shows."""

from dataclasses import replace
from typing import Any

from prehistoric.core.chance import Throw
from prehistoric.core.events import Threw
from prehistoric.core.helper import Helper
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.words import _
from prehistoric.screens.table import errands, recap, talk
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import EnteringDice, PlacingPiece
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.poses import poses_at
from prehistoric.screens.table.recap import Sentence
from prehistoric.screens.table.talk import Talk
from prehistoric.screens.table.unplayed import still_to_play
from prehistoric.screens.table.views.evening import evening_at, furthest_question
from prehistoric.screens.table.views.model import Dice, Table
from prehistoric.screens.table.views.panel import stepped
from prehistoric.session.request import Request


def present(taps: TableInput, key: str, scenery_is_drawn: bool) -> Table:
    playback = taps.playback
    match, scene, settings = playback.match, playback.scene, playback.app.settings
    step, request = match.steps[playback.cursor], playback.request
    moment = _moment(taps, request)
    actor = scene.narrator.addressee(moment.view)
    if moment.before is not None:
        actor = scene.narrator.addressee(moment.before)
    elif step.over and step.outcome and step.outcome.winners:
        actor = step.outcome.winners[0]
    elif step.asks_furthest and (last := recap.last_throw(match, playback.cursor)):
        actor = last.seat  # Nobody follows, so the last move keeps the table.
    deciding = moment.live and not step.game.chance(step.state) and not isinstance(step.game, Helper)
    deciding &= not moment.errand
    playing = still_to_play(match, playback.cursor, request)
    words = _talk(taps, moment, request, playing or actor, playing_out=playing is not None)
    return Table(
        key=key,
        setup=match.setup,
        scene=scene,
        moment=moment,
        step=playback.cursor,
        status="busy" if playback.busy else "over" if step.over else "waiting",
        actor=actor,
        on_turn=playing or actor,
        talk=words,
        poses=poses_at(playback, actor),
        dice=_dice(taps, request, playing),
        outcome=None if playback.shown else step.outcome,
        objection=taps.choosing.objection,
        curtain=request is not None and playback.behind_curtain,
        can_undo=match.can_undo,
        can_redo=match.can_redo,
        can_rejudge=moment.live and step.can_rejudge,
        can_hint=deciding and len(step.game.actions(step.state)) > 1,
        can_back_out=bool(moment.picks)
        or isinstance(taps.mode, EnteringDice)
        or (moment.live and scene.can_back_out(moment.view)),
        assisted=match.assisted,
        only_computers_left=step.only_computers_left,
        evening=evening_at(step, match.seconds_played),
        can_call_last_rounds=step.may_call_last_rounds,
        sound=settings.sound,
        pace=settings.pace,
        facing=settings.facing,
        scenery_is_drawn=scenery_is_drawn,
    )


def _moment(taps: TableInput, request: Request | None) -> Moment[Any]:
    playback = taps.playback
    steps, viewer = playback.match.steps, playback.viewer
    tool, held = taps.mode if isinstance(taps.mode, PlacingPiece) else (None, None)
    game, state = steps[playback.cursor].game, steps[playback.cursor].state
    offered = playback.choices(taps.choosing.picks)
    errand = request.foreseen if request and request.is_errand and not tool else ()
    if playback.app.device.roomy and not errand:
        offered = playback.scene.on_the_board(game.view(state, viewer), offered)
    moment = Moment(
        game.view(state, viewer),
        viewer=viewer,
        live=request is not None and not playback.behind_curtain,
        picks=taps.choosing.picks,
        choices=() if tool else offered,
        pointed=taps.choosing.pointed or next((choice.value for choice in stepped(offered)), None),
        errand=errand,
        tool=tool,
        held=held,
        portrait=playback.app.device.portrait,
        memory=playback.memory,
    )
    if not playback.shown:
        return moment
    before = game.view(steps[playback.cursor - 1].state, viewer)
    return replace(moment, before=before, shown=playback.shown, seconds=playback.seconds)


def _talk(
    taps: TableInput, moment: Moment[Any], request: Request | None, seat: str, playing_out: bool
) -> Talk:
    """What has just happened, and what `seat` is to do."""
    playback = taps.playback
    narrator, match, cursor = playback.scene.narrator, playback.match, playback.cursor

    def is_playing(seat: str) -> Sentence:
        return Sentence(_("{name} is playing.", name=narrator.name(seat)), seat)

    if moment.tool:
        return Talk(Sentence(_("Now tap its field.") if moment.held else _("Tap the piece."), seat))
    if playback.shown:
        # A tumbling die has not said anything yet.
        public = [match.steps[cursor].game.view_event(event, None) for event in playback.shown]
        said = [] if isinstance(public[-1], Threw) else recap.sentences(narrator, public)
        last = said[-1] if said else is_playing(public[-1].seat)
        return Talk(last._replace(seat=last.seat or seat))
    if request and request.asker:
        return Talk(Sentence(errands.called_aloud(narrator, request), request.asker))
    told = _told(taps, request, seat)
    if request and playing_out:
        return talk.playing_out(narrator, told, seat, request.thrower)
    step = match.steps[cursor]
    if step.over and step.outcome:
        prompt = narrator.verdict(moment.view, step.outcome)
    elif request and step.asks_furthest:
        prompt = furthest_question(taps.choosing.picks)
    elif request:
        prompt = narrator.prompt(moment.view, taps.choosing.picks)
    else:
        prompt = told.pop().text if [each.seat for each in told] == [seat] else is_playing(seat).text
    return talk.asking(narrator, told, Sentence(prompt, seat))


def _told(taps: TableInput, request: Request | None, seat: str) -> list[Sentence]:
    narrator, match, cursor = taps.playback.scene.narrator, taps.playback.match, taps.playback.cursor
    if request and request.forced:
        return recap.sentences(narrator, (*recap.just_corrected(match, cursor), *request.foreseen))
    if taps.choosing.advice:
        return [Sentence(taps.choosing.advice, seat)]
    told = errands.thanks(match, cursor, narrator) or recap.last_words(match, cursor, narrator)
    if request and (lost := recap.lost_before_the_computers(match, cursor, narrator)):
        return [lost, *(sentence._replace(refusal=None) for sentence in told)]
    return told


def _dice(taps: TableInput, request: Request | None, playing: str | None) -> Dice:
    """A throw lies on view until it has been played, or its thrower throws again."""
    playback = taps.playback
    last = recap.last_throw(playback.match, playback.cursor)
    lying = Dice(last.dice, last.faces, last.seat) if last else Dice()
    if not (request and request.throw and request.thrower):
        return _dice_at_rest(playback, lying)
    setup = playback.match.setup
    entered = taps.mode.faces if isinstance(taps.mode, EnteringDice) else ()
    if setup.player(request.thrower).real_dice and setup.mode != "screen":
        return Dice(request.throw.dice, offered=request.thrower, by_hand=entered)
    again = (lying.thrown_by, lying.dice) == (request.thrower, request.throw.dice)
    shown = lying if again or (playing and lying.thrown_by == playing) else Dice(request.throw.dice)
    return shown._replace(offered=request.thrower)


def _dice_at_rest(playback: Playback, lying: Dice) -> Dice:
    """While nobody is asked to throw. A computer that is about to has blank dice of its own."""
    if playback.shown:
        return lying._replace(tumbling=isinstance(playback.shown[-1], Threw))
    step = playback.match.steps[playback.cursor]
    throw = step.game.chance(step.state) if playback.busy and not step.over else None
    if isinstance(throw, Throw) and step.game.actor(step.state) not in (
        lying.thrown_by,
        *step.game.setup.people,
    ):
        return Dice(throw.dice)
    return lying
