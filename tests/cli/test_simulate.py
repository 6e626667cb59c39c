import json

import pytest

from prehistoric.cli.main import main
from prehistoric.computer.simulation import Simulation
from prehistoric.games.catalogue import GAMES, find_title
from tests.support.games import BOARDS


@pytest.fixture
def simulate(capsys):
    def run(line, *more):
        assert main(["simulate", *line.split(), *more, "--json"]) == 0
        summary = json.loads(capsys.readouterr().out)
        assert summary.pop("seconds") > 0
        return summary

    return run


@pytest.mark.parametrize("game", GAMES)
def test_every_game_ends_and_is_summed_up(simulate, game):
    summary = simulate(f"{game} --players normal,easy --games 2")
    assert set(summary) - {"mean_score"} == {"games", "wins", "no_winner", "median_turns", "mean_throws"}
    assert sum(summary["wins"]) + summary["no_winner"] >= summary["games"] == 2
    assert summary["median_turns"] > 0


def test_a_seed_repeats_the_games(simulate):
    line = "clovece --players random,easy,normal --games 3 --seed"
    assert simulate(line, "5") == simulate(line, "5") != simulate(line, "6")


def test_wins_follow_the_order_of_the_players(simulate):
    assert simulate("tyrannosaurus --players random,hard --games 3")["wins"] == [0, 3]


def test_the_start_rotates():
    simulation = Simulation(find_title("clovece"), ["random"] * 3)
    assert [game.actor(game.start()) for game in simulation.games] == ["red", "blue", "green"]


def test_options_and_a_board_change_the_game(simulate):
    line = "clovece --players normal,normal --games 10"
    usual = simulate(line)
    assert simulate(line, "--option", "pieces=2")["mean_throws"] < usual["mean_throws"]
    assert simulate(line, "--board", str(BOARDS / "clovece-lopsided.json")) != usual


def test_pexeso_alone_has_a_score_and_no_throws(simulate):
    summary = simulate("pexeso --players hard --games 5 --option pairs=2")
    assert (2 <= summary["mean_score"] <= 3, summary["mean_throws"]) == (True, 0)


def test_the_report_for_people_has_a_line_for_each_player(capsys):
    assert main(["simulate", "clovece", "--players", "Normal, random", "--games", "2"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "normal",
        "random",
        "nobody",
        "2",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "--players", "easy,easy"], "chess"),
        (["clovece", "--players", "easy"], "cannot be 1"),
        (["clovece", "--players", "easy,genius"], "genius"),
        (["clovece", "--players", "easy,easy", "--games", "0"], "--games"),
        (["clovece", "--players", "easy,easy", "--option", "pieces"], "NAME=VALUE"),
        (["clovece", "--players", "easy,easy", "--option", "pieces=9"], "pieces"),
        (["clovece", "--players", "easy,easy", "--board", "missing.json"], "missing.json"),
        (
            ["tyrannosaurus", "--players", "easy,easy", "--board", str(BOARDS / "clovece-lopsided.json")],
            "another",
        ),
    ],
)
def test_bad_input_names_its_cause(capsys, arguments, cause):
    assert main(["simulate", *arguments]) != 0
    assert cause in capsys.readouterr().err


def test_an_absurd_number_of_games_is_refused(capsys):
    assert main(["simulate", "ostrov", "--players", "random,random", "--games", str(10**20)]) == 1
    assert "at most" in capsys.readouterr().err


@pytest.mark.parametrize("series", ["true", "false"])
def test_an_option_that_is_overruled_is_told_of(capsys, series):
    command = ["simulate", "trex-na-lovu", "--players", "random,random", "--games", "1", "--json"]
    assert main([*command, "--option", f"series={series}"]) == 0
    assert ("series=true is ignored" in capsys.readouterr().err) == (series == "true")
