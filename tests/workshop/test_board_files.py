"""Board files: what is forgiven, what is refused, and that whatever is accepted can be played."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prehistoric.core import boardfile
from prehistoric.core.boardfile import board_text, our_board, read_board, write_board
from prehistoric.core.fault import Fault
from prehistoric.core.strategy import Strategy
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import explain
from prehistoric.games.checking import engine_on, read_board_file
from prehistoric.screens.workshop.drafts import builder_for
from prehistoric.screens.workshop.views.plan import plan
from tests.support.workshop import GAMES, PICTURE

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "docs/board.schema.json").read_text())
FILES = sorted([*ROOT.glob("boards/*.json"), *ROOT.glob("tests/boards/*.json")])
BOARD = replace(our_board("clovece"), name="Babiččin plán")
TEXT = board_text(BOARD)


def changed(**parts):
    return json.dumps({**write_board(BOARD), **parts}).encode()


def with_entry(section, **parts):
    first, *others = write_board(BOARD)[section]
    return changed(**{section: [{**first, **parts}, *others]})


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_board_fits_the_schema_and_survives_a_round_trip(path):
    jsonschema.validate(json.loads(path.read_bytes()), SCHEMA)
    board = read_board_file(path.read_bytes())
    assert read_board_file(board_text(board).encode()) == board


def test_the_schema_states_the_readers_limits():
    parts, field = SCHEMA["properties"], SCHEMA["$defs"]["field"]["properties"]
    assert set(parts["game"]["enum"]) == set(GAMES)
    assert parts["fields"]["maxItems"] == boardfile.MOST_FIELDS
    assert parts["links"]["maxItems"] == boardfile.MOST_LINKS
    assert parts["name"]["maxLength"] == boardfile.LONGEST_NAME
    assert tuple(field["colour"]["enum"]) == boardfile.COLOURS
    assert tuple(SCHEMA["$defs"]["owner"]["enum"]) == boardfile.OWNERS


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("red", "RED").replace('"blue"', '" Blue "').encode(),
        TEXT.replace('"kind"', '"Kind"').replace('"ring"', '"Ring"').encode(),
        TEXT.replace('"7"', "7").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "colours", "keys", "bare-number"],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read_board_file(content) == BOARD


REFUSALS = {
    "empty": (b"", "empty"),
    "cut-off": (TEXT.encode()[:-4], "cut short"),
    "foreign": (b'{"name": "left-pad"}', "not a Prehistoric board"),
    "list": (b"[1, 2]", "not a Prehistoric board"),
    "newer": (changed(version=3, fields="anything"), "newer version"),
    "deep": (changed(recipe=json.loads('{"a":' * 40 + "1" + "}" * 40)), "nested too deeply"),
    "just-too-deep": (changed(recipe=json.loads('{"a":' * 32 + "1" + "}" * 32)), "nested too deeply"),
    "heavy": (changed(padding="x" * boardfile.LARGEST_FILE), "limit is 10 MB"),
    "many-values": (changed(padding=[0] * 200_000), "limit is 2000 fields"),
    "many-fields": (changed(fields=[{}] * 2001), "limit is 2000 fields"),
    "no-fields": (changed(fields=[]), "no fields"),
    "long-name": (changed(name="x" * 81), "name is too long"),
    "unknown-game": (changed(game="chess"), "no game “chess”"),
    "boardless-game": (changed(game="pexeso"), "no board of its own"),
    "spaced-id": (with_entry("fields", id="a b"), "fields[0].id"),
    "twin-id": (with_entry("fields", id="2"), "Two fields are called 2"),
    "pink": (with_entry("fields", colour="pink"), "“fields[0].colour” cannot be “pink”"),
    "outside": (with_entry("fields", at=[5, 1001]), "fields[0].at[1]"),
    "flat": (with_entry("fields", radius=0), "fields[0].radius"),
    "loose-link": (with_entry("links", to="99"), "“links[0].to” names a field that is not there: 99"),
    "seven": (with_entry("links", number=7), "links[0].number"),
    "remote-picture": (changed(picture="https://example.org/a.png"), "within the file"),
    "vector-picture": (changed(picture="data:image/svg+xml;base64,PHN2Zy8+"), "within the file"),
    "disguised-picture": (changed(picture="data:image/png;base64,PHN2Zy8+"), "within the file"),
    "picture-and-more": (changed(picture=PICTURE + '" onload="'), "within the file"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(Fault) as refusal:
        read_board_file(content)
    assert cause in explain(refusal.value)


def test_a_broken_rule_points_at_its_field():
    with pytest.raises(Fault) as refusal:
        read_board_file(with_entry("links", to="3"))
    assert refusal.value.facts["field"] == "red:goal1"


def test_an_embedded_photo_is_kept():
    assert read_board_file(changed(picture=PICTURE)).picture == PICTURE


JUNK = (None, True, -1, 0, 3, 1e9, 0.5, "", "x", "red", "hunter", "purple", [], [1, 2], {}, {"a": 1})


def damage(data, random):
    """One slip of the kind that a hand makes in a file."""
    entries = data[random.choice(["fields", "links"])]
    entry, other = random.choice(entries), random.choice(entries)
    key = random.choice([*entry, *other])
    match random.randrange(8):
        case 0:
            entries.remove(entry)
        case 1:
            gone = data["fields"].pop(random.randrange(len(data["fields"]))).get("id")
            data["links"] = [link for link in data["links"] if gone not in (link.get("from"), link.get("to"))]
        case 2:
            entries.append({**entry, key: other.get(key)})
        case 3:
            entry.pop(key, None)
        case 4:
            entry[key] = random.choice(JUNK)
        case 5:
            random.shuffle(entries)
        case _:
            entry[key] = other.get(key)


def play_a_while(board, random):
    game = engine_on(board)
    scene, state = scene_for(game), game.start()
    game.setup.title.part("strategy", Strategy)(game)
    for _ in range(300):
        if game.outcome(state):
            break
        chance = game.chance(state)
        state = game.apply(state, random.choice(chance.outcomes if chance else game.actions(state)), [])
    assert scene.stage(Moment(game.view(state, None)), "key")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("examples", [25, pytest.param(600, marks=pytest.mark.long)])
def test_a_damaged_file_is_refused_cleanly_or_playable(game, examples):
    @settings(max_examples=examples)
    @given(seed=st.integers(0, 2**32), slips=st.integers(1, 3))
    def check(seed, slips):
        data, random = write_board(our_board(game)), Random(seed)
        for _ in range(slips):
            damage(data, random)
        try:
            board = read_board_file(json.dumps(data).encode())
        except Fault:
            return
        play_a_while(board, random)
        assert plan(board, builder_for(game).kinds())

    check()


@given(place=st.integers(0, len(TEXT) - 1), junk=st.binary(max_size=3))
def test_damaged_bytes_are_refused_cleanly_or_harmless(place, junk):
    content = TEXT.encode()
    try:
        board = read_board_file(content[:place] + junk + content[place + 1 :])
    except Fault:
        return
    assert read_board(write_board(board)) == board


def oddities(board):
    """Slips that chance seldom finds: a stray field or link of each kind, odd owners, fields in a heap."""
    for field in {field.kind: field for field in board.fields}.values():
        others = tuple(other for other in board.fields if other != field)
        for odd in ({"owner": None}, {"owner": "hunter"}, {"colour": "purple"}, {"radius": 1000}):
            yield replace(board, fields=(*board.fields, field._replace(id="stray", **odd)))
            yield replace(board, fields=(*others, field._replace(**odd)))
        for link in {link.kind: link for link in board.links}.values():
            yield replace(board, links=(*board.links, link._replace(origin=field.id, target=field.id)))
            yield replace(board, links=(*board.links, link._replace(target=field.id, owner="hunter")))
    yield replace(board, fields=(*board.fields, board.fields[0]._replace(id="stray", kind="odd")))
    yield replace(board, links=(*board.links, board.links[0]._replace(kind="odd", number=None)))
    yield replace(board, fields=tuple(field._replace(at=(0, 0)) for field in board.fields))
    yield replace(board, fields=tuple(field._replace(radius=0.5) for field in board.fields))


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_an_odd_board_is_refused_cleanly_or_playable(game):
    for board in oddities(our_board(game)):
        try:
            read_board_file(board_text(board).encode())
        except Fault:
            continue
        play_a_while(board, Random(0))
        assert plan(board, builder_for(game).kinds())
