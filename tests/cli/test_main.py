import socket

import pytest

from prehistoric.cli import serve
from prehistoric.cli.main import main


@pytest.mark.parametrize(("arguments", "cause"), [([], "COMMAND"), (["dance"], "dance"), (["build"], "DIR")])
def test_bad_usage_names_its_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


def test_building_into_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["build", str(tmp_path / "notes")]) == 1
    assert "is a file" in capsys.readouterr().err


def test_a_port_that_is_taken_or_impossible_is_named(monkeypatch, capsys):
    monkeypatch.setattr(serve, "site_files", dict)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            assert main(["serve", "--port", str(port), "--no-browser"]) == 1
            assert f"port {port}" in capsys.readouterr().err
