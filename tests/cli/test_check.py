import io
import json
from pathlib import Path

import pytest

from prehistoric.cli.main import main

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats"


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def faults(data, folder, capsys):
    (folder / "file.json").write_text(json.dumps(data))
    assert main(["check", str(folder / "file.json")]) == 1
    return capsys.readouterr().out.splitlines()


def test_every_file_gets_its_line_and_one_fault_fails_the_run(tmp_path, capsys):
    (tmp_path / "empty.json").touch()
    paths = [tmp_path / "gone.json", tmp_path / "empty.json", tmp_path, SAMPLES / "board-1.json"]
    assert main(["check", *map(str, paths)]) == 1
    lines = capsys.readouterr().out.splitlines()
    for path, line, words in zip(
        paths, lines, ("No such file", "empty", "directory", "OK, a board"), strict=True
    ):
        assert line.startswith(f"{path}: ")
        assert words in line


def test_a_terminal_without_unicode_still_gets_its_answer(tmp_path, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)
    assert main(["check", str(tmp_path / "plán.json")]) == 1
    assert b"No such file" in terminal.buffer.getvalue()


def test_a_board_names_the_place_of_its_fault(tmp_path, capsys):
    board = sample("board-1.json")
    board["links"][3]["to"] = "nowhere"
    (line,) = faults(board, tmp_path, capsys)
    assert "links[3].to" in line


def test_a_game_names_its_bad_entry_without_steering_the_terminal(tmp_path, capsys):
    game = sample("game-1.json")
    game["log"][2] = "fly\x1b[2J"
    (line,) = faults(game, tmp_path, capsys)
    assert "Entry 3" in line
    assert "fly\\x1b[2J" in line


def test_a_backup_names_each_damaged_item(tmp_path, capsys):
    backup = sample("backup-1.json")
    first, second, *_ = backup["games"]
    backup["games"][first]["log"][0] = "fly"
    backup["games"][second]["head"] = "{"
    backup["boards"]["ours"]["fields"] = []
    backup["settings"]["settings"]["pace"] = "glacial"
    places = [line.split(": ")[1] for line in faults(backup, tmp_path, capsys)]
    assert places == [f"games/{first}", f"games/{second}", "boards/ours", "settings/settings"]


@pytest.mark.parametrize("command", ["check", "simulate clovece --players easy,easy --board"])
def test_a_file_too_big_for_memory_is_refused_unread(command, tmp_path, capsys):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**40)
    assert main([*command.split(), file.name]) == 1
    assert "the limit is 10 MB" in "".join(capsys.readouterr())
