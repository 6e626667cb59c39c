import json
import subprocess
import sys

import pytest

from prehistoric.cli.referee import answer

YARD = ["yard"] * 3
QUESTION = {
    "game": "clovece",
    "options": {},
    "turn": "red",
    "position": {"red": [*YARD, "5"], "green": [*YARD, "11"]},
    "throws": [6],
}


def ask(**changes):
    return answer(json.dumps({**QUESTION, **changes}).encode())


def test_every_position_that_the_turn_can_end_in():
    assert sorted(ask()["positions"], key=str) == [
        {"red": ["yard", "yard", "1", "5"], "green": [*YARD, "11"]},
        {"red": [*YARD, "11"], "green": [*YARD, "yard"]},
    ]


def test_spare_throws_are_ignored():
    assert ask(throws=[2, 6, 6]) == ask(throws=[2])


def test_letter_case_and_stray_spaces_are_forgiven():
    assert ask(game=" Clovece", turn="RED ") == ask()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"game": "chess"}, "no game “chess”"),
        ({"game": "pexeso"}, "no board"),
        ({"options": {"pieces": 9}}, "pieces cannot be “9”"),
        ({"options": {"colour": 1}}, "no option “colour”"),
        ({"turn": "blue"}, "“blue” is not playing"),
        ({"throws": [7]}, "from 1 to 6"),
        ({"throws": [True]}, "from 1 to 6"),
        ({"throws": None}, "“throws” is missing or wrong"),
        ({"position": {}}, "no player"),
        ({"position": {**QUESTION["position"], "pink": YARD}}, "“pink”"),
        ({"position": {"red": [*YARD, "99"], "green": [*YARD, "11"]}}, "field 99"),
        ({"position": {"red": [*YARD, {}], "green": 7}}, "notation|cannot stand"),
        ({"game": "clovece-turnaj", "position": {"red": [*YARD, "1"], "green": [*YARD, "11"]}}, "run out"),
    ],
)
def test_a_bad_question_gets_its_cause(changes, words):
    error = ask(**changes)["error"]
    assert any(word in error for word in words.split("|")), error


def test_the_line_after_a_bad_one_is_still_answered():
    lines = b"\xef\xbb\xbf{oops\r\n\xff\xfe\xfd\n\n \r\n[]\n" + json.dumps(QUESTION).encode() + b"\r\n"
    command = [sys.executable, "-c", "from prehistoric.cli.main import main; main(['referee'])"]
    answers = subprocess.run(command, input=lines, capture_output=True, check=True).stdout.splitlines()
    assert [list(json.loads(line)) for line in answers] == [["error"]] * 3 + [["positions"]]


def test_a_player_who_is_out_moves_nobody():
    position = {"red": "lost", "green": "start"}
    assert ask(game="ostrov", position=position, throws=[1] * 200) == {"positions": [position]}


def test_too_many_players_are_refused_and_too_few_are_answered():
    position = {"hunter": "centre", "red": "2", "blue": "12", "green": "22", "yellow": "32", "brown": "5"}
    assert "cannot be 6" in ask(game="trex-na-lovu", position=position, throws=[1, 2])["error"]
    assert ask(position={"red": [*YARD, "5"]}, throws=[1]) == {"positions": [{"red": [*YARD, "6"]}]}


def test_a_misspelt_key_is_refused_but_a_callers_own_is_not():
    question = {key: value for key, value in QUESTION.items() if key != "options"}
    assert "“options”" in answer(json.dumps(question | {"option": {}}).encode())["error"]
    assert answer(json.dumps(question | {"id": 7, "positions": [], "notes": ""}).encode()) == ask()


@pytest.mark.parametrize("line", [b'{"game":', b"{oops", b"\xc3(", b"\x1a", b"[" * 99 + b"]" * 99])
def test_a_line_is_not_called_a_file(line):
    assert answer(line)["error"].startswith("The line")


def test_a_failure_of_the_referee_is_an_answer_too(monkeypatch):
    monkeypatch.setattr("prehistoric.cli.referee._positions", lambda _question: 1 / 0)
    assert "ZeroDivisionError" in ask()["error"]
