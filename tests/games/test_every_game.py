"""What holds for every game in the catalogue, with any options, players and board."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings, strategies

from prehistoric.core.boardgame import ELSEWHERE, NOT_YOURS, Attempt, BoardGame
from prehistoric.core.fault import Illegal
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.step import STOP_TRACKING
from prehistoric.core.strategy import offered
from prehistoric.core.sunset import LAST_ROUNDS
from prehistoric.drawing.guide import Guide
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.session.session import Session
from tests.support.games import invariants, play_at_random, played_match, random_entry, setups

BOARD_GAMES = [game for game in GAMES if find_title(game).board]
SEEDS = strategies.integers(0, 2**32)
DEPTHS = [pytest.param(6, 400, id="quick"), pytest.param(40, 1500, id="long", marks=pytest.mark.long)]


def for_any(setup_strategy, examples):
    """Run the decorated check at once, on seeded examples."""

    def run(check):
        chosen = settings(
            max_examples=examples,
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        chosen(given(setup_strategy, SEEDS)(check))()

    return run


def census(game, state):
    """How many pieces there are of each kind. Who owns them may change with a game's roles."""
    return Counter(piece.kind for piece in game.pieces(state))


@pytest.mark.parametrize(("examples", "most"), DEPTHS)
@pytest.mark.parametrize("game_id", GAMES)
def test_play_never_sticks_and_conserves_everything(game_id, examples, most):
    check = invariants(find_title(game_id))

    @for_any(setups(game_id), examples)
    def _(setup, seed):
        match = Match(setup, seed)
        game = match.game
        for _ in play_at_random(match, most, for_places=True):
            state, outcome = match.state, match.step.outcome
            check(game, state)
            assert hash(state) == hash(match.steps[-2].after(match.log[-1]).state)
            before = match.steps[-2].state
            # A throw for roles, as in the hunt, may put a pawn away before play begins.
            if isinstance(game, BoardGame) and (before.turns or setup.title.by_lot):
                assert census(game, state) == census(game, before)
            if not (outcome and outcome.final):
                chance = game.chance(state)
                entries = chance.outcomes if chance else game.actions(state)
                assert entries
                assert chance or len(set(entries)) == len(entries)
                assert game.actor(state) in game.seats


@pytest.mark.parametrize(("examples", "most"), DEPTHS)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_save_replays_to_the_same_states_and_undo_restores_them(game_id, examples, most):
    @for_any(setups(game_id, ("screen", "helper", "referee")), examples)
    def _(setup, seed):
        match = played_match(setup, seed, most // 2)
        states, log = [step.state for step in match.steps], list(match.log)
        loaded = read_match(json.loads(json.dumps(write_match(match))), find_title)
        assert [step.state for step in loaded.steps] == states
        assert loaded.setup == match.setup

        while match.can_undo:
            cursor = match.cursor
            match.undo()
            assert match.cursor < cursor
            assert match.state == states[match.cursor]
            if match.game.chance(match.state):
                assert match.by_chance() == log[match.cursor]
        while match.can_redo:
            match.redo()
        assert (match.state, match.log) == (states[-1], log)


@pytest.mark.parametrize(("examples", "most"), DEPTHS)
@pytest.mark.parametrize("game_id", GAMES)
def test_whatever_is_refused_has_a_reason_and_changes_nothing(game_id, examples, most):
    @for_any(setups(game_id), examples)
    def _(setup, seed):
        random = Random(seed)
        for match in play_at_random(Match(setup, seed), most // 3):
            game, state, log = match.game, match.state, list(match.log)
            if match.step.over:
                return
            chance = game.chance(state)
            legal = {*(chance.outcomes if chance else game.actions(state)), *game.asides(state)}
            for attempt in {"", "nonsense 1 2", "pass", "throw 7", random.choice(log)} - legal - {"play-on"}:
                with pytest.raises(Illegal) as refused:
                    match.play(attempt)
                assert refused.value.refusal.rule[:3] in ("ALL", *(f"{code}-" for code in RULE_CODES))
                assert str(refused.value)
            assert match.log == log


@pytest.mark.parametrize("game_id", [game for game in GAMES if find_title(game).has_family_rules])
def test_last_rounds_end_any_game_and_a_little_player_always_has_a_legal_move(game_id):
    @for_any(setups(game_id, ("screen", "referee")), 6)
    def _(setup, seed):
        match = played_match(setup, seed, seed % 80)
        if match.step.over:
            return
        match.play(LAST_ROUNDS)
        called_at = match.state.turns
        for _ in play_at_random(match, 2000):
            game, state = match.game, match.state
            if not match.step.over and not game.chance(state):
                on_offer = set(offered(game, game.view(state, game.actor(state))))
                assert on_offer
                assert on_offer <= set(game.actions(state))
        assert match.step.over
        assert match.state.turns < called_at + 4 * len(setup.seats)


def at_once(playing):
    """A session with no screen never waits."""
    with pytest.raises(StopIteration):
        playing.send(None)


@pytest.mark.parametrize(
    ("levels", "examples", "taps"),
    [
        pytest.param(("easy", "normal"), 3, 40, id="quick"),
        pytest.param(("easy", "normal"), 20, 400, id="long", marks=pytest.mark.long),
        pytest.param(("hard",), 1, 20, id="hard", marks=pytest.mark.long),
    ],
)
@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_on_a_printed_board_the_computer_throws_for_itself_and_asks_for_every_move(
    game_id, levels, examples, taps
):
    errands = []

    @for_any(setups(game_id, ("referee",)), examples)
    def _(setup, seed):
        random, (child, *others) = Random(seed), setup.players
        computers = (replace(player, level=random.choice(levels), little=0) for player in others)
        match = Match(replace(setup, players=(child, *computers)), seed)
        session, game, done = Session(match), match.game, set()
        narrator = scene_for(game, match.setup).narrator
        at_once(session.play())
        for _ in range(taps):
            if match.step.over:
                break
            request, cursor = session.request(), match.cursor
            assert request.thrower in (None, child.colour)
            if request.asker:
                errands.append(narrator.errand(request.asker, request.foreseen))
                reloaded = (
                    Session(read_match(write_match(match), find_title)) if len(errands) % 8 == 1 else session
                )
                at_once(reloaded.play())
                assert reloaded.request() == request
                done.add(cursor)
            if request.throw:
                at_once(session.play(match.step.luck.decide(request.throw), confirming=request.forced))
            else:
                at_once(session.play(*(request.forced or [random_entry(match, random)])))

        for index, (before, after) in enumerate(zip(match.steps, match.steps[1:], strict=False)):
            decides = game.actor(before.state) != child.colour and not game.chance(before.state)
            if decides and game.pieces(before.state) != game.pieces(after.state):
                assert index in done or game.waits(before.state)
        if done:
            while match.cursor > max(done):
                match.undo()
            assert match.cursor == max(done)

    assert errands
    assert all("please" in errand for errand in errands)


RULE_CODES = ["CL", "TO", "ST", "EV", "OS", "PE", "TL", "NS", "DO", "TY"]


@pytest.mark.parametrize(("examples", "most"), DEPTHS)
@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_a_piece_has_either_a_move_or_a_reason(game_id, examples, most):
    @for_any(setups(game_id), examples)
    def _(setup, seed):
        paragraphs = setup.title.part("guide", Guide)(setup.options).paragraphs()
        explained = {rule for paragraph in paragraphs for rule in paragraph.rules}
        for match in play_at_random(Match(setup, seed), most // 2):
            game, state = match.game, match.state
            if match.step.over or game.chance(state):
                continue
            moves = filter(None, (game.move_of(state, action) for action in game.actions(state)))
            movable = {move.piece for move in moves}
            for piece in game.pieces(state):
                reason = game.attempt_refusal(state, Attempt(piece))
                if piece.owner not in game.movers(state):
                    assert reason == NOT_YOURS, piece
                elif piece in movable:
                    assert game.piece_refusal(state, piece) is None, piece
                else:
                    assert game.piece_refusal(state, piece), piece
                    assert reason.rule in explained or game.waits(state), reason
                    assert reason.template != ELSEWHERE, piece


@pytest.mark.parametrize(("examples", "most"), DEPTHS)
@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_a_position_reads_back_and_helper_can_take_over(game_id, examples, most):
    @for_any(setups(game_id, ("referee",)), examples)
    def _(setup, seed):
        for match in play_at_random(Match(setup, seed), most // 2):
            game, state, step = match.game, match.state, match.step
            if step.over:
                return
            if state.turns != match.steps[-2].state.turns:
                position = json.loads(json.dumps(game.position(state)))
                again = game.state_from(position, game.seats[state.turn], state)
                assert game.position(again) == position
                assert game.actor(again) == game.actor(state)
                helping = step.after(STOP_TRACKING)
                assert isinstance(helping.game, Helper)
                assert helping.game.actor(helping.state) == game.actor(state)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_helper_always_offers_something_whoever_is_marked(game_id):
    @for_any(setups(game_id, ("helper",)), 8)
    def _(setup, seed):
        match, random = Match(setup, seed), Random(seed)
        while match.cursor < 200 and not (match.step.over and match.step.outcome.final):
            asides = () if match.step.over else match.game.asides(match.state)
            match.play(
                random.choice(asides) if asides and random.random() < 0.1 else random_entry(match, random)
            )
            if not match.step.over:
                assert match.game.chance(match.state) or match.game.actions(match.state)


@pytest.mark.parametrize("game_id", BOARD_GAMES)
def test_a_correction_that_changes_nothing_keeps_the_throw_and_its_moves(game_id):
    @for_any(setups(game_id, ("referee",)), 4)
    def _(setup, seed):
        for match in play_at_random(Match(setup, seed), 150):
            game, state, step = match.game, match.state, match.step
            if step.unplayed and not step.over and not game.chance(state):
                corrected = step.after(match.correction(game.position(state)))
                assert not game.chance(corrected.state)
                assert set(game.actions(corrected.state)) == set(game.actions(state))
